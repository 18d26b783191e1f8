import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Builder, By } from 'selenium-webdriver';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { freePort } from '../../../scripts/local-postgres.js';
import { describeNeeding, findProgram } from '../../support/needs.js';
import { startService } from '../../support/service.js';

// Every iPhone's browser has this engine. It runs over WebDriver, because Playwright needs a WebKit of its own making.

const [driverPath, xvfbPath] = [findProgram('WebKitWebDriver'), findProgram('Xvfb')];
const WIDE = { width: 1280, height: 800 };
const NARROW = { width: 400, height: 800 };

/** WebKit's driver tells of no errors, so each page is made to keep its own from the first time that a test uses it. */
function keepErrors() {
  if (window.keepsErrors) return;
  window.keepsErrors = true;
  for (const type of ['error', 'unhandledrejection', 'securitypolicyviolation'])
    addEventListener(type, ({ message, reason, blockedURI }) => {
      sessionStorage.errors = `${sessionStorage.errors ?? ''}${type}: ${message ?? reason ?? blockedURI}\n`;
    });
}

async function startWebKit() {
  const home = mkdtempSync(join(tmpdir(), 'duelhall-webkit-'));
  const screen = spawn(xvfbPath, ['-displayfd', '1', '-nolisten', 'tcp', '-screen', '0', '1700x900x24'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const display = String((await once(screen.stdout, 'data'))[0]).trim();
  const port = await freePort();
  // In a group of its own, so that the browser's processes can be ended with it.
  const server = spawn(driverPath, [`--port=${port}`], {
    env: {
      PATH: process.env.PATH,
      HOME: home,
      LANG: 'C.UTF-8',
      DISPLAY: `:${display}`,
      WEBKIT_DISABLE_COMPOSITING_MODE: '1',
    },
    detached: true,
    stdio: 'ignore',
  });
  const webKit = {
    driver: null,
    async stop() {
      await webKit.driver?.quit().catch(() => undefined);
      process.kill(-server.pid, 'SIGKILL');
      screen.kill();
      await Promise.all([server, screen].map((child) => once(child, 'exit')));
      rmSync(home, { recursive: true, force: true, maxRetries: 3 });
    },
    async connect() {
      const url = `http://127.0.0.1:${port}`;
      while (!(await fetch(`${url}/status`).catch(() => null))) expect(server.exitCode).toBe(null);
      webKit.driver = await new Builder()
        .disableEnvironmentOverrides()
        .usingServer(url)
        .withCapabilities({ browserName: 'MiniBrowser' })
        .build();
    },
  };
  return webKit;
}

describeNeeding(driverPath && xvfbPath, 'WebKitWebDriver or Xvfb was not found on PATH.', 'in WebKit', () => {
  let webKit = null;
  /** A session ends with its last window, so this one stays blank and open. */
  let firstWindow = '';
  beforeAll(async () => {
    webKit = await startWebKit();
    await webKit.connect();
    firstWindow = await webKit.driver.getWindowHandle();
  });
  afterAll(() => webKit?.stop());

  /** A window of its own, whose page must not throw. */
  async function open(url, size = WIDE) {
    const { driver } = webKit;
    await driver.switchTo().window(firstWindow);
    await driver.switchTo().newWindow('window');
    const handle = await driver.getWindowHandle();
    async function here() {
      await driver.switchTo().window(handle);
      await driver.executeScript(keepErrors);
      return driver;
    }
    const run = async (script, ...values) => (await here()).executeScript(script, ...values);
    onTestFinished(async () => {
      const errors = await run(() => sessionStorage.errors ?? '');
      await driver.close();
      expect(errors).toBe('');
    });
    await driver
      .manage()
      .window()
      .setRect({ x: size === WIDE ? 0 : WIDE.width, y: 0, ...size });
    await driver.get(url);
    await here();

    /** Tries until the element is there and takes it. */
    const use = (locator, act) =>
      expect
        .poll(async () => act(await (await here()).findElement(locator)).then(() => true), {
          message: String(locator),
        })
        .toBe(true);
    const click = (locator) => use(locator, (element) => element.click());
    const attribute = (selector, name) =>
      run((query, key) => document.querySelector(query)?.getAttribute(key), selector, name);
    const text = (selector) =>
      run(
        (query) => [...document.querySelectorAll(query)].map(({ textContent }) => textContent).join('\n'),
        selector,
      );
    const page = {
      run,
      attribute,
      press: (words, kind = 'button') =>
        click(By.xpath(`//${kind}[not(@disabled) and starts-with(normalize-space(), "${words}")]`)),
      push: (lane) => click(By.css(`.lanes button:nth-of-type(${lane}):enabled`)),
      type: (selector, words) =>
        use(By.css(selector), (input) => input.clear().then(() => input.sendKeys(words))),
      reload: async () => (await here()).navigate().refresh(),
      appears: (selector) => use(By.css(selector), async () => undefined),
      expectText: (selector, words) => expect.poll(() => text(selector)).toMatch(words),
      expectPly: (ply) => expect.poll(() => attribute('.board-frame', 'data-ply')).toBe(`${ply}`),
      isTooWide: () => run(() => document.documentElement.scrollWidth > innerWidth),
      /** Presses a button that makes a room, and gives the room's link. */
      async host(words) {
        await page.press(words);
        await page.appears('main:is(.room, .contest)');
        return driver.getCurrentUrl();
      },
    };
    return page;
  }

  /** The driver has one browser, so another person is a window on another name for the same server. */
  const openOnPhone = (link) => open(link.replace('127.0.0.1', 'localhost'), NARROW);

  test("a page's error is noticed", async () => {
    const page = await open((await startService()).url);
    await page.run(() => void setTimeout(() => JSON.parse('{')));
    await expect.poll(() => page.run(() => sessionStorage.errors)).toMatch(/^error: /);
    await page.run(() => sessionStorage.removeItem('errors'));
  });

  test('a duel streams to its end for its host and a watcher', async () => {
    const teacher = await open((await startService()).url);
    const watcher = await openOnPhone(await teacher.host('Host a duel'));
    await watcher.appears('.token');
    await teacher.press('Blitz', 'label');
    await teacher.press('Start');
    for (const page of [teacher, watcher]) await page.appears('[data-phase=over]');
    await teacher.expectText('button', 'Run it again');
    expect(await watcher.isTooWide()).toBe(false);
  });

  test("a friend takes the computer's seat in the Labyrinth, and both move through a reload", async () => {
    const red = await open((await startService()).url);
    await red.press('Play the Labyrinth');
    const link = await red.host('Start the game');
    await red.push(2);
    await red.expectPly(2);
    const blue = await openOnPhone(link);
    await blue.press('Play as Blue');
    await blue.expectText('.seat.blue', 'Blue, you');
    await red.push(3);
    await blue.reload();
    await blue.expectText('.status-line', 'Your turn');
    await blue.push(5);
    for (const page of [red, blue]) await page.expectPly(4);
    const cells = await red.attribute('.maze', 'data-cells');
    expect(cells).toMatch(/[-|+]/);
    expect([await blue.attribute('.maze', 'data-cells'), await blue.isTooWide()]).toEqual([cells, false]);
  });

  test('a pupil enters a club night, deploys, and is in the standings', async () => {
    const teacher = await open((await startService()).url);
    const pupil = await openOnPhone(await teacher.host('Open a club night'));
    await pupil.type('main form input:not([type=radio])', 'Zoe');
    await pupil.press('Enter');
    await teacher.press('Start deployment');
    await pupil.press('Ready');
    await teacher.press('Blitz', 'label');
    for (const page of [teacher, pupil]) await page.expectText('table', 'Zoe');
    expect(await pupil.isTooWide()).toBe(false);
  });

  test('a player enters a tournament, and is taken to their board', async () => {
    const organiser = await open((await startService()).url);
    await organiser.press('Host a tournament');
    const player = await openOnPhone(await organiser.host('Open entry'));
    for (const [page, name] of [
      [player, 'Pia'],
      [organiser, 'Oli'],
    ]) {
      await page.type('main form input:not([type=radio])', name);
      await page.press('Enter');
      await page.expectText('.own', 'You are in.');
    }
    await organiser.press('Start the tournament');
    await organiser.press('Yes, start');
    for (const page of [player, organiser]) await page.expectPly(0);
    const isRed = /you/.test(await player.run(() => document.querySelector('.seat.red').textContent));
    await (isRed ? player : organiser).push(2);
    for (const page of [player, organiser]) await page.expectPly(1);
    expect(await player.isTooWide()).toBe(false);
  });
});
