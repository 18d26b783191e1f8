import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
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
import { projectPath, sampleRoster } from '../../support/samples.js';
import { spawnServer } from '../../support/server.js';
import { choose, hostLabyrinth, pushAt, seatBlue } from './rooms.js';

const SECRET = 'a-secret-for-the-operator';
const MARKUP = '<img src=x onerror=alert(1)>';

describeInBrowser('a server on the internet', () => {
  test('a report reaches the operator, who blocks its maker and deletes the room', async () => {
    const start = () => spawnServer({ flags: ['--operator-secret', SECRET] });
    const { server, code, host } = await hostLabyrinth({ listed: true }, { start, name: MARKUP });
    await button(host, 'Report').click();
    await choose(host, 'A rude name');
    await host.getByLabel('Anything to add').fill(MARKUP);
    await button(host, 'Send the report').click();
    await expectText(host.locator('.toasts'), 'with the operator');

    const page = await openPerson(`${server.url}/operator`, PHONE);
    for (const secret of ['wrong', SECRET]) {
      await page.getByLabel("The operator's secret").fill(secret);
      await button(page, 'Sign in').click();
      if (secret === 'wrong') await expectText(page.locator('.toasts'), "not the operator's secret");
    }
    await expectText(page.locator('.rows').first(), new RegExp(`${code}A rude name.*<img src=x`));
    await expectAccessible(page);
    await expectNoSidewaysScroll(page);

    await button(page, `Block ${MARKUP}`).click();
    await button(page.getByRole('dialog'), 'Block').click();
    await expectText(host.locator('main'), 'has blocked you');
    await button(page, 'Lift').click();
    await button(host, 'Report').waitFor();
    await page.getByLabel('Select all').check();
    await button(page, 'Delete').click();
    await button(page, 'Delete for everybody').click();
    await expectText(page.locator('.rows').last(), new RegExp(`Deleted${code}.*Blocked`));
    expect((await fetch(`${server.url}/api/rooms/${code}`)).status).toBe(404);
  });

  test('the password for hosts is asked until it is right, and then remembered', async () => {
    const server = await spawnServer({ flags: ['--host-password', 'open sesame', '--lobby', 'off'] });
    const page = await openPerson(server.url);
    const host = () => button(page, /^Host a duel/).click();
    await host();
    for (const password of ['wrong', 'open sesame']) {
      await page.getByLabel('Password', { exact: true }).fill(password);
      await button(page, 'Continue').click();
      if (password === 'wrong') await expectText(page.getByRole('alert'), 'not the password');
    }
    await button(page, 'Delete room').waitFor();
    expect(await page.getByText(/^(List this room|Report)/).count()).toBe(0);
    await page.goto(server.url);
    await host();
    await page.waitForURL(/\/r\//);
  });

  test("another site frames a live game, in which even the host's browser is nobody", async () => {
    const hosted = await hostLabyrinth();
    const { host, server } = hosted;
    await seatBlue(hosted);
    await button(host, 'Copy embed code').click();
    const html = (await host.getByLabel('Embed code').inputValue()).replace(
      /http:[^"]*\/r\//,
      `${server.url}/r/`,
    );
    const site = createServer((_request, response) =>
      response.setHeader('Content-Type', 'text/html').end(html),
    );
    await once(site.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => void site.close());

    const context = await host
      .context()
      .browser()
      .newContext({ storageState: await host.context().storageState() });
    onTestFinished(() => context.close());
    const blog = await context.newPage();
    await blog.goto(`http://127.0.0.1:${site.address().port}`);
    const frame = blog.frameLocator('iframe');
    await pushAt(await hosted.followAsHost(), 0, 3);
    await frame.locator('[data-ply="1"]').waitFor();
    expect(await frame.locator('.seat.red').textContent()).not.toContain('you');
    expect(await frame.getByRole('button').count()).toBe(0);
  });

  test('every kind of room has an embedded view with no controls', async () => {
    const server = await spawnServer({ flags: ['--game', projectPath('examples/tic-tac-toe/game.js')] });
    const hall = openHall(server.url);
    const page = await openPerson(server.url, { viewport: { width: 640, height: 360 } });
    for (const request of [
      { game: 'duel', roster: sampleRoster('game1') },
      { game: 'club' },
      { game: 'tournament', format: 'swiss' },
      { game: 'tic_tac_toe' },
    ]) {
      await page.goto(`${server.url}/r/${await hall.create(request)}?view=embed`);
      await page.locator('.embed main').waitFor();
      expect(await page.getByRole('button', { disabled: false }).count(), request.game).toBe(0);
      await expectNoSidewaysScroll(page);
    }
  });
});
