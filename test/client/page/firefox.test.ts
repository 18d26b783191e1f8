import { expect, test } from 'vitest';
import {
  button,
  describeInBrowser,
  expectNoSidewaysScroll,
  expectText,
  openPerson,
} from '../../support/browser.js';
import { spawnServer } from '../../support/server.js';
import { cellsOn, choose, expectPly, expectStatus, joinAsBlue, push, surrender } from './rooms.js';

const NARROW = { viewport: { width: 400, height: 740 } };

describeInBrowser(
  'in Firefox',
  () => {
    test('two friends play the Labyrinth through a reload and a killed server, and review it', async () => {
      const server = await spawnServer();
      const host = await openPerson(server.url, { name: 'Ada' });
      expect(await host.evaluate(() => navigator.userAgent)).toContain('Firefox');
      await button(host, 'Play the Labyrinth').click();
      await button(host, 'Start the game').click();
      await push(host, 2);
      await expectPly(host, 2);
      const friend = await joinAsBlue(host.url(), NARROW);
      await push(host, 3);
      await friend.reload();
      await expectStatus(friend, 'Your turn');
      await server.kill();
      await expectText(friend.locator('.offline'), 'You are offline');
      await server.start();
      await expect.poll(() => friend.locator('.offline').textContent()).toBe('');
      await push(friend, 5);
      for (const page of [host, friend]) await expectPly(page, 4);
      expect(await cellsOn(host)).toBe(await cellsOn(friend));
      await expectNoSidewaysScroll(friend);
      await surrender(friend);
      await expectStatus(host, 'You win');
      await button(host, 'Review this game').click();
      await host.locator('.review svg').waitFor();
    });

    test('a duel plays to its end for a host and a projector', async () => {
      const server = await spawnServer();
      const host = await openPerson(server.url);
      await button(host, 'Host a duel').click();
      await choose(host, 'Blitz');
      const projector = await openPerson(`${host.url()}?view=projector`);
      await projector.locator('[data-phase=ready]').waitFor();
      await button(host, 'Start').click();
      for (const page of [host, projector]) await page.locator('[data-phase=finished]').waitFor();
      await button(host, 'Run it again').waitFor();
    });

    test('a pupil enters a club night, deploys, and is in the standings', async () => {
      const server = await spawnServer();
      const host = await openPerson(server.url);
      await button(host, 'Open a club night').click();
      await host.locator('main.room').waitFor();
      const pupil = await openPerson(host.url(), NARROW);
      await pupil.getByLabel('Your name', { exact: true }).fill('Zoë');
      await button(pupil, 'Enter').click();
      await button(host, 'Start deployment').click();
      await button(pupil, 'Ready').click();
      await choose(host, 'Blitz');
      for (const page of [host, pupil]) await expectText(page.locator('table'), 'Zoë');
      await expectNoSidewaysScroll(pupil);
    });
  },
  'Firefox',
);
