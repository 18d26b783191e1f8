import { expect, test } from 'vitest';
import { Person } from '../../../client/person.js';
import { describeInBrowser, INSECURE_HOST, openPerson } from '../../support/browser.js';
import { openHall } from '../../support/hall.js';
import { startService } from '../../support/service.js';

describeInBrowser('being the same person', () => {
  test('outlasts erased storage, on plain http under a path, until the device is signed out', async () => {
    const { url } = await startService({ path: '/games' });
    const home = `${url.replace('127.0.0.1', INSECURE_HOST)}/`;
    const page = await openPerson(home);
    const stored = (key: string) =>
      page.evaluate((key) => JSON.parse(localStorage.getItem(`duelhall:${key}`)), key).catch(() => null);
    const cookies = () => page.context().cookies();
    await expect.poll(cookies).toMatchObject([{ httpOnly: true, path: '/games/api/me' }]);
    const token = await stored('token');
    const room = await openHall(url, { token, name: 'Ada' }).create({ game: 'labyrinth', opponent: 'human' });

    await page.evaluate(() => localStorage.clear());
    await page.goto(`${home}r/${room}`);
    await page.locator('main.room').waitFor();
    expect([await stored('token'), await stored('name')]).toEqual([token, 'Ada']);
    await expect.poll(() => stored('visits')).toMatchObject([{ room, role: 'Host' }]);

    const first = new Person(url, token);
    const second = new Person(url, (await first.recover(await first.newRecovery())).token);
    await second.signOut((await first.profile()).person);
    await expect.poll(() => stored('visits')).toMatchObject([{ room, role: 'Watcher' }]);
    expect(await cookies()).toMatchObject([{ value: await stored('token') }]);
  });
});
