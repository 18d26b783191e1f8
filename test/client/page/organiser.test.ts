import { expect, test } from 'vitest';
import {
  button,
  describeInBrowser,
  expectAccessible,
  expectNoSidewaysScroll,
  expectText,
  openPerson,
  PHONE,
} from '../../support/browser.js';
import { startService } from '../../support/service.js';
import { choose, downloadedBy, hostRoom } from './rooms.js';

const MARKUP = '<img src=x onerror=alert(1)>';

async function hostWithComputers(request, count) {
  const hosted = await hostRoom({ game: 'tournament', ...request }, { start: startService, ...PHONE });
  const room = await hosted.followAsHost();
  for (const name of ['Ann', 'Bo', 'Cy', 'Di'].slice(0, count))
    await room.send({ type: 'add_computer', level: 'random', name });
  return { ...hosted, room };
}

describeInBrowser("an organiser's tools", () => {
  test("a title and a time reach the page, the tab, the preview and a calendar, in the reader's zone", async () => {
    const { url } = await startService();
    const host = await openPerson(url, { timezoneId: 'Europe/Berlin', ...PHONE });
    await button(host, 'Host a tournament').click();
    await host.getByLabel('Title').fill(MARKUP);
    await host.getByLabel('Start by itself').fill('2099-01-05T16:00');
    await host.locator('dialog').getByText('More settings').click();
    await host.locator('dialog').getByLabel(/list/i).check();
    await button(host, 'Open entry').click();
    await expectText(host.locator('.event-title'), MARKUP);
    await expect.poll(() => host.title()).toBe(MARKUP);
    expect(await (await fetch(host.url())).text()).toMatch(/og:title" content="&[^"<]+img src=x/);
    const reader = await openPerson(host.url(), { timezoneId: 'America/New_York', ...PHONE });
    await expectText(reader.locator('.start-time'), /10:00.*Starts in/);
    const file = await downloadedBy(reader, () => button(reader, 'Add to calendar').click());
    expect(file).toContain('DTSTART:20990105T150000Z');
    await expectNoSidewaysScroll(reader);
    await reader.goto(url);
    await expectText(reader.locator('.room-list strong bdi'), MARKUP);
  });

  test('the host seeds by tapping names', async () => {
    const { host, room } = await hostWithComputers({ format: 'knockout' }, 3);
    await button(host, 'Seeding').click();
    for (const name of [/Cy/, /Ann/]) await button(host.locator('.seeding'), name).click();
    await expectAccessible(host);
    await button(host, 'Save the order').click();
    expect((await room.until(({ play }) => play.seeds)).play.seeds).toEqual([3, 1]);
  });

  test('a latecomer to a rolling tournament is taken to a board', async () => {
    const { host, link, room } = await hostWithComputers(
      { format: 'rolling', durationMs: 600_000, breakMs: 0 },
      3,
    );
    await room.send({ type: 'start' });
    await expectText(host.locator('.next-round'), /Time left/);
    await host.locator('.wall li').first().waitFor();
    const late = await openPerson(link, { name: 'Pia', ...PHONE });
    await button(late, 'Enter').click();
    await expectText(late.locator('main.room'), /Pia/);
  });

  test('the dialog sets a length, finals and third place', async () => {
    const { url } = await startService();
    const host = await openPerson(url, PHONE);
    await button(host, 'Host a tournament').click();
    await choose(host, 'Rolling');
    await host.locator('dialog').getByText('More settings').click();
    await choose(host, '4');
    await host.getByText('Play for third place').click();
    await expectNoSidewaysScroll(host);
    await button(host, 'Open entry').click();
    await host.locator('main.contest').waitFor();
    const { state } = await (await fetch(`${host.url().replace('/r/', '/api/rooms/')}/state`)).json();
    expect(state.play).toMatchObject({
      format: 'rolling',
      durationMs: 1_800_000,
      finals: 4,
      thirdPlace: true,
    });
  });
});
