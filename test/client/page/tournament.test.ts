import { expect, test } from 'vitest';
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

const MARKUP = '<img src=x onerror=alert(1)>';

async function enter(url, code, name) {
  const hall = openHall(url);
  const room = await hall.join(code, 'tournament');
  await room.send({ type: 'enter', name });
  const board = async () => {
    await room.until(({ play }) => liveGameOf(play, room.you)?.room);
    return hall.join(liveGameOf(room.state.play, room.you).room);
  };
  return { room, board };
}

const codeOf = (page) => new URL(page.url()).pathname.split('/').at(-1);

describeInBrowser('a tournament', () => {
  test('is hosted from the home page, takes a player to each board and back, and ends on a podium', async () => {
    const { url } = await startService();
    const host = await openPerson(url, { name: 'Host' });
    await button(host, 'Host a tournament').click();
    await host.getByLabel('Entrants expected').fill('4');
    await host.getByLabel('Entrants expected').blur();
    await expectText(host.locator('.estimate'), 'With 4 entrants: 2 rounds, about 20 minutes.');
    await button(host, 'Open entry').click();
    await button(host, 'Start the tournament').waitFor();
    const code = codeOf(host);

    const phone = await openPerson(`${url}/r/${code}`, { ...PHONE, viewport: { width: 320, height: 640 } });
    await phone.getByLabel('Your name', { exact: true }).fill('Pia');
    await button(phone, 'Enter').click();
    await expectText(phone.locator('.own'), 'You are in.');
    const others = [];
    for (const name of [MARKUP, 'Bo', 'Cy']) others.push(await enter(url, code, name));
    const [{ room }] = others;
    await button(host, 'Start the tournament').click();
    await button(host, 'Yes, start').click();

    await button(phone, 'Surrender').waitFor();
    await expect.poll(() => phone.title()).toMatch(/^(Your turn|Your game has begun) · /);
    await expectText(phone.locator('.prompts'), /Move within \d+\ss|Your opponent has \d+\ss/);
    expect(
      await phone.getByRole('button', { name: /Take back|Stand up|computer|another device/ }).count(),
    ).toBe(0);
    const boards = await Promise.all(others.map(({ board }) => board()));
    const [own, other] = [true, false].map((isOwn) =>
      boards.find((board) => (board.code === codeOf(phone)) === isOwn),
    );
    await expect.poll(() => host.locator('.wall .small-board').count()).toBe(2);
    await expectText(host.locator('.wall'), MARKUP);
    await expectAccessible(host);

    await own.send({ type: 'surrender' });
    await expectText(phone.locator('.returning'), 'Back to the standings');
    expect(await button(phone, 'Rematch').count()).toBe(0);
    await expectText(phone.locator('.ranking .own'), /Pia.*1$/);
    await expectNoSidewaysScroll(phone);

    // She watches the other board while the host settles it, and the next round finds her there.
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

    await host.goto(`${url}/r/${code}?view=projector`);
    await expectText(host.locator('.contest-show'), /Round 2 of 2/);
    await host.locator('.contest-show .maze').waitFor();
    const last = await Promise.all(others.map(({ board }) => board()));
    const hers = room.state.play.games.findLast(({ red, blue }) => red === 1 || blue === 1).room;
    await last.find((board) => board.code !== hers).send({ type: 'surrender' });
    await expectText(host.locator('.ticker'), ' beats ');
    await last.find((board) => board.code === hers).send({ type: 'surrender' });
    await expectText(host.locator('.podium h2'), 'Pia wins!');
    await expectText(phone.locator('.own'), 'You finished in place 1 of 4.');
    await expectText(phone.locator('.cross-table'), '1*');
    await expectAccessible(phone);
    await expectNoSidewaysScroll(phone);
    await phone.locator('.cross-table a').first().click();
    await expectText(phone.locator('.status-line'), 'You win.');

    await host.goto(`${url}/r/${hers}?view=projector`);
    await expectText(host.locator('.projector.duo'), /Pia.*surrendered/s);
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
