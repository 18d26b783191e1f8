import { expect, test } from 'vitest';
import ticTacToe from '../../../examples/tic-tac-toe/game.js';
import {
  button,
  describeInBrowser,
  expectAccessible,
  expectNoSidewaysScroll,
  expectText,
  openPerson,
  PHONE,
} from '../../support/browser.js';
import { example, readersProject } from '../../support/manual.js';
import { startService } from '../../support/service.js';

describeInBrowser('a game with a view of its own', () => {
  test("the manual's own game can be played in its view", async () => {
    const project = await readersProject();
    project.write('sticks.js', example("name: 'sticks'"));
    project.write('sticks-view.js', example('export default function view'));
    await project.serve('npx duelhall --game sticks.js');
    const page = await openPerson(project.url);
    await button(page, 'Play Sticks').click();
    await page.getByRole('radio', { name: 'Random' }).click();
    await button(page, 'Start the game').click();
    await expectText(page.locator('.game-sticks p'), '21 sticks');
    await button(page, 'Take 2').click();
    await expectText(page.locator('.game-sticks p'), /^1[678] sticks$/);
    const widths = await Promise.all(
      ['.game-sticks', '.game-board'].map(async (part) => (await page.locator(part).boundingBox()).width),
    );
    expect(widths[0]).toBe(widths[1]);
  });

  test("inside an app, the page goes by the app's name for a person", async () => {
    const service = await startService({ authenticate: () => ({ id: 7, name: '<b>Ann</b>' }) });
    const page = await openPerson(service.url);
    await expectText(page.locator('.own-name'), /^<b>Ann<\/b>$/);
    await expectText(page.locator('.hero p'), /^Play now, or host a game\.$/m);
  });

  test('has a card, the frame, resuming and a replay, and says why it will not open once it is not loaded', async () => {
    const service = await startService({ games: [ticTacToe], path: '/games' });
    const host = await openPerson(`${service.url}/`, { name: 'Ann' });
    await button(host, 'Play Tic-tac-toe').click();
    await button(host, 'Open the room').click();
    await expectText(host.locator('.status-line'), 'Waiting for players');
    await host.getByLabel('Room link').waitFor();
    const guest = await openPerson(host.url(), { ...PHONE, name: 'Ben' });
    await button(guest, 'Take a seat').click();
    await expectText(guest.locator('.status-line'), 'Ann to move');

    const cell = (page, number) => button(page, new RegExp(`^Cell ${number}:`));
    for (const [turn, number] of [1, 4, 2, 5, 3].entries()) {
      const page = [host, guest][turn % 2];
      if (turn === 3) await page.reload();
      await expectText(page.locator('.status-line'), 'Your turn');
      await cell(page, number).click();
      await expectText(cell(page, number), 'XO'[turn % 2]);
    }
    await expectText(host.locator('.status-line'), 'You win');
    await expectText(guest.locator('.status-line'), 'Ann wins');
    await expectAccessible(guest);
    await expectNoSidewaysScroll(guest);
    await button(guest, 'Back').click();
    await button(guest, 'Cell 3: empty').waitFor();
    await expectText(guest.locator('.status-line'), 'Move 4 of 5');
    await expectText(guest.locator('.seat').last(), /O, you\s*Ben/);
    await button(guest, 'To the end').click();
    await button(guest, 'Cell 3: X').waitFor();

    await button(host, 'Rematch').click();
    await host.reload();
    await expectText(host.locator('.prompts'), /You asked for a rematch/);
    await button(host, 'Back').click();
    await expectText(host.locator('.status-line'), 'Move 4 of 5');
    await button(guest, 'Accept').click();
    await expectText(host.locator('.status-line'), 'Ben to move');
    await expectText(guest.locator('.seat').first(), /X, you\s*Ben/);
    await button(host, 'Cell 1: empty').waitFor();

    await service.close();
    const without = await startService({ data: service.data });
    const later = await openPerson(`${without.url}/r/${host.url().split('/').at(-1)}`);
    await expectText(
      later.locator('main'),
      /won't open.*tic_tac_toe, a game that this server has not loaded/,
    );
    expect(await later.title()).not.toContain('Not found');
  });
});
