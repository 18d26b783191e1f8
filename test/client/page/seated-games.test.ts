import { expect, test } from 'vitest';
import { seek } from '../../../client/person.js';
import eights from '../../../examples/eights/game.js';
import fourInARow from '../../../examples/four-in-a-row/game.js';
import { accept, defineGame, z } from '../../../shared/game.js';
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
import { choose, expectStatus, hostRoom, surrender } from './rooms.js';

const CLOCK = { baseMs: 180_000, incrementMs: 2000 };

/** A game with options, in which each seat nods once. */
const nodding = (name: string, parts = {}) =>
  defineGame({
    name,
    view: new URL('nodding-view.js', import.meta.url),
    seats: 3,
    requestSchema: z.object({
      isLoud: z.boolean().default(true),
      pace: z.enum(['slow', 'quick']).default('quick'),
      rounds: z.int().min(1).max(9).default(3).describe('Rounds to play'),
      motto: z.string().max(20).optional(),
    }),
    words: { en: { isLoud: 'Loud', slow: 'Slowly' } },
    commands: { nod: {} },
    events: { nodded: { seat: z.int() } },
    begin: (options) => ({ options, nods: [] }),
    decide: ({ seats }, _command, sender) => accept({ type: 'nodded', seat: seats.indexOf(sender) }),
    apply: (state, { seat }) => ({ ...state, nods: [...state.nods, seat] }),
    ...parts,
  });
const atOnce = nodding('at_once', { turn: ({ nods }) => [0, 1, 2].filter((seat) => !nods.includes(seat)) });

const start = () => startService({ games: [fourInARow, eights, atOnce, nodding('no_turns')] });
const host = (request, person = {}) => hostRoom(request, { start, ...person });
const column = (page, number: number) => button(page, new RegExp(`^(Column|Spalte) ${number}`));

async function seat({ server, code }, name: string) {
  const room = await openHall(server.url, { name }).join(code);
  await room.send({ type: 'sit' });
  return room;
}

/** Ada's page against Bram, who has none. */
async function fourForTwo(request = {}) {
  const hosted = await host({ game: 'four_in_a_row', ...request });
  const bram = await seat(hosted, 'Bram');
  async function exchange(own: number, reply: number) {
    const plies = bram.state.play.$table.movers.length;
    await column(hosted.host, own).click();
    await bram.until(({ play }) => play.$table.movers.length > plies);
    await bram.send({ type: 'drop', column: reply - 1 });
  }
  return { ...hosted, bram, exchange };
}

