import { appendFileSync, cpSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { serverProcess } from '../../../scripts/server-process.js';
import {
  button,
  describeInBrowser,
  expectText,
  INSECURE_HOST,
  openPerson,
  PHONE,
} from '../../support/browser.js';
import { openHall } from '../../support/hall.js';
import { projectPath, sampleRoster } from '../../support/samples.js';
import { scratchFolder } from '../../support/server.js';
import {
  expectPhase,
  expectPly,
  expectStatus,
  hostDuel,
  hostLabyrinth,
  hostRoom,
  push,
  pushAt,
  seatBlue,
  startGame,
  surrender,
} from './rooms.js';

/** Each run of text nodes becomes one, now and whenever new text comes: in a <font> as in Chrome, or in place. */
function translateToCapitals(isInPlace: boolean) {
  function rewrite() {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts) {
      if (!text.isConnected || text.parentElement.closest('font, svg, textarea, [translate=no]')) continue;
      const words = text.wholeText.toUpperCase();
      while (text.nextSibling instanceof Text) text.nextSibling.remove();
      if (!isInPlace) text.replaceWith(Object.assign(document.createElement('font'), { textContent: words }));
      else if (text.data !== words) text.data = words;
    }
  }
  rewrite();
  new MutationObserver(rewrite).observe(document.body, {
    subtree: true,
    childList: true,
    characterData: true,
  });
}

async function expectSameWords(translated: Page, plain: Page) {
  const wordsOn = async (page: Page) => (await page.locator('main').textContent()).toUpperCase();
  await expect.poll(async () => (await wordsOn(translated)) === (await wordsOn(plain))).toBe(true);
  expect(await translated.locator('main').textContent()).toContain('IN THE ROOM');
}

async function secondTab(page: Page) {
  const tab = await page.context().newPage();
  await tab.goto(page.url());
  await tab.locator('main.room').waitFor();
  return tab;
}

/** A headless browser has no screen to keep on, so this counts the locks that the page holds. */
function countWakeLocks(needsTap = false) {
  window.locksHeld = 0;
  let isAllowed = !needsTap;
  WakeLock.prototype.request = async () => {
    // As in WebKit, where one request during a tap allows the later ones.
    isAllowed ||= window.event?.type === 'click';
    if (!isAllowed) throw new DOMException('Permission was denied', 'NotAllowedError');
    window.locksHeld += 1;
    const lock = {
      released: false,
      async release() {
        window.locksHeld -= Number(!lock.released);
        lock.released = true;
      },
    };
    return lock;
  };
}
const expectLocks = (page: Page, count: number) =>
  expect.poll(() => page.evaluate(() => locksHeld)).toBe(count);

/** A server that runs from its own copy of the build, which a test can change. */
async function installedServer(flags: string[]) {
  const folder = scratchFolder();
  for (const part of ['dist', 'package.json'])
    cpSync(projectPath(part), join(folder, part), { recursive: true });
  symlinkSync(projectPath('node_modules'), join(folder, 'node_modules'), 'junction');
  flags.unshift('--data', join(folder, 'data'));
  const server = serverProcess({ script: join(folder, 'dist/cli/main.js'), flags });
  onTestFinished(() => server.kill());
  await server.start();
  async function upgrade() {
    await server.kill();
    for (const script of ['main.js', 'room.js'])
      appendFileSync(join(folder, 'dist/page', script), 'window.isUpgraded = true;');
  }
  return { server, upgrade };
}

describeInBrowser('a page that the browser translates', () => {
  test.each(['in new nodes', 'in place'])(
    '%s goes on showing the present of a Labyrinth game',
    async (way) => {
      const { host, blue } = await startGame();
      const translated = await secondTab(host);
      await translated.evaluate(translateToCapitals, way === 'in place');
      await push(host, 1);
      await pushAt(blue, 1, 2);
      await blue.send({ type: 'rename', name: 'Cleo' });
      await blue.send({ type: 'offer', offer: 'draw' });
      await expectText(translated.locator('.prompt'), 'ASKS FOR A DRAW');
      await blue.send({ type: 'surrender' });
      await expectStatus(translated, 'YOU WIN');
      await expectSameWords(translated, host);
    },
  );

  test('goes on showing the present of a duel', async () => {
    const { host, followAsHost } = await hostDuel(sampleRoster('game3'), 100);
    const translated = await secondTab(host);
    await translated.evaluate(translateToCapitals, false);
    await (await followAsHost()).send({ type: 'start' });
    for (const page of [host, translated]) await expectPhase(page, 'over');
    await expectSameWords(translated, host);
  });

  test('goes on showing the present of a club night, whose countdown calls back one who looks at the last', async () => {
    const { host, link, followAsHost } = await hostRoom({ game: 'club', twists: false, tickMs: 100 });
    const translated = await secondTab(host);
    await translated.evaluate(translateToCapitals, false);
    const room = await followAsHost();
    await room.send({ type: 'enter', name: 'Ada' });
    for (const type of ['open_deployment', 'reveal']) await room.send({ type });
    for (const page of [host, translated]) await expectPhase(page, 'over');
    await expectSameWords(translated, host);

    await room.send({ type: 'open_deployment' });
    await host.goto(`${link}?game=1`);
    await expectText(host.locator('.past-bar'), /^Earlier game: 1 of 2Deploy your squad\d:\d\dBack to now$/);
  });
});

