import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import eights from '../../../examples/eights/game.js';
import fourInARow from '../../../examples/four-in-a-row/game.js';
import { button, describeInBrowser, expectText } from '../../support/browser.js';
import { openHall } from '../../support/hall.js';
import { startService } from '../../support/service.js';
import { expectPly, expectStatus, hostLabyrinth, hostRoom, playOf, push, surrender } from './rooms.js';

const ADD = 'Add a player at this device';
const start = () => startService({ games: [fourInARow, eights] });

async function addPlayer(page, name = 'Bram') {
  await button(page, ADD).click();
  await page.getByLabel('Name', { exact: true }).fill(name);
  await button(page, 'Sit down').click();
  await expectText(page.locator('.seats'), name);
}

async function sharedLabyrinth() {
  const game = await hostLabyrinth({}, { start });
  await addPlayer(game.host);
  await expectStatus(game.host, 'Red to move');
  return game;
}

describeInBrowser('two people at one device', () => {
  test("the second takes the computer's seat in mid-game, and both play on after a reload", async () => {
    const game = await hostLabyrinth({ opponent: 'easy' }, { start });
    const { host: page } = game;
    await push(page, 7);
    await expectPly(page, 2);
    await addPlayer(page);
    await push(page, 7);
    await expectStatus(page, 'Blue to move');
    await page.reload();
    await push(page, 3);
    await expectStatus(page, 'Red to move');
    await push(page, 6);
    await expectPly(page, 5);
    expect((await playOf(game)).moves.slice(2)).toMatchObject([
      { lane: 7 },
      { lane: 3, tile: '-' },
      { lane: 6, tile: '|' },
    ]);
  });

  test('a watcher sees an unrated game of two people who are both there', async () => {
    const { server, code } = await sharedLabyrinth();
    const room = await openHall(server.url).join(code);
    await room.until(() => Object.keys(room.presence.away).length === 0 && room.presence.watchers === 1);
    expect([room.state.rated, Object.values(room.names)]).toEqual([undefined, ['Ada', 'Bram']]);
  });

  test('an offer is answered by the other, and the result names a side', async () => {
    const { host: page } = await sharedLabyrinth();
    await button(page, 'Offer draw').click();
    await button(page, 'Decline').click();
    await push(page, 1);
    await expectStatus(page, 'Blue to move');
    await surrender(page);
    await expectStatus(page, 'Red wins: Blue surrendered.');
    await button(page, 'Rematch').click();
    await button(page, 'Accept').click();
    await expectText(page.locator('.seat.red'), 'Bram');
  });

  test("on the other's turn the host keeps the room's controls, and each question names its player", async () => {
    const { host: page } = await sharedLabyrinth();
    await push(page, 1);
    await expectStatus(page, 'Blue to move');
    await button(page, 'Delete room').waitFor();
    await button(page, 'Offer draw').click();
    await expectText(page.locator('.prompts'), 'Bram asks for a draw.');
    await button(page, 'Decline').click();
    await expect.poll(() => page.locator('.prompt').count()).toBe(0);
    await button(page, 'Surrender').click();
    await expectText(page.getByRole('dialog'), 'Do you surrender, Bram?');
  });

  test("the host frees the other's seat, and is then alone at the device", async () => {
    const { host: page } = await sharedLabyrinth();
    await push(page, 1);
    await button(page, "Free Blue's seat").click();
    await button(page, 'Yes, free the seat').click();
    await expectStatus(page, 'Send a friend the link.');
  });

  test('a takeback undoes the last move alone', async () => {
    const { host: page } = await sharedLabyrinth();
    await push(page, 1);
    await expectStatus(page, 'Blue to move');
    await button(page, 'Take back').click();
    await button(page, 'Accept').click();
    await expectPly(page, 0);
  });

  test("works in a game's own view", async () => {
    const game = await hostRoom({ game: 'four_in_a_row' }, { start });
    await addPlayer(game.host);
    for (const name of ['Ada', 'Bram', 'Ada']) {
      await expectStatus(game.host, `${name} to move`);
      await button(game.host, /^Column 1/).click();
    }
    await expect.poll(async () => (await playOf(game)).columns[0]).toEqual([0, 1, 0]);
  });

  test('is not offered for a game with hidden hands', async () => {
    const { host } = await hostRoom({ game: 'eights' }, { start });
    await button(host, 'Seat the computer').waitFor();
    expect(await button(host, ADD).count()).toBe(0);
  });
});

describeInBrowser('a finished game', () => {
  test('is saved as a picture of its board, with words beside it', async () => {
    const { host: page, code } = await sharedLabyrinth();
    await push(page, 1);
    await expectStatus(page, 'Blue to move');
    await surrender(page);
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      button(page, 'Save as a picture').click(),
    ]);
    const { data, width } = PNG.sync.read(Buffer.concat(await (await download.createReadStream()).toArray()));
    const hasColour = (colour: string, isWhere: (x: number) => boolean) =>
      Array.from({ length: data.length / 4 }).some(
        (_, pixel) => isWhere(pixel % width) && data.toString('hex', 4 * pixel, 4 * pixel + 3) === colour,
      );
    expect([
      download.suggestedFilename(),
      hasColour('d5483c', (x) => x < 600),
      hasColour('f4ead6', (x) => x > 630),
    ]).toEqual([`duelhall-${code}-1.png`, true, true]);
  });
});