describeInBrowser('four in a row', () => {
  test('its card starts a timed game against the computer, which answers a move', async () => {
    const page = await openPerson((await start()).url, PHONE);
    await button(page, 'Play Four in a row').click();
    await choose(page, 'Easy');
    await choose(page, '3+2');
    await button(page, 'Start the game').click();
    await expectText(page.locator('.seats'), /Rings, you.*3:00.*Dots, easy\s*Computer/s);
    await column(page, 4).click();
    await page.locator('[data-seat="1"]').waitFor();
    await expectAccessible(page);
    await expectNoSidewaysScroll(page);
  });

  test("its row on a person's page has the computer's level and the clock", async () => {
    const { host: page, server } = await host({ game: 'four_in_a_row', opponent: 'easy', clock: CLOCK });
    await column(page, 4).click();
    await surrender(page);
    await page.goto(`${server.url}/me`);
    await expectText(page.locator('.finished li'), /computer.*easy.*Four in a row · 3\+2/i);
  });

  test('the clock runs once both have moved', async () => {
    const { host, exchange } = await fourForTwo({ clock: CLOCK });
    await exchange(1, 2);
    await expectText(host.getByRole('timer', { name: "Rings's clock" }), /^2:5\d$/);
  });

  test('a draw is offered and accepted, and a rematch swaps the seats', async () => {
    const { host, bram } = await fourForTwo();
    await bram.send({ type: 'offer', offer: 'draw' });
    await button(host, 'Accept').click();
    await expectStatus(host, /A draw.*Drawn by agreement/s);
    await button(host, 'Rematch').click();
    await bram.until(({ play }) => play.$table.offer !== null);
    await bram.send({ type: 'accept', offer: 'rematch' });
    await expectStatus(host, 'Bram to move');
    await expectText(host.locator('.seat').last(), /Dots, you\s*Ada.*½/s);
  });

  test('a declined offer is told of', async () => {
    const { host, bram } = await fourForTwo();
    await button(host, 'Offer draw').click();
    await bram.until(({ play }) => play.$table.offer !== null);
    await bram.send({ type: 'decline', offer: 'draw' });
    await expectText(host.locator('.toasts'), 'No draw this time.');
  });

  test('the replay has the moves that stand, and none that was taken back', async () => {
    const { host, bram, exchange } = await fourForTwo();
    await exchange(1, 2);
    await bram.send({ type: 'offer', offer: 'takeback' });
    await button(host, 'Accept').click();
    await bram.until(({ play }) => play.$table.epoch === 1);
    await bram.send({ type: 'drop', column: 2 });
    await exchange(1, 3);
    await surrender(host);
    await button(host, 'Back').click();
    await button(host, 'Back').click();
    await expectStatus(host, 'Move 2 of 4');
    await button(host, 'Column 3, dot').waitFor();
    await button(host, 'Column 2').waitFor();
  });

  test('in German, the frame takes the title, the seats, a refusal and the ending from its words', async () => {
    const { host, link, exchange } = await fourForTwo();
    for (const _ of [1, 2, 3]) await exchange(1, 1);
    await host.goto(`${link}?lang=de`);
    expect(await host.title()).toContain('Vier in einer Reihe bei Ada');
    await expectText(host.locator('.seats'), /Ringe, du.*Punkte/s);
    await column(host, 1).click({ force: true });
    await expectText(host.locator('.toasts'), 'Diese Spalte ist voll.');
    for (const own of [2, 3]) await exchange(own, 7);
    await column(host, 4).click();
    await expectStatus(host, /Gewonnen.*Vier in einer Reihe\./s);
  });

  test('the projector has the board, the clocks and the result, and no controls', async () => {
    const { link, bram, exchange } = await fourForTwo({ clock: CLOCK });
    const projector = await openPerson(`${link}?view=projector`);
    await exchange(1, 2);
    await bram.send({ type: 'surrender' });
    await expectText(projector.locator('.herald'), /Ada wins: Bram surrendered/);
    await projector.locator('[inert] [data-seat="1"]').waitFor();
    expect(await projector.getByRole('timer').count()).toBe(2);
    expect(await projector.locator('.panel').count()).toBe(0);
  });

  test('its card finds an opponent for a rated game', async () => {
    const { url } = await start();
    const page = await openPerson(url);
    await button(page, 'Play someone').click();
    await button(page.getByRole('dialog'), '3+2').click();
    await seek(openHall(url), { game: 'four_in_a_row', clock: CLOCK }).found;
    await expectText(page.locator('.rated'), /Your rating: 1500\?/);
    await column(page, 1).waitFor();
  });
});

describeInBrowser('Eights', () => {
  test('the host starts with three, and each sees only their own hand', async () => {
    const hosted = await host({ game: 'eights' }, PHONE);
    const guest = await openPerson(hosted.link, { name: 'Bram' });
    await button(guest, 'Take a seat').click();
    await expectStatus(guest, 'The host can start the game now.');
    const cleo = await seat(hosted, 'Cleo');
    await button(hosted.host, 'Start the game').click();
    await expectStatus(guest, 'Ada to move');
    expect(await guest.locator('.seat').count()).toBe(3);

    await cleo.until(() => 'hand:2' in cleo.sealed);
    const cards = cleo.sealed['hand:2'].map((card) => card.replace('T', '10'));
    for (const page of [hosted.host, guest]) {
      await expect.poll(() => page.locator('.hand button').count()).toBe(5);
      cards.push(...(await page.locator('.hand button').allTextContents()));
    }
    expect(new Set(cards).size).toBe(15);
    await expectAccessible(hosted.host);
    await expectNoSidewaysScroll(hosted.host);

    const projector = await hosted.host.context().newPage();
    await projector.goto(`${hosted.link}?view=projector`);
    await expectText(projector.locator('.deck'), /36/);
    expect(await projector.locator('.hand button').count()).toBe(0);
  });

  test("the view's signal aborts when it is taken down", async () => {
    const body = `export default (element, room, { signal }) => {
      signal.onabort = () => (document.body.dataset.down = true);
      return () => (element.textContent = 'Drawn');
    };`;
    const prepare = (page) =>
      page.route('**/games/eights.js', (route) => route.fulfill({ body, contentType: 'text/javascript' }));
    const { host: page, followAsHost } = await host({ game: 'eights' }, { prepare });
    await expectText(page.locator('.game-eights'), 'Drawn');
    expect(await page.locator('[data-down]').count()).toBe(0);
    await (await followAsHost()).delete();
    await page.locator('[data-down]').waitFor();
  });
});

