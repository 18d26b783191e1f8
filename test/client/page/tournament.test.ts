import { expect, test } from 'vitest';
import { newSecret } from '../../../client/link.js';
import ticTacToe from '../../../examples/tic-tac-toe/game.js';
import { liveGameOf } from '../../../games/protocol.js';
import { range } from '../../../shared/lists.js';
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
import { openAs } from './rooms.js';

const MARKUP = '<img src=x onerror=alert(1)>';

async function enter(url, code, name, token = newSecret()) {
  const hall = openHall(url, { token });
  const room = await hall.join(code, 'tournament');
  await room.send({ type: 'enter', name });
  const board = async () => {
    await room.until(({ play }) => liveGameOf(play, room.you)?.room);
    return hall.join(liveGameOf(room.state.play, room.you).room);
  };
  return { room, board };
}

const codeOf = (page) => new URL(page.url()).pathname.split('/').at(-1);

const SMALL_PHONE = { ...PHONE, viewport: { width: 320, height: 640 } };

/** A Swiss of Pia and three others, all without pages. */
async function openSwiss(request = {}) {
  const { url } = await startService();
  const [hostToken, piaToken] = [newSecret(), newSecret()];
  const hall = openHall(url, { token: hostToken });
  const code = await hall.create({ game: 'tournament', format: 'swiss', ...request });
  const room = await hall.join(code, 'tournament');
  const pia = await enter(url, code, 'Pia', piaToken);
  const others = [];
  for (const name of [MARKUP, 'Bo', 'Cy']) others.push(await enter(url, code, name));
  /** The round's two games: as Pia's opponent has hers, and as a player has the other. */
  async function boards(round = 1) {
    for (const each of [pia, ...others]) await each.room.until(({ play }) => play.round === round);
    const [hers, ...all] = await Promise.all([pia, ...others].map(({ board }) => board()));
    return [true, false].map((isOwn) => all.find((board) => (board.code === hers.code) === isOwn));
  }
  const openHost = () => openAs(hostToken, `${url}/r/${code}`);
  const openPia = () => openAs(piaToken, `${url}/r/${code}`, SMALL_PHONE);
  return { url, code, room, boards, openHost, openPia };
}

/** Pia has won her first game, and the host has ruled on the other. */
async function inLastRound() {
  const swiss = await openSwiss({ breakMs: 0 });
  const { room, boards } = swiss;
  await room.send({ type: 'start' });
  const [own, other] = await boards();
  await own.send({ type: 'surrender' });
  await room.until(({ play }) => play.games.every((each) => each.room));
  const game = room.state.play.games.findIndex((each) => each.room === other.code);
  await room.send({ type: 'rule', game, result: 'red' });
  const [hers, theirs] = await boards(2);
  return { ...swiss, hers, theirs };
}

/** A round of five with long names, on its projector: a bye, and two games that the host has ruled. */
async function ruledRound() {
  const swiss = await openSwiss();
  const { url, code, room } = swiss;
  for (const entrant of [1, 2, 3, 4])
    await room.send({ type: 'rename_entrant', entrant, name: `Maximiliana Wolkenstein ${entrant}` });
  const last = await enter(url, code, 'Di');
  await room.send({ type: 'start' });
  await room.until(({ play }) => play.games.filter((each) => each.room).length === 2);
  const projector = await openPerson(`${url}/r/${code}?view=projector`);
  await projector.locator('.ticker').waitFor();
  for (const [game, match] of room.state.play.games.entries())
    if (match.room) await room.send({ type: 'rule', game, result: game ? 'red' : 'draw' });
  await expect.poll(() => projector.locator('.ticker p').count()).toBe(3);
  return { ...swiss, last, projector };
}

