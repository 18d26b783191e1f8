import { expect, test } from 'vitest';
import { networkUrls } from '../../../server/guards/addresses.js';
import {
  button,
  describeInBrowser,
  expectText,
  INSECURE_HOST,
  openPerson,
  PHONE,
} from '../../support/browser.js';
import { spawnServer } from '../../support/server.js';
import { startService } from '../../support/service.js';
import { expectPly, expectStatus, hostLabyrinth, push, seatBlue } from './rooms.js';

const MARKUP = '<img src=x onerror=alert(1)>';
const roomLinkOn = (page) => page.getByLabel('Room link').inputValue();

describeInBrowser('sharing a room', () => {
  test("from localhost gives the machine's network address, if it has one", async () => {
    const server = await spawnServer({ flags: ['--host', '0.0.0.0'] });
    const port = Number(new URL(server.url).port);
    const host = await openPerson(`http://localhost:${port}`);
    await button(host, 'Host a duel').click();
    const [networkUrl] = networkUrls({ address: '0.0.0.0', family: 'IPv4', port });
    expect(new URL(await roomLinkOn(host)).origin).toBe(networkUrl ?? `http://localhost:${port}`);
    await expect.poll(() => host.locator('.invite .qr').count()).toBe(networkUrl ? 1 : 0);
  });

  test('says what to do when others can reach no address, and a private link moves the seat once', async () => {
    const { host, link, server } = await hostLabyrinth({ opponent: 'random' });
    await expectText(host.locator('.invite .notice'), /only on this computer.*--public-url/s);
    expect(await host.locator('.invite .qr').count()).toBe(0);
    await button(host, 'Move to another device').click();
    const privateLink = await host.getByLabel('Private link').inputValue();
    await host.reload();
    await button(host, 'Move to another device').click();
    expect(await host.getByLabel('Private link').inputValue()).toBe(privateLink);

    const phone = await openPerson(server.url, PHONE);
    await phone.getByLabel('Room code').fill(privateLink);
    await button(phone, 'Join').tap();
    await button(phone, 'Carry on here').waitFor();
    expect(phone.url()).toBe(link);
    await button(phone, 'Carry on here').tap();
    await expectText(host.locator('#app > .toasts'), 'You have moved to another device.');
    await expectStatus(host, 'Red to move');
    await expectStatus(phone, 'Your turn');
    await host.getByRole('dialog').waitFor({ state: 'detached' });

    const third = await openPerson(privateLink);
    await expectText(third.getByRole('dialog'), 'This link no longer works');
    expect(await button(third, 'Carry on here').count()).toBe(0);
    expect(await third.locator('.lanes').count()).toBe(0);
  });

  test('by code forgives case and spaces, and the receiver is a new person', async () => {
    const { server, code, host } = await hostLabyrinth();
    const guest = await openPerson(server.url);
    await guest.getByLabel('Room code').fill('AAAAAA');
    await button(guest, 'Join').click();
    await expectText(guest.getByRole('alert'), 'There is no room AAAAAA');
    await guest.getByLabel('Room code').fill(`  ${code.toLowerCase()} `);
    await button(guest, 'Join').click();
    await button(guest, 'Play as Blue').waitFor();
    expect(guest.url()).toBe(host.url());
    expect(await guest.locator('.seats').textContent()).not.toContain('you');
    expect((await guest.goto(`${host.url()}%`)).status()).toBe(400);
    await expectText(guest.getByRole('heading'), 'No room here');
    await guest.goto(server.url);
    await expectText(guest.locator('.room-list'), `${code} · Watcher`);
  });

  test('works over plain http, where the page is not a secure context', async () => {
    const url = (await startService()).url.replace('127.0.0.1', INSECURE_HOST);
    const host = await openPerson(url);
    expect(
      await host.evaluate(() => [isSecureContext, 'clipboard' in navigator, 'randomUUID' in crypto]),
    ).toEqual([false, false, false]);
    await button(host, 'Play the Labyrinth').click();
    await button(host, 'Start the game').click();
    await push(host, 2);
    await expectPly(host, 2);
    await button(host, 'Copy').click();
    await button(host, 'Move to another device').click();
    expect(await host.getByLabel('Private link').inputValue()).toContain(`${host.url()}#pass=`);
    await host.keyboard.press('Escape');
    await button(host, /^Change your name/).click();
    await host.keyboard.press('ControlOrMeta+V');
    expect(await host.getByLabel('Name', { exact: true }).inputValue()).toBe(host.url().slice(0, 40));
  });

  test('on the home page is live, and shows a name that is markup as text', async () => {
    const game = await hostLabyrinth({}, { name: MARKUP });
    const visitor = await openPerson(game.server.url);
    const openRooms = visitor.locator('.room-list', { hasText: 'Open rooms' });
    await button(visitor, 'Host a duel').waitFor();
    expect(await openRooms.count()).toBe(0);
    await game.host.getByLabel('List this room').click();
    await expectText(openRooms, MARKUP);
    await expectText(openRooms, /Join$/);
    await seatBlue(game);
    await expectText(openRooms, /Watch$/);
    await openRooms.getByRole('link').click();
    await expectText(visitor.locator('.seat.red'), MARKUP);
    expect(await visitor.title()).toContain(MARKUP);
    expect(await visitor.locator('img[src=x]').count()).toBe(0);
  });
});
