import { test } from 'vitest';
import {
  button,
  describeInBrowser,
  expectAccessible,
  expectNoSidewaysScroll,
  expectText,
  PHONE,
} from '../../support/browser.js';
import { expectPhase, hostDuel, hostLabyrinth, lane, pushAt, RED_WINS, seatBlue } from './rooms.js';

const LONGEST_NAME = 'W'.repeat(40);
const PERSON = { ...PHONE, name: LONGEST_NAME };

async function check(page) {
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
}

async function checkDialogs(page, ...openers: (string | RegExp)[]) {
  for (const opener of openers) {
    await button(page, opener).first().click();
    await page.getByRole('dialog').waitFor();
    await check(page);
    await button(page, 'Close').click();
  }
}

describeInBrowser('every screen passes axe in light and dark, and fits 360 px with the longest name', () => {
  test('home, the editor and a missing room', async () => {
    const { host: page, server } = await hostLabyrinth({ listed: true }, PERSON);
    await page.goto(server.url);
    await expectText(page.locator('.room-list'), /Open rooms.*Your rooms/s);
    await check(page);
    await checkDialogs(page, 'Play the Labyrinth', /^Change your name/);
    await page.goto(`${server.url}/editor`);
    await button(page, 'Empty').click();
    await check(page);
    await page.goto(`${server.url}/r/BBBBBB`);
    await page.getByText('No room here').waitFor();
    await check(page);
  });

  test('the Labyrinth, from waiting to the review', async () => {
    const game = await hostLabyrinth({ clock: { baseMs: 600_000 } }, PERSON);
    const { host } = game;
    await check(host);
    await checkDialogs(host, 'Rules', 'Play the computer meanwhile', 'Move to another device', 'Delete room');
    const players = [await game.followAsHost(), await seatBlue(game, LONGEST_NAME)];
    for (const [ply, number] of RED_WINS.slice(0, -1).entries()) await pushAt(players[ply % 2], ply, number);
    await checkDialogs(host, 'Surrender');
    await players[1].send({ type: 'offer', offer: 'draw' });
    await lane(host, 7).tap();
    await players[1].react('well_played');
    await check(host);
    await lane(host, 7).tap();
    await button(host, 'Review this game').click();
    await host.locator('.review').waitFor();
    await check(host);
  });

  test('a duel, from its roster to its end', async () => {
    const { host } = await hostDuel(
      `${LONGEST_NAME} G 10 7 5\n${LONGEST_NAME} S 8 9 5\nCleo R 1 0 8\nDev H 1 0 1\n`,
      400,
      PERSON,
    );
    await check(host);
    await button(host, 'Step one round').click();
    await checkDialogs(host, 'Why?', 'Rules');
    await check(host);
    await button(host, 'Resume').click();
    await expectPhase(host, 'over');
    await check(host);
  });
});
