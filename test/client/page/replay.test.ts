import { expect, test } from 'vitest';
import { button, describeInBrowser, expectText, openPerson } from '../../support/browser.js';
import { cellsOn, expectPly, expectStatus, RED_WINS, startGame } from './rooms.js';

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
    await page.getByRole('link', { name: '2 (latest)' }).click();
    await expectText(page.locator('.seat.red'), 'Bram');
    await expectPly(page, 0);
  });

  test('lets a player look back mid-game, until the game moves on or ends', async () => {
    const { host, blue, play } = await startGame();
    await play(1, 2, 3, 4);
    await expectPly(host, 4);
    await listedMove(host, 2).click();
    await host.keyboard.press('ArrowLeft');
    await expectPly(host, 1);
    expect.soft(await host.locator('.moves :focus').getAttribute('aria-current')).toBe('true');
    await blue.send({ type: 'surrender' });
    await expectStatus(host, 'You win');
  });

  test('has a review, only after the end, that marks the losing move and shows a better one', async () => {
    const { host, play } = await startGame();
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
    await expectStatus(host, /Better was the .* in column \d/);
    expect(await host.locator('.lane-mark.better').count()).toBe(1);
  });
});
