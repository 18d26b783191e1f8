import puppeteer from 'puppeteer-core';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { describeNeeding, findProgram } from '../../support/needs.js';
import { spawnServer } from '../../support/server.js';

// Puppeteer, because Playwright needs commands that a stock Firefox ESR doesn't have.

const executablePath = findProgram('firefox-esr', 'firefox');
/** No name resolves, so that no test can reach past this machine. */
const PREFERENCES = { 'network.dns.disabled': true, 'network.proxy.type': 0, 'ui.prefersReducedMotion': 1 };
const NARROW = { width: 400, height: 740 };

const textIn = (page, selector) =>
  page.$$eval(selector, (elements) => elements.map(({ textContent }) => textContent).join('\n'));
const expectText = (page, selector, text) => expect.poll(() => textIn(page, selector)).toMatch(text);
const attribute = (page, selector, name) => page.$eval(selector, (each, key) => each.getAttribute(key), name);
const expectPly = (page, ply) =>
  expect.poll(() => attribute(page, '.board-frame', 'data-ply')).toBe(`${ply}`);
const appears = (page, selector) =>
  expect.poll(async () => (await page.$(selector)) !== null, { message: selector }).toBe(true);

/** A window that another covers draws no frames, and takes no click. */
async function click(page, selector) {
  await page.bringToFront();
  await appears(page, selector);
  await page.click(selector);
}

const press = (page, words, kind = 'button') =>
  click(page, `xpath///${kind}[not(@disabled) and starts-with(normalize-space(), "${words}")]`);
const push = (page, lane) => click(page, `.lanes button:nth-of-type(${lane}):enabled`);
const isTooWide = (page) => page.evaluate(() => document.documentElement.scrollWidth > innerWidth);

/** Presses a button that makes a room, and gives the room's link. */
async function host(page, words) {
  await Promise.all([page.waitForNavigation(), press(page, words)]);
  await appears(page, 'main.room');
  return page.url();
}

describeNeeding(executablePath, 'Firefox was not found on PATH.', 'in Firefox, over WebDriver BiDi', () => {
  let browser = null;
  beforeAll(async () => {
    browser = await puppeteer.launch({ browser: 'firefox', executablePath, extraPrefsFirefox: PREFERENCES });
  });
  afterAll(() => browser?.close());

  /** A new person, whose page must not throw. */
  async function open(url, viewport = { width: 1280, height: 720 }) {
    const context = await browser.createBrowserContext();
    const page = await context.newPage();
    const faults = [];
    // Firefox reports a failed connection as an error of the page.
    page.on('pageerror', ({ message }) => /connection to .*ws:/.test(message) || faults.push(message));
    onTestFinished(async () => {
      await context.close();
      expect(faults).toEqual([]);
    });
    await page.setViewport(viewport);
    await page.goto(url);
    return page;
  }

  test('two friends play the Labyrinth through a reload and a killed server, and review it', async () => {
    const server = await spawnServer();
    const red = await open(server.url);
    await press(red, 'Play the Labyrinth');
    const link = await host(red, 'Start the game');
    await push(red, 2);
    await expectPly(red, 2);
    const blue = await open(link, NARROW);
    await press(blue, 'Play as Blue');
    await expectText(blue, '.seat.blue', 'Blue, you');
    await push(red, 3);
    await blue.reload();
    await expectText(blue, '.status-line', 'Your turn');
    await server.kill();
    await expectText(blue, '.offline', 'You are offline');
    await server.start();
    await expectText(blue, '.offline', /^$/);
    await push(blue, 5);
    for (const page of [red, blue]) await expectPly(page, 4);
    const [one, other] = await Promise.all([red, blue].map((page) => attribute(page, '.maze', 'data-cells')));
    expect([one, await isTooWide(blue)]).toEqual([other, false]);

    await press(blue, 'Surrender');
    await press(blue, 'Yes, surrender');
    await expectText(red, '.status-line', 'You win');
    await press(red, 'Review this game');
    await appears(red, '.review svg');
  });

  test('a duel plays to its end for its host and a projector', async () => {
    const teacher = await open((await spawnServer()).url);
    const projector = await open(`${await host(teacher, 'Host a duel')}?view=projector`);
    await appears(projector, '.token');
    await press(teacher, 'Blitz', 'label');
    await press(teacher, 'Start');
    for (const page of [teacher, projector]) await appears(page, '[data-phase=over]');
    await expectText(teacher, 'button', 'Run it again');
  });

  test('a pupil enters a club night, deploys, and is in the standings', async () => {
    const teacher = await open((await spawnServer()).url);
    const pupil = await open(await host(teacher, 'Open a club night'), NARROW);
    await pupil.locator('main form input:not([type=radio])').fill('Zoë');
    await press(pupil, 'Enter');
    await press(teacher, 'Start deployment');
    await press(pupil, 'Ready');
    await press(teacher, 'Blitz', 'label');
    for (const page of [teacher, pupil]) await expectText(page, 'table', 'Zoë');
    expect(await isTooWide(pupil)).toBe(false);
  });
});