describeInBrowser('any game with seats', () => {
  test('its card has a field for each option, with its default', async () => {
    const service = await start();
    const page = await openPerson(service.url);
    await button(page, 'Play at_once').click();
    await choose(page, 'Slowly');
    await page.getByLabel('Loud').uncheck();
    expect(await page.getByLabel('Rounds to play').inputValue()).toBe('3');
    await page.getByLabel('motto').fill('Onward');
    await button(page, 'Open the room').click();
    await page.locator('.room').waitFor();
    const room = await openHall(service.url).join(page.url().split('/').at(-1));
    expect(room.state.play.options).toEqual({ isLoud: false, pace: 'slow', rounds: 3, motto: 'Onward' });
  });

  test('the tournament dialog offers the games that two can play, and the server takes one with its clock', async () => {
    const service = await start();
    const page = await openPerson(service.url);
    await button(page, 'Host a tournament').click();
    await expectText(
      page.locator('dialog fieldset').first(),
      /^Game\s*The Labyrinth\s*Four in a row\s*Eights$/,
    );
    await choose(page, 'Four in a row');
    await page.locator('dialog [type=submit]').click();
    await page.locator('.contest').waitFor();
    const room = await openHall(service.url).join(page.url().split('/').at(-1));
    expect(room.state.play.each).toEqual({ game: 'four_in_a_row', clock: CLOCK });
  });

  test('seats that move at once are all shown to move', async () => {
    const hosted = await host({ game: 'at_once' });
    for (const name of ['Bram', 'Cleo']) await seat(hosted, name);
    await expectStatus(hosted.host, 'Your turn');
    await button(hosted.host, 'Nod').click();
    await expectStatus(hosted.host, 'Waiting for Bram and Cleo');
    expect(await hosted.host.locator('.seat.to-move').count()).toBe(2);
  });

  test("a player can always move in a game that doesn't say whose turn it is", async () => {
    const hosted = await host({ game: 'no_turns' });
    const bram = await seat(hosted, 'Bram');
    await seat(hosted, 'Cleo');
    await expectStatus(hosted.host, 'The game is on');
    await button(hosted.host, 'Nod').click();
    expect((await bram.until(({ play }) => play.nods.length > 0)).play.nods).toEqual([0]);
  });
});

describeInBrowser("a game's view", () => {
  test("has a name for each of the computer's seats", async () => {
    const { host: page } = await host({ game: 'eights', opponent: 'random' });
    await expectText(page.locator('.game-eights bdi'), 'Ada\nComputer 2\nComputer 3\nComputer 4\nComputer 5');
  });
});

describeInBrowser('a view that lays out a place itself', () => {
  const panelled = nodding('panelled', { seats: 1, view: new URL('panel-view.js', import.meta.url) });
  const open = () => hostRoom({ game: 'panelled' }, { start: () => startService({ games: [panelled] }) });

  test('fills the side panel of the layout that it is lent', async () => {
    const { host } = await open();
    await button(host, 'Nod').click();
    await expectText(host.locator('.panel .nods'), '1 nods');
  });

  test('is a board in the places that it leaves to the frame', async () => {
    const { host, link } = await open();
    await host.goto(`${link}?view=projector`);
    await expectText(host.locator('.projector .game-board'), 'A board on the projector');
  });
});

describeInBrowser('a game with no seats', () => {
  test('has its view, its status and a panel, and its host can act', async () => {
    const seatless = nodding('seatless', {
      seats: undefined,
      decide: () => accept({ type: 'nodded', seat: 0 }),
      summary: ({ nods }) => ({ status: nods.length > 0 ? 'finished' : 'playing', gameNumber: 1 }),
    });
    const { host } = await hostRoom(
      { game: 'seatless' },
      { start: () => startService({ games: [seatless] }) },
    );
    await expectStatus(host, 'The game is on');
    await button(host, 'Nod').click();
    await expectStatus(host, 'The game is over');
    expect(await host.locator('.seats').count()).toBe(0);
    await expectText(host.locator('.panel .people'), 'Ada');
  });
});