describeInBrowser('the screen', () => {
  test('stays on from the start of a game to its end, and a page on plain http says that it may not', async () => {
    const game = await hostLabyrinth({}, { prepare: (page) => page.addInitScript(countWakeLocks) });
    await expectLocks(game.host, 0);
    await seatBlue(game);
    await expectLocks(game.host, 1);
    const phone = await openPerson(game.link.replace('127.0.0.1', INSECURE_HOST), PHONE);
    await expectText(phone.locator('.toasts'), "This page can't keep the screen on.");
    await surrender(game.host);
    await expectLocks(game.host, 0);
  });

  test.each(['before', 'during'])('stays on where that takes a tap, given one %s the game', async (when) => {
    const game = await hostLabyrinth({}, { prepare: (page) => page.addInitScript(countWakeLocks, true) });
    const tap = () => game.host.locator('.status-line').click();
    if (when === 'before') await tap();
    await expectLocks(game.host, 0);
    await seatBlue(game);
    await expectStatus(game.host, 'Your turn');
    if (when === 'during') await tap();
    await expectLocks(game.host, 1);
  });

  test('of a projector stays on through a duel, which calls back one who is looking at the last', async () => {
    const { host, link, followAsHost } = await hostRoom({
      game: 'duel',
      roster: sampleRoster('game3'),
      tickMs: 10_000,
    });
    const room = await followAsHost();
    await room.send({ type: 'start' });
    await room.send({ type: 'restart', start: false });
    await host.goto(`${link}?game=1`);
    await expectText(host.locator('.past-bar'), /^Earlier game: 1 of 2Back to now$/);
    const prepare = (page) => page.addInitScript(countWakeLocks);
    const projector = await openPerson(`${link}?view=projector`, { prepare });
    await room.send({ type: 'start' });
    await expectLocks(projector, 1);
    await expectText(host.locator('.past-bar'), 'A tournament is on');
  });
});

describeInBrowser('a tab that stays open across an upgrade', () => {
  test('on the channel reloads in the middle of a game, and shows that game again', async () => {
    const { server, upgrade } = await installedServer([]);
    const hall = openHall(server.url);
    await hall.create({ game: 'labyrinth', opponent: 'easy', listed: true });
    const page = await openPerson(`${server.url}/watch`);
    await expectText(page.locator('.on-air'), 'Live');
    await upgrade();
    await server.start();
    await page.waitForFunction(() => 'isUpgraded' in window);
    await expectText(page.locator('.on-air'), 'Live The Labyrinth');
  });

  test('reloads once the game is over and nothing is half typed, and takes up a new address', async () => {
    const flags: string[] = [];
    const { server, upgrade } = await installedServer(flags);
    const page = await openPerson(server.url);
    await button(page, 'Play the Labyrinth').click();
    await button(page, 'Start the game').click();
    await expectStatus(page, 'Your turn');
    await page.clock.install();
    const isUpgraded = () => page.evaluate(() => 'isUpgraded' in window);

    await upgrade();
    const check = page.waitForResponse(`${server.url}/`);
    await server.start();
    await (await check).finished();
    await push(page, 2);
    await page.clock.runFor(5000);
    await expectPly(page, 2);
    expect(await isUpgraded()).toBe(false);

    await surrender(page);
    await button(page, /^Change your name/).click();
    await page.getByLabel('Name', { exact: true }).fill('Half a na');
    await expectStatus(page, 'You lose');
    await page.clock.runFor(5000);
    expect(await isUpgraded()).toBe(false);
    await Promise.all([page.waitForEvent('load'), page.keyboard.press('Escape')]);
    expect(await isUpgraded()).toBe(true);
    await expectStatus(page, 'You lose');

    await server.kill();
    flags.push('--public-url', server.url);
    await server.start();
    await page.locator('.invite .qr').waitFor();
  });
});
