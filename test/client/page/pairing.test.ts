import { expect, test } from 'vitest';
import { seek } from '../../../client/person.js';
import {
  button,
  describeInBrowser,
  expectAccessible,
  expectNoSidewaysScroll,
  expectText,
  openPerson,
  PHONE,
} from '../../support/browser.js';
import { openHall } from '../../support/hall.js';
import { startService } from '../../support/service.js';
import { expectPly, expectStatus, push, pushAt } from './rooms.js';

const BLITZ = { baseMs: 180_000, incrementMs: 2000 };

const barOf = (page) => page.locator('.seek-bar');
const expectSeeks = (service, ...baseMs: number[]) =>
  expect
    .poll(async () => (await service.json('/api/pairing')).seeking.map(({ clock }) => clock.baseMs))
    .toEqual(baseMs);

async function opponentIn(service) {
  const hall = openHall(service.url, { name: 'Bram' });
  return hall.join(await seek(hall, { game: 'labyrinth', clock: BLITZ }).found, 'labyrinth');
}

function countNotes() {
  const { start } = OscillatorNode.prototype;
  window.notes = 0;
  OscillatorNode.prototype.start = function (at) {
    window.notes++;
    start.call(this, at);
  };
}

describeInBrowser('Play someone', () => {
  test('goes on through puzzles, a reload and the computer, to a rated game and one called off', async () => {
    const service = await startService();
    const page = await openPerson(service.url, {
      ...PHONE,
      prepare: (page) => page.addInitScript(countNotes),
    });
    await button(page, '3+2').tap();
    await expectText(barOf(page), /Seeking an opponent, 3\+2.*1 seeking/);
    await expectAccessible(page);
    await expectNoSidewaysScroll(page);
    await page.getByRole('link', { name: 'Daily puzzle' }).tap();
    await expectStatus(page, 'to win in');
    await page.reload();
    await barOf(page).waitFor();
    await page.goBack();
    await button(page, /^Play the computer/).tap();
    await expectStatus(page, 'Your turn');
    await barOf(page).waitFor();

    const bram = await opponentIn(service);
    await expectText(page.locator('.rated'), 'Rated gameYour rating: 1500?');
    expect(page.url()).toBe(`${service.url}/r/${bram.code}`);
    expect(await page.title()).toMatch(/^(Opponent found|Your turn) · The Labyrinth$/);
    expect(await page.evaluate(() => window.notes)).toBe(2);
    expect(await barOf(page).count()).toBe(0);
    const bramsPly = Number(bram.state.play.seats.blue.person === bram.you);
    for (const ply of [0, 1]) await (ply === bramsPly ? pushAt(bram, ply, 1) : push(page, 1));
    await bram.until(({ play }) => play.moves.length === 2);
    await bram.send({ type: 'surrender' });
    await expectText(page.locator('.rated'), 'Your rating: 1662? (+162)');
    await expectAccessible(page);

    await button(page, 'Play someone else').tap();
    const absent = await opponentIn(service);
    await page.waitForURL(`**/r/${absent.code}`);
    if (absent.state.play.seats.red.person === absent.you) await pushAt(absent, 0, 1);
    await expectText(page.locator('.prompts'), 'or the game is called off');
    await service.skip(31_000);
    // Any command makes the room look at the time.
    await absent.send({ type: 'rename', name: 'Bram B' });
    await expectStatus(page, 'the game was called off');
    await expectText(page.locator('.rated'), 'never moved, so no rating changes.');

    await page.getByRole('link', { name: 'Your page' }).tap();
    await expectText(page.locator('.finished li'), /Bram.*Called off.*\n.*Bram.*3\+2 · Rated.*Won \+162/);
    await page.getByRole('img', { name: 'from 1500 to 1662' }).waitFor();
    await page.getByRole('link', { name: /computer.*Your turn/ }).tap();
    await push(page, 1);
    await expectPly(page, 2);
  });

  test('outlasts a page that is left before it has taken the seek up', async () => {
    const service = await startService();
    const page = await openPerson(service.url);
    await button(page, '3+2').click();
    await page.route('**/seek-bar-*.js', () => undefined);
    await page.reload();
    await expectSeeks(service);
    await page.unrouteAll({ behavior: 'ignoreErrors' });
    await page.goto(`${service.url}/puzzles`);
    await expectSeeks(service, BLITZ.baseMs);
  });

  test('ends with a cancel, with leaving, and in a game with somebody else', async () => {
    const service = await startService();
    const page = await openPerson(service.url);
    await button(page, '1+1').click();
    await button(page, '3+2').click();
    await expectSeeks(service, BLITZ.baseMs);
    await button(barOf(page), 'Cancel').click();
    await expectSeeks(service);
    await page.reload();
    await button(page, '3+2').click();
    await expectSeeks(service, BLITZ.baseMs);

    await page.goto('about:blank');
    await expectSeeks(service);
    await page.clock.setFixedTime(Date.now() + 60_000);
    await page.goto(service.url);
    await expect.poll(() => page.evaluate(() => sessionStorage.length)).toBe(0);
    expect(await barOf(page).count()).toBe(0);

    await button(page, '3+2').click();
    const code = await openHall(service.url).create({ game: 'labyrinth', opponent: 'human' });
    await page.goto(`${service.url}/r/${code}`);
    await barOf(page).waitFor();
    await expectSeeks(service, BLITZ.baseMs);
    await button(page, /^Play as Blue/).click();
    await expectSeeks(service);
    expect(await barOf(page).count()).toBe(0);
  });
});