describeInBrowser('a tournament', () => {
  test('is opened from the home page, entered on a phone, and started', async () => {
    const { url } = await startService();
    const host = await openPerson(url, { name: 'Host' });
    await button(host, 'Host a tournament').click();
    await host.getByLabel('Entrants expected').fill('4');
    await host.getByLabel('Entrants expected').blur();
    await expectText(host.locator('.estimate'), 'With 4 entrants: 2 rounds, about 20 minutes.');
    await button(host, 'Open entry').click();
    await button(host, 'Start the tournament').waitFor();
    const code = codeOf(host);

    const phone = await openPerson(`${url}/r/${code}`, SMALL_PHONE);
    await phone.getByLabel('Your name', { exact: true }).fill('Pia');
    await button(phone, 'Enter').click();
    await expectText(phone.locator('.own'), 'You are in.');
    await enter(url, code, 'Bo');
    await button(host, 'Start the tournament').click();
    await button(host, 'Yes, start').click();

    await button(phone, 'Surrender').waitFor();
    await expect.poll(() => phone.title()).toMatch(/^(Your turn|Your game has begun) · /);
    await expectText(phone.locator('.prompts'), /Move within \d+\ss|Your opponent has \d+\ss/);
    expect(
      await phone.getByRole('button', { name: /Take back|Stand up|computer|another device/ }).count(),
    ).toBe(0);
  });

  test('shows its boards on a wall, with names as text', async () => {
    const { room, openHost } = await openSwiss();
    await room.send({ type: 'start' });
    const host = await openHost();
    await expect.poll(() => host.locator('.wall .small-board').count()).toBe(2);
    await expectText(host.locator('.wall'), MARKUP);
    await expectAccessible(host);
  });

  test('takes a player back to the standings after a game, even one that ends before the page has loaded', async () => {
    const { room, boards, openPia } = await openSwiss();
    const phone = await openPia();
    await phone.locator('.own').waitFor();
    await phone.route('**/escort-*.js', async (route) => {
      await room.until(({ play }) => play.games.some(({ result }) => result));
      await route.continue();
    });
    await room.send({ type: 'start' });
    const [own] = await boards();
    await button(phone, 'Surrender').waitFor();
    await own.send({ type: 'surrender' });
    await expectText(phone.locator('.returning'), 'Back to the standings');
    expect(await button(phone, 'Rematch').count()).toBe(0);
    await expectText(phone.locator('.ranking .own'), /Pia.*1$/);
    await expectNoSidewaysScroll(phone);
  });

  test("shows the host's ruling to a player who is watching, and the next round finds her there", async () => {
    const { room, boards, openHost, openPia } = await openSwiss();
    await room.send({ type: 'start' });
    const [own, other] = await boards();
    await own.send({ type: 'surrender' });
    await room.until(({ play }) => play.games.some(({ result }) => result));
    const [host, phone] = [await openHost(), await openPia()];
    await phone.locator(`.wall a[href$="${other.code}"]`).click();
    await phone.locator('main.labyrinth').waitFor();
    const stuck = room.state.play.games.find((game) => game.room === other.code);
    const winner = room.names[room.state.play.entrants[stuck.red - 1].person];
    await button(host.locator('.ranking'), winner).click();
    await button(host, 'Settle').click();
    await host.getByLabel(`${winner} wins`, { exact: true }).check();
    await button(host, 'Make the ruling').click();
    await expectText(phone.locator('.status-line'), "Red wins, by the host's ruling.");
    await button(host, 'Close').click();
    await button(host, 'Begin the next games now').click();
    await button(phone, 'Surrender').waitFor();
    await phone.getByRole('link', { name: 'Standings' }).press('Enter');
    await phone.getByRole('link', { name: 'Go to your board' }).waitFor();
  });

  test('has a projector that follows the last round to the podium', async () => {
    const { url, code, hers, theirs } = await inLastRound();
    const host = await openPerson(`${url}/r/${code}?view=projector`);
    await expectText(host.locator('.contest-show'), /Round 2 of 2/);
    await host.locator('.contest-show .maze').waitFor();
    await theirs.send({ type: 'surrender' });
    await expectText(host.locator('.ticker'), /\sbeats\s/);
    await hers.send({ type: 'surrender' });
    await expectText(host.locator('.podium h2'), 'Pia wins!');
    await host.goto(`${url}/r/${hers.code}?view=projector`);
    await expectText(host.locator('.projector.duo'), /Pia.*surrendered/s);
  });

  test('ends on a cross-table that opens each game', async () => {
    const { room, hers, theirs, openPia } = await inLastRound();
    for (const board of [theirs, hers]) await board.send({ type: 'surrender' });
    await room.until(({ play }) => play.stage === 'finished');
    const phone = await openPia();
    await expectText(phone.locator('.own'), 'You finished in place 1 of 4.');
    await expectText(phone.locator('.cross-table'), '1*');
    await expectAccessible(phone);
    await expectNoSidewaysScroll(phone);
    await phone.locator('.cross-table a').first().click();
    await expectText(phone.locator('.status-line'), 'You win.');
  });

  test("keeps the projector's news whole, but for the ends of long names", async () => {
    const { projector } = await ruledRound();
    const cutOff = (lines) =>
      lines.filter(
        (line) =>
          line.scrollWidth > line.clientWidth ||
          line.getBoundingClientRect().bottom > line.parentElement.getBoundingClientRect().bottom + 1,
      ).length;
    await expect.poll(() => projector.locator('.ticker p').evaluateAll(cutOff)).toBe(0);
  });

  test('counts and marks one who has withdrawn, under a podium of equal steps', async () => {
    const { room, last, projector, openPia } = await ruledRound();
    await last.room.send({ type: 'withdraw' });
    await room.send({ type: 'end' });
    await projector.reload();
    await projector.locator('.podium').waitFor();
    await projector.getByText('withdrawn').waitFor();
    const phone = await openPia();
    await expectText(phone.locator('.contest > header'), '5 entrants');
    await expectText(phone.locator('.cross-table'), '(1)');
    for (const page of [projector, phone]) {
      const widths = await page.$$eval('.podium li', (steps) => steps.map((step) => step.offsetWidth));
      expect(Math.max(...widths) - Math.min(...widths)).toBeLessThan(2);
    }
    await expectText(phone.locator('.cross-table'), '¼');
  });

  test("names the host's ruling on a finished game in a player's own list", async () => {
    const { url, room, openPia } = await inLastRound();
    const game = room.state.play.games.findIndex(({ red, blue }) => red === 1 || blue === 1);
    await room.send({ type: 'rule', game, result: 'draw' });
    const phone = await openPia();
    await phone.goto(`${url}/me`);
    await expectText(phone.locator('.finished'), /Host's ruling.*Drawn/s);
  });

  test("of 64 keeps its projector within the screen, shows an added game's own boards, and lets a watcher follow a player", async () => {
    const { url } = await startService({ games: [ticTacToe] });
    const hall = openHall(url);
    const code = await hall.create({ game: 'tournament', format: 'knockout', each: { game: 'tic_tac_toe' } });
    const room = await hall.join(code, 'tournament');
    for (const number of range(64, 1)) {
      const body = JSON.stringify({ id: 'in', type: 'enter', name: `Maximiliana Wolkenstein ${number}` });
      const headers = {
        authorization: `Bearer the-token-of-entrant-${number}`,
        'content-type': 'application/json',
      };
      await fetch(`${url}/api/rooms/${code}/commands`, { method: 'POST', headers, body });
    }
    const page = await openPerson(`${url}/r/${code}?view=projector`);
    const outside = () =>
      page.$$eval(
        '.projector :is(bdi, h2, .wall-board)',
        (all) =>
          all.filter(
            (each) =>
              each.getBoundingClientRect().bottom > innerHeight ||
              each.getBoundingClientRect().right > innerWidth,
          ).length,
      );
    await expect.poll(() => page.locator('.entrants li').count()).toBe(64);
    expect(await outside()).toBe(0);
    await room.send({ type: 'start' });
    await expect.poll(() => page.locator('.game-tic_tac_toe button').count()).toBe(5 * 9);
    await expect.poll(outside).toBe(0);

    await page.goto(`${url}/r/${code}`);
    await button(page.locator('.bracket'), 'Maximiliana Wolkenstein 2').click();
    await button(page, 'Follow their games').click();
    await expectText(page.locator('.seats'), /Wolkenstein 2.*Wolkenstein 63/s);
  });
});
