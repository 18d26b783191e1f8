import { expect, test } from 'vitest';
import { button, describeInBrowser, expectText, openPerson, PHONE } from '../../support/browser.js';
import { startService } from '../../support/service.js';
import {
  cellsOn,
  chooseFile,
  expectPly,
  expectStatus,
  hostLabyrinth,
  joinAsBlue,
  lane,
  playOf,
  push,
  pushAt,
  RED_WINS,
  seatBlue,
  startGame,
  surrender,
} from './rooms.js';

const LOCK_AT_FOOT_OF_COLUMN_1 = `${' , , , , , , \n'.repeat(6)}X, , , , , , `;
const markedLane = (page, kind: string) => page.locator(`.gates .${kind}`);

describeInBrowser('the Labyrinth', () => {
  test('runs two clicks from the home page, and a friend replaces the computer mid-game', async () => {
    const server = await startService();
    const host = await openPerson(server.url, { name: 'Ada', reducedMotion: 'no-preference' });
    await button(host, 'Play the Labyrinth').click();
    await button(host, 'Start the game').click();
    await push(host, 2);
    await expectPly(host, 2);

    const watcher = await openPerson(host.url());
    await expectText(watcher.locator('.seat.blue'), 'Computer');
    const friend = await joinAsBlue(host.url(), PHONE);
    await expectText(host.locator('.seat.blue'), 'Bram');
    await push(host, 3);
    await lane(friend, 5).tap();
    await button(friend, 'Push row 5').tap();
    for (const page of [host, friend, watcher]) await expectPly(page, 4);
    await expectStatus(watcher, /row 5/);
    expect(await cellsOn(watcher)).toBe(await cellsOn(friend));
    expect(await watcher.locator('.lanes').count()).toBe(0);
    await expectText(host.locator('.watchers'), '1 watcher');
  });

  test('frees a seat, hands it to the computer to keep, and says why it is not to be had', async () => {
    const game = await hostLabyrinth();
    const { host, link } = game;
    await seatBlue(game, 'A stranger');
    await button(host, "Free Blue's seat").click();
    await button(host, 'Yes, free the seat').click();
    const friend = await joinAsBlue(link);
    await button(friend, 'Stand up').click();
    await button(friend, 'Yes, stand up').click();
    await button(friend, 'Play as Blue').click();
    await button(friend, 'Hand my seat to the computer').click();
    await button(friend, 'Classic (random)').click();
    await push(host, 1);
    await expectPly(host, 2);

    const watcher = await openPerson(link);
    const sit = button(watcher, /^Play as Blue/);
    await expectText(watcher.locator('.hint'), "The computer is keeping Blue's seat for Bram.");
    expect(await sit.count()).toBe(0);
    await host.getByLabel("Keep Blue's seat for its player").click();
    await sit.waitFor();
    await button(watcher, 'Back').click();
    await expectPly(watcher, 1);
    await host.getByLabel("Close the computer's seat").click();
    await expectText(watcher.locator('.hint'), "The host has closed Blue's seat to others.");
    await button(friend, /^Take your seat back/).waitFor();

    await surrender(host);
    await button(friend, 'Rematch').click();
    await button(host, 'Accept').click();
    await expectText(watcher.locator('.seat.red'), 'Bram');
    expect(await watcher.locator('.hint').count()).toBe(0);
  });

  test("leaves the computer's seat open after the host has lent their own and taken it back", async () => {
    const game = await hostLabyrinth({ opponent: 'random' });
    await button(game.host, 'Hand my seat to the computer').click();
    await button(game.host, 'Classic (random)').click();
    await button(game.host, /^Take your seat back/).click();
    await expectText(game.host.locator('.seat.red'), 'Red, you');
    expect((await seatBlue(game)).state.play.seats.blue.kind).toBe('person');
  });

  test('previews a lane, warns of a blocked one, and marks the last move', async () => {
    const game = await startGame({ board: LOCK_AT_FOOT_OF_COLUMN_1 });
    const { host, blue } = game;
    const before = await cellsOn(host);
    await lane(host, 3).hover();
    await host.locator('.piece.preview').waitFor();
    expect((await cellsOn(host)).slice(-7)).toBe('X |    ');
    expect((await playOf(game)).moves).toEqual([]);

    await lane(host, 1).hover();
    await expectStatus(host, 'Pushing here forfeits your turn.');
    await expectText(markedLane(host, 'blocked'), '1');
    await push(host, 1);
    await expectStatus(host, 'Red forfeits the turn.');
    expect(await cellsOn(host)).toBe(before);

    await pushAt(blue, 1, 4);
    await expectText(host.locator('.gates.blue .last'), '4');
  });

  test('lights the winning path, in tiles whose shape tells the sides apart', async () => {
    const { host, play } = await startGame();
    await play(...RED_WINS);
    await expectStatus(host, 'You win. Congratulations!');
    await expectText(markedLane(host, 'path'), '7');
    expect(await host.locator('.piece.lit .tile.red').count()).toBe(7);
    expect(await host.locator('.piece.lit').count()).toBe(7);
    const shapeOf = (side) => host.locator(`.piece .${side} .slab`).first().getAttribute('rx');
    expect(await shapeOf('red')).not.toBe(await shapeOf('blue'));
  });

  test('has its rules a click away, and asks once before a surrender', async () => {
    const game = await startGame();
    const { host } = game;
    await button(host, 'Rules').click();
    await expectText(host.getByRole('dialog'), 'A lock never moves');
    await host.keyboard.press('Escape');
    await button(host, 'Surrender').click();
    await button(host, 'Play on').click();
    expect((await playOf(game)).result).toBeNull();
    await surrender(host);
    await expectStatus(host, /You lose.*Red surrendered/);
  });

  test("is played on the player's own file, after a bad one is explained", async () => {
    const host = await openPerson((await startService()).url);
    await button(host, 'Play the Labyrinth').click();
    await chooseFile(host, 'Open a board file', LOCK_AT_FOOT_OF_COLUMN_1.replace('X', 'Q'));
    await expectText(host.getByRole('dialog').getByRole('alert'), /line 7.*Q/is);
    expect(await button(host, 'Start the game').isDisabled()).toBe(true);
    await chooseFile(host, 'Open a board file', LOCK_AT_FOOT_OF_COLUMN_1);
    await button(host, 'Start the game').click();
    expect(await cellsOn(host)).toBe(`${' '.repeat(42)}X      `);
  });

  test('seats one of two who ask at once, and tells the other, who watches', async () => {
    const game = await hostLabyrinth();
    // Holding the page's request back makes sure that it is the one that loses the race.
    const held = [];
    const late = await openPerson(game.link, {
      prepare: (page) =>
        page.routeWebSocket(/socket\.io/, (socket) => {
          const server = socket.connectToServer();
          socket.onMessage((message) =>
            message.includes('"sit"') ? held.push(() => server.send(message)) : server.send(message),
          );
        }),
    });
    await button(late, 'Play as Blue').click();
    await expect.poll(() => held.length).toBe(1);
    await seatBlue(game);
    held[0]();
    await expectText(late.locator('.toasts'), "Blue's seat is taken.");
    await push(game.host, 1);
    await expectPly(late, 1);
    expect(await late.locator('.lanes').count()).toBe(0);
  });
});
