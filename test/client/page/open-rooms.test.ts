import { expect, test } from 'vitest';
import { button, describeInBrowser, expectText, openPerson } from '../../support/browser.js';
import { expectStatus, hostLabyrinth, playOf, seatBlue } from './rooms.js';

/** A listed room, and its Join link on a visitor's home page. */
async function listedRoom(request = {}) {
  const game = await hostLabyrinth(request);
  await game.host.getByLabel('List this room').click();
  const visitor = await openPerson(game.server.url, { name: 'Cleo' });
  const join = visitor.getByRole('link', { name: /Join$/ });
  await join.waitFor();
  return { game, visitor, join };
}

describeInBrowser('Join, in the list of open rooms,', () => {
  test.each(['human', 'random'])('takes the seat, and leaves the plain link: %s', async (opponent) => {
    const { game, visitor, join } = await listedRoom({ opponent });
    await join.click();
    await expectText(visitor.locator('.seat.blue'), 'Blue, you');
    await expectText(game.host.locator('.seat.blue'), 'Cleo');
    expect(visitor.url()).toBe(game.link);
  });

  test('says so if the seat has gone, and watches', async () => {
    const { game, visitor, join } = await listedRoom();
    // The list is live, so the seat has to go while the room's page is on its way.
    await visitor.route(game.link, async (route) => {
      await seatBlue(game);
      await route.continue();
    });
    await join.click();
    await expectText(visitor.locator('.toasts'), 'No seat is free any more, so you are watching.');
    await expectStatus(visitor, 'Red to move');
  });

  test('is not what a shared link does', async () => {
    const { game, visitor } = await listedRoom();
    await visitor.goto(game.link);
    await button(visitor, 'Good luck').click();
    await expectText(game.host.locator('.bubbles'), 'Good luck');
    expect((await playOf(game)).seats.blue.kind).toBe('open');
  });
});
