import { expect, test } from 'vitest';
import { seek } from '../../../client/person.js';
import {
  button,
  describeInBrowser,
  expectAccessible,
  expectInView,
  expectNoSidewaysScroll,
  expectText,
  hurry,
  openPerson,
  PHONE,
} from '../../support/browser.js';
import { openHall } from '../../support/hall.js';
import { EMPTY_BOARD, sampleRoster } from '../../support/samples.js';
import { spawnServer } from '../../support/server.js';
import { startService } from '../../support/service.js';
import { expectStatus, pushAt, RED_WINS } from './rooms.js';

/** A listed Labyrinth of two people with no pages, after these moves. */
async function listedGame(url: string, lanes: number[] = []) {
  const hall = openHall(url, { name: 'Ada' });
  const red = await hall.join(
    await hall.create({ game: 'labyrinth', opponent: 'human', board: EMPTY_BOARD, listed: true }),
  );
  const blue = await openHall(url, { name: 'Bram' }).join(red.code);
  await blue.send({ type: 'sit' });
  let ply = 0;
  async function play(...next: number[]) {
    for (const lane of next) await pushAt([red, blue][ply % 2], ply++, lane);
  }
  await play(...lanes);
  return { code: red.code, red, blue, play };
}

const link = (page, name: string | RegExp) => page.getByRole('link', { name, exact: true });
const onAir = (page) => page.locator('.on-air');

describeInBrowser('the home page', () => {
  test("has both games' boards and the three main jobs on a phone's first screen", async () => {
    const page = await openPerson((await startService()).url, PHONE);
    for (const part of [
      page.locator('.arena'),
      page.locator('.showcase .maze'),
      button(page, 'Host a duel'),
      link(page, 'Watch'),
      button(page, 'Play a friend'),
      page.getByLabel('Room code'),
    ])
      await expectInView(part);
    await expectText(page.locator('.showcase .tag'), 'Demonstration\nDemonstration');
  });

  test('plays its demonstrations by itself', async () => {
    const page = await openPerson((await startService()).url, { reducedMotion: 'no-preference' });
    await page.locator('.showcase [data-ply="3"]').waitFor();
    await expectText(page.locator('.showcase .moment'), 'Round 2');
  });

  test('shows a listed game in place of the demonstration, and counts as nobody there', async () => {
    const service = await startService();
    const game = await listedGame(service.url, [7]);
    const page = await openPerson(service.url);
    await link(page, 'Live The Labyrinth').waitFor();
    await game.play(1);
    await page.locator('.showcase [data-ply="2"]').waitFor();
    expect((await service.json('/api/rooms')).rooms[0].watchers).toBe(0);
    await game.red.send({ type: 'set_listed', listed: false });
    await link(page, 'Demonstration The Labyrinth').waitFor();
  });

  test('opens a game for a friend in one tap', async () => {
    const page = await openPerson((await startService()).url);
    await button(page, 'Play a friend').click();
    await expectStatus(page, 'Send a friend the link.');
  });

  test('puts pairing first once somebody is waiting', async () => {
    const { url } = await startService();
    const page = await openPerson(url);
    await expectText(page.locator('.lead'), 'No account needed');
    const { found } = seek(openHall(url), {
      game: 'labyrinth',
      clock: { baseMs: 60_000, incrementMs: 1000 },
    });
    await button(page, 'Play somebody now: The Labyrinth, 1+1').click();
    await page.waitForURL(`**/r/${await found}`);
    await page.reload();
    await page.locator('.rated').waitFor();
    await page.goBack();
    await button(page, 'Play a friend').waitFor();
  });

  test.each([
    ['Get a link for a friend', 'Send a friend the link.'],
    ['Try the computer', 'Your turn'],
  ])('offers a seek that finds nobody: %s', async (offer, status) => {
    const service = await startService();
    const page = await openPerson(service.url, { prepare: (page) => page.clock.install() });
    await button(page, '3+2').click();
    await page.locator('.seek-bar').waitFor();
    await page.clock.fastForward(8000);
    await button(page, offer).click();
    await expectStatus(page, status);
    await expectText(page.locator('.seat.red .clock'), '3:00');
    await expect.poll(async () => (await service.json('/api/pairing')).seeking).toEqual([]);
  });
});

describeInBrowser('the channel', () => {
  test('shows a demonstration until a listed game is on', async () => {
    const { url } = await startService();
    const page = await openPerson(`${url}/watch`, PHONE);
    await expectText(onAir(page), /Demonstration.*No listed game is in play/);
    await expectAccessible(page);
    const { code } = await listedGame(url);
    await expectText(onAir(page), new RegExp(`Live The Labyrinth.*${code}`));
  });

  test('follows the game that is nearest its end, has the others beside it, and moves on after the result', async () => {
    const { url } = await startService();
    const [calm, tense] = [await listedGame(url), await listedGame(url, RED_WINS.slice(0, -1))];
    const page = await openPerson(`${url}/watch`, { prepare: (page) => page.clock.install() });
    await expectText(onAir(page), tense.code);
    await link(page, `The Labyrinth ${calm.code}`).waitFor();
    await expectAccessible(page);
    await expectNoSidewaysScroll(page);
    await tense.play(7);
    await expectText(page.locator('.channel > .view > .controls'), 'Red wins');
    await hurry(page, async () => (await onAir(page).allTextContents()).join().includes(calm.code));
  });

  test('goes on with its game after the server is killed', async () => {
    const server = await spawnServer();
    const game = await listedGame(server.url, [7]);
    const page = await openPerson(`${server.url}/watch`);
    await page.locator('[data-ply="1"]').waitFor();
    await server.kill();
    await server.start();
    await game.play(1, 7);
    await page.locator('[data-ply="3"]').waitFor();
  });
});

describeInBrowser('a watcher', () => {
  test('of the Labyrinth is told who is ahead, of a threat and of its block', async () => {
    const { url } = await startService();
    const game = await listedGame(url, [1, 1, 1, 1, 1, 1, 1, 1, 1]);
    const page = await openPerson(`${url}/r/${game.code}`, PHONE);
    await expectText(page.locator('.outlook .ahead'), /^Red is ahead2 moves from a path in column\s1$/);
    await game.play(1, 1);
    await expectText(page.locator('.outlook > p'), /Red threatens to finish column\s1!/);
    await page.locator('.lane-mark.threat.red').waitFor();
    await game.play(7);
    await expectText(page.locator('.outlook > p'), 'Blue blocks the threat.');
  });

  test('of a duel sees the next meeting, unless the host has paused to ask about it', async () => {
    const { url } = await startService();
    const hall = openHall(url);
    const room = await hall.join(
      await hall.create({ game: 'duel', roster: sampleRoster('game3'), tickMs: 60_000 }),
    );
    for (const type of ['step', 'start']) await room.send({ type });
    const page = await openPerson(`${url}/r/${room.code}?view=projector`);
    await expectText(page.locator('.coming'), 'Next: Cho meets Harry');
    expect(await page.locator('.coming-squares i').count()).toBe(1);
    await room.send({ type: 'pause' });
    await expectText(page.locator('.coming'), /^$/);
    expect(await page.locator('.coming-squares i').count()).toBe(0);
  });
});
