import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { Person } from '../../../client/person.js';
import {
  button,
  describeInBrowser,
  expectAccessible,
  expectText,
  INSECURE_HOST,
  openPerson,
  PHONE,
} from '../../support/browser.js';
import { openHall } from '../../support/hall.js';
import { startService } from '../../support/service.js';
import { push, surrender } from './rooms.js';

const storedIn = (page, key: string) =>
  page.evaluate((key) => JSON.parse(localStorage.getItem(`duelhall:${key}`)), key).catch(() => undefined);
const dialogOf = (page) => page.getByRole('dialog');

async function linkShownBy(page) {
  const link = await dialogOf(page).getByRole('textbox').inputValue();
  await button(page, 'Close').click();
  return link;
}

async function loseAGame(page, url: string) {
  await page.goto(url);
  await button(page, /^Play the computer/).click();
  await push(page, 1);
  await surrender(page);
  await page.getByRole('link', { name: 'New game' }).waitFor();
}

describeInBrowser('being the same person', () => {
  test('a name that no room has seen outlasts erased storage', async () => {
    const { url } = await startService();
    const page = await openPerson(url, { name: 'Before' });
    await button(page, /Before/).click();
    await dialogOf(page).getByRole('textbox').fill('Zoë');
    const sent = page.waitForResponse(/me\/name/);
    await page.keyboard.press('Enter');
    await sent;
    await page.evaluate(() => localStorage.clear());
    await page.reload();
    await expect.poll(() => storedIn(page, 'name')).toBe('Zoë');
  });

  test("one's own page opens behind a proxy's Basic login", async () => {
    const { url } = await startService();
    const expected = `Basic ${btoa('class:secret')}`;
    const proxy = createServer((incoming, answer) => {
      if (incoming.headers.authorization !== expected)
        return answer.writeHead(401, { 'WWW-Authenticate': 'Basic' }).end();
      const { method, headers } = incoming;
      const onward = request(url + incoming.url, { method, headers }, (given) =>
        given.pipe(answer.writeHead(given.statusCode, given.headers)),
      );
      return incoming.pipe(onward.on('error', () => answer.destroy()));
    });
    await once(proxy.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => void proxy.close().closeAllConnections());
    const httpCredentials = { username: 'class', password: 'secret' };
    const page = await openPerson(`http://127.0.0.1:${proxy.address().port}/me`, { httpCredentials });
    await page.locator('.own-record .identity').waitFor();
  });

  test('outlasts erased storage, on plain http under a path, until the device is signed out', async () => {
    const { url } = await startService({ path: '/games' });
    const home = `${url.replace('127.0.0.1', INSECURE_HOST)}/`;
    const page = await openPerson(home);
    const stored = (key: string) => storedIn(page, key);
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
    await expectText(dialogOf(page), 'This device was signed out');
    await button(page, 'Go on as a new person').click();
    expect(await dialogOf(page).count()).toBe(0);
  });

  test('a recovery link brings the record and the streak to another device, and back to one signed out', async () => {
    const service = await startService();
    const url = service.url.replace('127.0.0.1', INSECURE_HOST);
    const laptop = await openPerson(url, { name: 'Ada' });
    await loseAGame(laptop, url);
    const ada = new Person(service.url, await storedIn(laptop, 'token'));
    const { day } = await service.json('/api/puzzles/daily');
    await ada.addProgress({ 'puzzles.solved': [day - 1, day], 'puzzles.run': 7 });
    await laptop.getByRole('link', { name: 'Your page' }).click();
    await button(laptop, 'Make a recovery link').click();
    await laptop.getByRole('img', { name: 'QR code' }).waitFor();
    const replaced = await linkShownBy(laptop);
    await button(laptop, 'Replace the link').click();
    await button(dialogOf(laptop), 'Make a recovery link').click();
    const link = await linkShownBy(laptop);
    await button(laptop, 'Show the link').waitFor();
    await laptop.reload();
    await button(laptop, 'Show the link').click();
    expect(await linkShownBy(laptop)).toBe(link);
    await laptop.goto(link);
    await expectText(dialogOf(laptop), 'that person already');
    await button(laptop, 'Close').click();

    const phone = await openPerson(replaced, PHONE);
    await button(phone, 'Use the link').tap();
    await expectText(phone.getByRole('alert'), 'has been replaced');
    expect(await dialogOf(phone).textContent()).not.toContain('not merged');
    await loseAGame(phone, url);
    await phone.goto(link);
    await expectText(dialogOf(phone), 'records are not merged');
    await expectAccessible(phone);
    await button(phone, 'Use the link').tap();
    await expectText(phone.locator('.figures dd'), '2\n7');
    await expectText(phone.locator('.own-name'), 'Ada');
    expect(phone.url()).toBe(`${url}/me`);
    await phone.goto(link);
    await button(phone, 'Use the link').tap();
    await expectText(dialogOf(phone), 'that person already');
    await button(phone, 'Close').tap();
    expect((await ada.devices()).devices).toHaveLength(2);

    // The laptop is shut meanwhile, and first hears of it on opening the new link.
    await laptop.goto('about:blank');
    await phone.reload();
    await button(phone.locator('.devices li').first(), 'Sign out').tap();
    await button(dialogOf(phone), 'Sign out').tap();
    await button(phone, 'Make a recovery link').tap();
    await laptop.goto(await linkShownBy(phone));
    await button(laptop, 'Use the link').click();
    await expectText(laptop.locator('.finished'), /computer \(easy\).*Lost/);
    expect(await dialogOf(laptop).count()).toBe(0);
  });

  test('"Forget me" leaves nothing in any tab, and can be declined', async () => {
    const { url } = await startService();
    const page = await openPerson(`${url}/learn`);
    await button(page, /^Change your name/).click();
    await page.getByLabel('Name', { exact: true }).fill('Ada');
    await button(page, 'Save').click();
    await loseAGame(page, url);
    const tab = await page.context().newPage();
    await tab.goto(url);
    await expectText(tab.locator('.room-list'), 'Lost');
    await page.goto(`${url}/me`);
    await button(page, 'Forget me').click();
    await button(page, 'Cancel').click();
    await expectText(page.locator('.finished'), 'Lost');

    await button(page, 'Forget me').click();
    await button(page, 'Erase for good').click();
    await page.getByText('Each game that you finish').waitFor();
    await tab.getByText('New? Take the lesson').waitFor();
    await expect.poll(() => tab.locator('.own-name').textContent()).not.toContain('Ada');
    expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toMatch(/Ada|visits|lesson/);
  });

  test('is left to an app that has its own login', async () => {
    const { url } = await startService({ authenticate: () => ({ id: 7, name: 'Ann' }) });
    const page = await openPerson(url);
    await loseAGame(page, url);
    await page.goto(`${url}/me#recover=${'a'.repeat(32)}`);
    await expectText(page.locator('.finished'), 'Lost');
    expect(await page.locator('main').textContent()).not.toMatch(/recovery|Devices|Forget/i);
  });
});
