import { expect, test } from 'vitest';
import { button, describeInBrowser, expectText, openPerson } from '../../support/browser.js';
import { startService } from '../../support/service.js';
import {
  expectPly,
  expectStatus,
  hostLabyrinth,
  push,
  pushAt,
  RED_WINS,
  seatBlue,
  startGame,
} from './rooms.js';

async function tabTo(target) {
  await target.waitFor();
  for (let presses = 0; presses < 60; presses++) {
    if (await target.evaluate((element) => element === document.activeElement)) return;
    await target.page().keyboard.press('Tab');
  }
  throw new Error(`Tab never reached ${target}`);
}

async function pressByKeyboard(target) {
  await tabTo(target);
  await target.page().keyboard.press('Enter');
}

/** Collects the live region's text at each change, as a screen reader says all of it each time. */
async function listenTo(page) {
  await page.locator('.status-line').evaluate((region) => {
    window.spoken = [];
    const listen = () => spoken.push(region.textContent);
    new MutationObserver(listen).observe(region, { subtree: true, childList: true, characterData: true });
  });
  expect(await page.locator('.status-line').getAttribute('role')).toBe('status');
  return () => page.evaluate(() => spoken.splice(0));
}

describeInBrowser('without a pointer or a screen', () => {
  test('a whole game is played by keyboard, from the home page to the rematch', async () => {
    const server = await startService();
    const page = await openPerson(server.url);
    const { keyboard } = page;
    await pressByKeyboard(button(page, 'Play the Labyrinth'));
    await tabTo(page.getByRole('radio', { name: 'Easy' }));
    await keyboard.press('ArrowLeft');
    await keyboard.press('ArrowLeft');
    await pressByKeyboard(button(page, 'Open the room'));
    await page.locator('main.room').waitFor();
    const blue = await seatBlue({ server, code: page.url().split('/').at(-1) });

    // Column 6 of the default board lacks five tiles, and Blue only pushes into a lock.
    for (let ply = 0; ply < 9; ply += 2) {
      await expectPly(page, ply);
      await expectStatus(page, 'Your turn');
      for (const key of ply === 0 ? ['+', '5', 'ArrowRight', 'Enter'] : ['|', 'Enter'])
        await keyboard.press(key);
      if (ply < 8) await pushAt(blue, ply + 1, 3);
    }
    await expectStatus(page, 'Red wins with a path in column 6.');
    expect(blue.state.play.moves[0]).toMatchObject({ lane: 6, tile: '+' });
    expect.soft(await page.evaluate(() => document.activeElement.tagName)).not.toBe('BODY');
    await pressByKeyboard(button(page, 'Rematch'));
    await blue.until(({ play }) => play.offer?.offer === 'rematch');
  });

  test("one's own move and the computer's quick reply are each spoken once", async () => {
    const { host } = await hostLabyrinth({ opponent: 'random' });
    const takeSpoken = await listenTo(host);
    await push(host, 3);
    await expectPly(host, 2);
    expect(await takeSpoken()).toEqual([
      expect.stringMatching(/^Blue to move\. Red pushed an upright tile into column 3\.$/),
      expect.stringMatching(/^Your turn\. Blue pushed an? \w+ tile into row \d\.$/),
    ]);
  });

  test('the final move is spoken with the result', async () => {
    const { host, play } = await startGame();
    await play(...RED_WINS.slice(0, -1));
    await expectPly(host, 12);
    const takeSpoken = await listenTo(host);
    await push(host, 7);
    await expectStatus(host, 'You win');
    expect(await takeSpoken()).toEqual([
      'You win. Congratulations! Red pushed an upright tile into column 7. Red wins with a path in column 7.',
    ]);
  });

  test('a new opponent and a takeback are told', async () => {
    const game = await hostLabyrinth({ opponent: 'random' });
    const news = game.host.locator('.toasts[role=status]');
    await push(game.host, 3);
    await expectPly(game.host, 2);
    await button(game.host, 'Take back').click();
    await expectText(news, '2 moves were taken back.');
    await seatBlue(game);
    await expectText(news, 'Bram now plays Blue.');
  });
});
