import { expect, test } from 'vitest';
import { newSecret } from '../../../client/link.js';
import { Records } from '../../../server/store/people/records.js';
import {
  button,
  describeInBrowser,
  expectAccessible,
  expectNoSidewaysScroll,
  expectText,
  openPerson,
  PHONE,
} from '../../support/browser.js';
import { openHall } from '../../support/hall.js';
import { startService } from '../../support/service.js';
import { expectStatus, playOf } from './rooms.js';

describeInBrowser("one's own page", () => {
  test('pages through every game, climbs the ladder, and needs nothing but the token', async () => {
    const service = await startService({ path: '/games' });
    const token = newSecret();
    const hall = openHall(service.url, { token });
    const room = await hall.join(await hall.create({ game: 'labyrinth', opponent: 'human' }), 'labyrinth');
    const rival = await openHall(service.url, { name: 'W'.repeat(40) }).join(room.code, 'labyrinth');
    await rival.send({ type: 'sit', side: 'blue' });
    for (let game = 1; game <= 11; game++) {
      await (game === 1 ? rival : room).send({ type: 'surrender' });
      await room.send({ type: 'offer', offer: 'rematch' });
      await rival.send({ type: 'accept', offer: 'rematch' });
    }
    await new Records(service.store.sql).addFeat(room.you, {
      game: 'labyrinth',
      feat: 'easy:cloister',
      at: 1,
    });

    const prepare = (page) =>
      page.addInitScript((json) => localStorage.setItem('duelhall:token', json), JSON.stringify(token));
    const page = await openPerson(`${service.url}/`, { ...PHONE, prepare });
    await button(page, 'Play the computer Easy on Pinwheel').waitFor();
    await expectText(page.locator('.room-list li'), /^Against W+Cloister.*Their turn $/);

    await page.route('**/api/me/games*', (route) => route.abort(), { times: 1 });
    await page.getByRole('link', { name: 'All your games' }).tap();
    await button(page, 'Try again').tap();
    const rows = page.locator('.finished li');
    await expect.poll(() => rows.count()).toBe(10);
    await button(page, 'Show older games').tap();
    await expect.poll(() => rows.count()).toBe(11);
    await button(page, 'Forget me').waitFor();
    await expectAccessible(page);
    await expectNoSidewaysScroll(page);
    await rows.filter({ hasText: 'Won' }).getByRole('link').tap();
    await expectStatus(page, 'You win');

    await page.goBack();
    await button(page, 'Beaten: Easy on Cloister').waitFor();
    await button(page, 'Play: Medium on Vault').tap();
    await expectText(page.locator('.seat.blue'), 'medium');
    expect((await playOf({ server: service, code: page.url().slice(-6) })).start.cells).toMatch(
      /^X\+ {2}X X/,
    );
  });
});
