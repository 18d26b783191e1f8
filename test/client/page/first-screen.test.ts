import { expect, test } from 'vitest';
import { button, describeInBrowser, openPerson, PHONE } from '../../support/browser.js';
import { spawnServer } from '../../support/server.js';

async function bottomOf(locator) {
  const { y, height } = await locator.boundingBox();
  return y + height;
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
});
