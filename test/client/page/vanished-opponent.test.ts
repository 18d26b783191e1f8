import { expect, test } from 'vitest';
import { GRACE_MS } from '../../../shared/games/labyrinth/room/state.js';
import { button, describeInBrowser, expectText } from '../../support/browser.js';
import { expectPly, expectStatus, push, seatBlue, startGame } from './rooms.js';

describeInBrowser('a vanished opponent', () => {
  test('is reported, and after the grace time loses the game or the seat', async () => {
    // Two games, so that one wait serves both choices.
    const games = await Promise.all([startGame(), startGame()]);
    for (const { blue } of games) blue.leave();
    const [claimer, replacer] = games.map(({ host }) => host);
    await expectText(claimer.locator('.prompt'), /Your opponent has left.*in \d+ s/);
    expect(await button(claimer, 'Claim the win').count()).toBe(0);

    await button(claimer, 'Claim the win').click({ timeout: 2 * GRACE_MS });
    await expectStatus(claimer, /You win.*Blue left the game/);
    await button(replacer, 'Give their seat to the computer').click();
    await button(replacer, 'Random').click();
    await push(replacer, 1);
    await expectPly(replacer, 2);
    const stranger = await seatBlue(games[1], 'Cleo').catch((error) => error);
    expect(stranger).toMatchObject({ code: 'forbidden' });
  });
});
