import { expect, test } from 'vitest';
import { GRACE_MS } from '../../../shared/table/state.js';
import { button, describeInBrowser, expectText } from '../../support/browser.js';
import { expectPly, expectStatus, push, seatBlue, setHidden, startGame } from './rooms.js';

describeInBrowser('a vanished opponent', () => {
  test('is reported, and after the grace time loses the game or the seat', async () => {
    // A game for each choice, on servers whose clocks the test can move on.
    const games = await Promise.all([1, 2].map(() => startGame()));
    for (const { blue } of games) blue.leave();
    const [claimer, replacer] = games.map(({ host }) => host);
    await expectText(claimer.locator('.prompt'), /Your opponent has left.*in \d+ s/);
    expect(await button(claimer, 'Claim the win').count()).toBe(0);

    for (const { server, host } of games) {
      await expectText(host.locator('.prompt'), 'Your opponent has left');
      await server.skip(GRACE_MS);
      // Coming back to the tab is when the page asks for the server's time.
      await setHidden(host, false);
    }
    await button(claimer, 'Claim the win').click();
    await expectStatus(claimer, /You win.*Blue left the game/);
    await button(replacer, 'Give their seat to the computer').click();
    await button(replacer, 'Classic (random)').click();
    await push(replacer, 1);
    await expectPly(replacer, 2);
    const stranger = await seatBlue(games[1], 'Cleo').catch((error) => error);
    expect(stranger).toMatchObject({ code: 'forbidden' });
  });
});
