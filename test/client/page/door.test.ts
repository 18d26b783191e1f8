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
import { openHall } from '../../support/hall.js';
import { choose, hostRoom } from './rooms.js';

const MARKUP = '<img src=x onerror=alert(1)>';

describeInBrowser('the host at the door', () => {
  test.each([
    { game: 'club', isIn: 'Ada, you are in', remove: 'Remove from the club' },
    { game: 'tournament', format: 'swiss', isIn: 'You are in.', remove: 'Remove' },
  ])(
    'approves a name, undoes a removal and gives a place back: $game',
    async ({ isIn, remove, ...request }) => {
      const { host, link } = await hostRoom({ ...request, naming: 'typed' }, { ...PHONE, name: 'Teacher' });
      await button(host, 'How people get their names').click();
      await choose(host, 'Approved by you');
      await expectText(host.getByRole('dialog'), 'Nobody else sees a name');
      await button(host, 'Close').click();

      const pupil = await openPerson(link, PHONE);
      const enterAs = async (name) => {
        await pupil.getByLabel('Your name', { exact: true }).fill(name);
        await button(pupil, 'Enter').click();
        await expectText(pupil.locator('main'), 'Wait to be let in');
      };
      await enterAs('Sh1t');
      await button(host, 'Sh1t looks rude').waitFor();
      expect(await pupil.evaluate(() => localStorage['duelhall:name'])).not.toContain('Sh1t');
      await enterAs(MARKUP);
      await button(host, MARKUP).waitFor();
      await expectAccessible(host);
      await expectNoSidewaysScroll(host);
      await button(host, `Turn away ${MARKUP}`).click();
      await expectText(pupil.locator('main'), 'turned that name down');
      await enterAs('Ada');
      await pupil.reload();
      await expectText(pupil.locator('main'), 'Wait to be let in');
      await button(host, 'Let in Ada').click();
      await expectText(pupil.locator('main'), isIn);

      await button(host, /^Ada/).click();
      await button(host, remove).click();
      await button(host, 'Yes, remove').click();
      await expectText(pupil.locator('main'), 'has removed you');
      await host.getByText('Removed (1)').click();
      await button(host, 'Undo the removal of Ada').click();
      await button(host, 'Let in').click();
      await expectText(pupil.locator('main'), isIn);

      await button(host, /^Ada/).click();
      await button(host, 'Give their place back').click();
      const { hash } = new URL(await host.getByLabel('Private link').inputValue());
      const newPhone = await openPerson(link + hash, PHONE);
      await expectText(newPhone.getByRole('dialog'), 'Carry on here as Ada?');
      await button(newPhone, 'Carry on here').click();
      await expectText(host.locator('.toasts'), 'Ada has their place back.');
      await expectText(newPhone.locator('main'), isIn);
    },
  );

  test('a generated name needs no typing, and the sliders keep to a twist', async () => {
    const { host, link } = await hostRoom({ game: 'club', naming: 'generated', twists: true });
    const pupil = await openPerson(link, PHONE);
    await button(pupil, 'Enter').click();
    await button(pupil, 'Change house').waitFor();
    expect(await button(pupil, /^Change your name/).count()).toBe(0);
    await button(host, 'Start deployment').click();
    for (const page of [host, pupil]) await expectText(page.locator('.twist'), 'more than 9 energy');
    await pupil.getByLabel('Energy of dueler 1').fill('0');
    await expect.poll(() => pupil.locator('.squad li > b').allTextContents()).toEqual(['2', '9', '9']);
    await button(pupil, 'Ready').click();
    await host.locator('[data-stage=tournament]').waitFor();
  });
});

describeInBrowser('the host', () => {
  async function enter({ server, code }, name: string) {
    const room = await openHall(server.url).join(code);
    await room.send({ type: 'enter', name });
    return room;
  }

  test('can remove an entrant who has withdrawn from a tournament', async () => {
    const hosted = await hostRoom({ game: 'tournament', format: 'swiss' });
    const pupil = await enter(hosted, 'Bram');
    await pupil.send({ type: 'withdraw' });
    await expectText(hosted.host.locator('main'), 'Withdrawn before playing');
    for (const name of ['Bram', 'Remove', 'Yes, remove']) await button(hosted.host, name).click();
    await pupil.until(({ play }) => play.entrants[0].status === 'removed');
  });

  test('is told that removing the last unready entrant reveals the plans', async () => {
    const hosted = await hostRoom({ game: 'club', squadSize: 1 });
    const [ready] = [await enter(hosted, 'Bram'), await enter(hosted, 'Cleo')];
    await button(hosted.host, 'Start deployment').click();
    await ready.until(({ play }) => play.stage === 'deployment');
    await ready.send({ type: 'deploy', squad: [{ energy: 20, lane: 4 }] });
    for (const name of [/^Cleo/, 'Remove from the club']) await button(hosted.host, name).click();
    await expectText(hosted.host.getByRole('dialog'), 'the plans are revealed at once');
  });
});
