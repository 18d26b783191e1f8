import { expect, test } from 'vitest';
import { button, describeInBrowser, openPerson, PHONE } from '../../support/browser.js';
import { sampleRoster } from '../../support/samples.js';
import { spawnServer } from '../../support/server.js';
import { hostDuel, hostLabyrinth, hostRoom, seatBlue } from './rooms.js';

async function bottomOf(locator) {
  const { y, height } = await locator.boundingBox();
  return y + height;
}

async function expectBackAtTop(page, change: () => Promise<unknown>) {
  const scrolled = () => page.evaluate(() => scrollY);
  await button(page, 'Delete room').scrollIntoViewIfNeeded();
  expect(await scrolled()).toBeGreaterThan(0);
  await change();
  await expect.poll(scrolled).toBe(0);
}

describeInBrowser("a phone's first screen", () => {
  test('holds the whole setup form, and then the whole invitation', async () => {
    const server = await spawnServer({ flags: ['--public-url', 'http://hall.example'] });
    const page = await openPerson(server.url, PHONE);
    await button(page, 'Play the Labyrinth').tap();
    await page.getByRole('radio', { name: 'A friend' }).tap();
    await page.getByRole('radio', { name: '3+2' }).tap();
    const dialog = page.getByRole('dialog');
    expect(await dialog.evaluate(({ scrollHeight, clientHeight }) => scrollHeight - clientHeight)).toBe(0);

    await button(page, 'Open the room').tap();
    await page.getByRole('img', { name: 'QR code' }).waitFor();
    expect(await bottomOf(button(page, 'Copy'))).toBeLessThan(PHONE.viewport.height);
    expect(await page.locator('.tray').count()).toBe(0);
  });

  test('comes back when a club night deploys, and at its reveal', async () => {
    const { host, followAsHost } = await hostRoom({ game: 'club', twists: false }, PHONE);
    const room = await followAsHost();
    await room.send({ type: 'enter', name: 'Ada' });
    await expectBackAtTop(host, () => room.send({ type: 'open_deployment' }));
    await expectBackAtTop(host, () => room.send({ type: 'reveal' }));
  });

  test('comes back when a duel starts', async () => {
    const { host, followAsHost } = await hostDuel(sampleRoster('game3'), 60_000, PHONE);
    await expectBackAtTop(host, async () => (await followAsHost()).send({ type: 'start' }));
  });

  test('comes back when an opponent sits down', async () => {
    const game = await hostLabyrinth({}, PHONE);
    await expectBackAtTop(game.host, () => seatBlue(game));
  });
});
