import { expect, test } from 'vitest';
import { writeBoard } from '../../../games/labyrinth/board-file.js';
import { DEFAULT_BOARD } from '../../../games/labyrinth/bundled-boards.js';
import {
  button,
  describeInBrowser,
  expectAccessible,
  expectText,
  openPerson,
  PHONE,
} from '../../support/browser.js';
import { openHall } from '../../support/hall.js';
import {
  cellsOn,
  expectPly,
  expectStatus,
  hostLabyrinth,
  pushAt,
  RED_WINS,
  startGame,
  surrender,
} from './rooms.js';

const listedMove = (page, ply: number) => page.locator('.moves button').nth(ply - 1);

describeInBrowser("the Labyrinth's replay", () => {
  test('moves by list, slider and keys, and keeps its link after a rematch', async () => {
    const { host, link, blue, play } = await startGame();
    await play(...RED_WINS);
    await button(host, 'Rematch').click();
    await blue.until(({ play }) => play.offer !== null);
    await blue.send({ type: 'accept', offer: 'rematch' });

    const page = await openPerson(`${link}?game=1`);
    await expectPly(page, 13);
    await listedMove(page, 2).click();
    await expectPly(page, 2);
    expect(await cellsOn(page)).toBe(`-${' '.repeat(47)}|`);
    for (const [key, ply] of Object.entries({ ArrowRight: 3, End: 13, ArrowLeft: 12, Home: 0 })) {
      await page.keyboard.press(key);
      await expectPly(page, ply);
    }
    await page.getByRole('slider').fill('6');
    await expectPly(page, 6);
    expect(
      (await page.getByRole('link', { name: '1', exact: true }).boundingBox()).width,
    ).toBeGreaterThanOrEqual(44);
    await page.getByRole('link', { name: '2 (latest)' }).click();
    await expectText(page.locator('.seat.red'), 'Bram');
    await expectPly(page, 0);

    await host.goto(`${link}?game=1`);
    await expectText(host.locator('.past-bar'), /^Earlier game: 1 of 2Back to now$/);
    await pushAt(blue, 0, 1);
    await expectText(host.locator('.past-bar'), 'Your turn');
    expect(await host.title()).toMatch(/^Your turn/);
    await expectAccessible(host);
    await host.getByRole('link', { name: 'Back to now' }).click();
    await expectStatus(host, 'Your turn');
  });

  test('lets a player look back mid-game, until the game moves on or ends', async () => {
    const { host, blue, play } = await startGame();
    await play(1, 2, 3, 4);
    await expectPly(host, 4);
    await listedMove(host, 2).click();
    await host.keyboard.press('ArrowLeft');
    await expectPly(host, 1);
    expect.soft(await host.locator('.moves :focus').getAttribute('aria-current')).toBe('true');
    await expectText(host.locator('.past-bar'), 'An earlier moveYour turn');
    await button(host, 'Back to now').click();
    await expectStatus(host, 'Your turn');
    await listedMove(host, 2).click();
    await blue.send({ type: 'surrender' });
    await expectStatus(host, 'You win');
  });

  test("shows the live clocks during a game, and afterwards each move's own", async () => {
    const clock = { baseMs: 300_000, incrementMs: 180_000 };
    const { host, blue, link, play } = await startGame({ clock });
    const clocks = host.locator('.clock');
    await play(1, 2, 3, 4);
    await listedMove(host, 2).click();
    await expectPly(host, 2);
    await expectText(clocks, /^[78]:\d\d\n[78]:\d\d$/);
    await expectText(host.locator('.past-bar').getByRole('timer'), /^[78]:\d\d$/);

    await blue.send({ type: 'surrender' });
    await expectStatus(host, 'You win');
    await listedMove(host, 2).click();
    await expectText(clocks, /^5:00\n5:00$/);
    await host.keyboard.press('ArrowRight');
    await expectText(clocks, /^7:\d\d\n5:00$/);

    await button(host, 'Rematch').click();
    await blue.until(({ play }) => play.offer !== null);
    await blue.send({ type: 'accept', offer: 'rematch' });
    await host.goto(`${link}?game=1`);
    await listedMove(host, 3).click();
    await expectText(clocks, /^7:\d\d\n5:00$/);
  });

  test('says how a game ended that no move lost, and shows the win that was left', async () => {
    const { host, play } = await startGame({ board: writeBoard(DEFAULT_BOARD.board) });
    await play(4, 3, 2, 3, 2, 3, 2, 3, 2, 3);
    await surrender(host);
    await button(host, 'Review this game').click();
    await expectText(
      host.locator('.review p'),
      /^Blue wins: Red surrendered.\nRed had a forced win when the game ended.$/,
    );
    await expectStatus(host, 'Blue wins: Red surrendered.');
    await button(host, 'Show the winning move').click();
    await expectStatus(host, /Red's upright tile in column\s\d would have led to a win/);
  });

  test("marks the winner's mistakes too, and says when the loser had a forced win", async () => {
    const { host, play } = await startGame({ board: writeBoard(DEFAULT_BOARD.board) });
    await play(4, 2, 4, 1, 4, 3, 4, 3, 4, 3, 4, 3, 4);
    await button(host, 'Review this game').click();
    await expectText(host.locator('.review'), 'Until then, Blue had a forced win.');
    expect(await listedMove(host, 3).getAttribute('aria-label')).toMatch(/^Red.*A mistake/);
  });

  test("doesn't offer its winner another try in the loser's position", async () => {
    const game = await hostLabyrinth({ side: 'blue' });
    const red = await openHall(game.server.url).join(game.code, 'labyrinth');
    await red.send({ type: 'sit', side: 'red' });
    const blue = await game.followAsHost();
    for (const [ply, lane] of [2, 1, 3, 1, 2, 1, 3, 1, 2, 1, 3, 1, 4, 1].entries())
      await pushAt(ply % 2 ? blue : red, ply, lane);
    await button(game.host, 'Review this game').click();
    await button(game.host, 'Show the better move').waitFor();
    expect(await game.host.getByRole('link', { name: 'Try again from here' }).count()).toBe(0);
  });

  test('has a review, only after the end, that marks the losing move and shows a better one', async () => {
    const { host, play } = await startGame({}, PHONE);
    // Red, with a forced win, wastes turns while Blue fills row 1.
    await play(2, 1, 3, 1, 2, 1, 3, 1, 2, 1, 3, 1);
    await expectPly(host, 12);
    expect(await button(host, 'Review this game').count()).toBe(0);
    await play(4, 1);
    await button(host, 'Review this game').click();
    await host.getByRole('img', { name: 'Who stood better' }).waitFor();
    await expectText(host.locator('.review'), /Red lost the game on move \d/);
    expect(await host.locator('.moves .losing').count()).toBe(1);
    await button(host, 'Show the better move').click();
    await expectStatus(host, /Better was the .* in column\s\d/);
    expect(await host.locator('.lane-mark.better').count()).toBe(1);
    await expect.poll(async () => (await host.locator('.board-frame').boundingBox()).y).toBeGreaterThan(0);

    const better = Number(await host.locator('.gates .better').textContent());
    await host.getByRole('link', { name: 'Try again from here' }).click();
    await expectStatus(host, /You can win in|Find a move that holds/);
    await host
      .locator('.lanes button')
      .nth(better - 1)
      .click();
    await expectStatus(host, /(You can win in \d+|That holds, so far)\. Blue pushed/);
    await host.getByRole('link', { name: 'Back to the game' }).click();
    await expectPly(host, 14);
  });
});
