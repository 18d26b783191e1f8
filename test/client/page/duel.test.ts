import { expect, test } from 'vitest';
import { button, describeInBrowser, expectText, openPerson, PHONE } from '../../support/browser.js';
import { sampleRoster, sampleTranscript } from '../../support/samples.js';
import { startService } from '../../support/service.js';
import { choose, downloadedBy, expectPhase, expectStatus, hostDuel } from './rooms.js';

const commentaryOn = (page) => page.locator('.commentary li').allTextContents();

describeInBrowser('a duel', () => {
  test('runs two clicks from the home page, for two watchers too, and again with them kept', async () => {
    const server = await startService();
    const host = await openPerson(server.url);
    await button(host, 'Host a duel').click();
    await button(host, 'Start').click();
    await expectStatus(host, /Round \d/);
    await button(host, 'Pause').click();
    const watchers = [await openPerson(host.url()), await openPerson(host.url(), PHONE)];
    await expectText(host.locator('.watchers'), '2 watchers');
    for (const watcher of watchers) {
      await expectStatus(watcher, 'paused');
      expect(await button(watcher, /Resume|Step one round/).count()).toBe(0);
    }

    await choose(host, 'Blitz');
    await button(host, 'Resume').click();
    for (const page of [host, ...watchers]) await expectPhase(page, 'over');
    const [watcher] = watchers;
    const transcript = await downloadedBy(watcher, () =>
      watcher.getByRole('link', { name: 'Transcript' }).click(),
    );
    expect(transcript).toBe(sampleTranscript('game3'));
    expect(await commentaryOn(watcher)).toEqual(await commentaryOn(host));

    await button(host, 'Run it again').click();
    for (const page of watchers) await expectText(page.locator('[aria-current=page]'), '2 (latest)');
    await choose(watcher, 'Slytherin');
    await expectText(host.locator('.panel'), '1 prediction so far.');
  });

  test('stands still when paused, can be stopped, and is honest about predictions', async () => {
    const { host, link, followAsHost } = await hostDuel(sampleRoster('game3'), 20_000);
    const room = await followAsHost();
    await button(host, 'Start').click();
    const watcher = await openPerson(link, PHONE);
    const card = watcher.locator('.prediction');
    await expectText(card, 'Predictions closed when this tournament began.');
    await Promise.all(['step', 'start', 'pause'].map((type) => room.send({ type })));
    await expectStatus(watcher, 'Round 1, paused');
    // Justin moves last.
    await expectText(watcher.locator('.commentary'), 'Harry moves');
    expect((await commentaryOn(watcher)).join()).not.toContain('Justin');
    await host.reload();
    await expectStatus(host, 'Round 1, paused');
    await expect.poll(() => commentaryOn(host)).toEqual(await commentaryOn(watcher));
    await choose(host, 'Blitz');
    await button(host, 'Finish the round').click();
    await expectText(watcher.locator('.commentary'), 'Justin');
    await expectStatus(watcher, 'Round 1, paused');

    await button(host, 'Stop').click();
    await button(host, 'Stop and go back to the roster').click();
    await host.getByLabel('Bundled rosters').selectOption('Head to head');
    await room.until(({ play }) => play.roster.length === 2);
    await watcher.getByRole('link', { name: 'See how the last tournament ended' }).tap();
    await expectStatus(watcher, 'Stopped after round 1');
    await watcher.goto(link);
    await choose(watcher, 'Gryffindor');
    await expectText(card, 'You have predicted Gryffindor.');

    await watcher.context().setOffline(true);
    await watcher.getByRole('radio', { name: 'Slytherin' }).dispatchEvent('click');
    await expect.poll(() => watcher.getByRole('radio', { name: 'Slytherin' }).isDisabled()).toBe(true);
    expect(await watcher.getByRole('radio', { name: 'Slytherin' }).isChecked()).toBe(false);
    await watcher.goto('about:blank');
    await room.send({ type: 'set_speed', tickMs: 20 });
    await room.send({ type: 'start' });
    await room.until(({ play }) => play.phase === 'finished');
    await button(host, 'Run it again').click();
    await room.until(({ play }) => play.gameNumber === 3);
    await watcher.context().setOffline(false);
    await watcher.goto(link);
    await expectText(card, 'Your last prediction, Gryffindor, was right.');
  });

  test('tells a watcher whose prediction a stop has dropped', async () => {
    const { link, followAsHost } = await hostDuel(sampleRoster('game3'), 20_000);
    const watcher = await openPerson(link);
    await choose(watcher, 'Slytherin');
    await expectText(watcher.locator('.prediction'), 'You have predicted');
    const room = await followAsHost();
    for (const type of ['start', 'restart']) await room.send({ type });
    await expectText(watcher.locator('.prediction'), "so your prediction, Slytherin, doesn't count.");
  });

  test('steps a round at a time, shows a late joiner the present, and ends with the score', async () => {
    const { host, link } = await hostDuel('Ada G 10 6 5\nBram S 8 8 5\n', 1500);
    await button(host, 'Step one round').click();
    await expectStatus(host, 'Round 1, paused');
    await expectStatus(host, 'Ada wins, with 2 energy left.');

    const late = await openPerson(link, { reducedMotion: 'no-preference' });
    for (const page of [host, late]) await page.locator('.commentary').waitFor();
    // Read at once: the round is not played out again.
    expect(await commentaryOn(late)).toEqual(await commentaryOn(host));
    expect(await late.locator('.token.on_grid b').allTextContents()).toEqual(['2']);

    await choose(host, 'Blitz');
    await button(host, 'Resume').click();
    await expectText(late.locator('.curtain h2'), 'Gryffindor wins');
    expect(await late.locator('.bars b').allTextContents()).toEqual(['1', '0', '0', '0']);
    await expectText(late.locator('.results'), '1 duel, with 0 ties. 1 survivor, with 2 energy left.');
  });

  test('has the projector count duelers in play until the first point', async () => {
    const { host, link } = await hostDuel('Ada G 5 9 5\nBram S 5 9 1\nCleo S 5 9 2\n', 400);
    const figures = (await openPerson(`${link}?view=projector`)).locator('.points');
    await expectText(figures, '1 in play\n0 in play\n0 in play\n2 in play');
    await button(host, 'Step one round').click();
    await expectText(figures, '1 pt\n0 pts\n0 pts\n0 pts');
  });

  test('draws two stacks of 250 as two tokens, and sums their round up', async () => {
    const roster = `${'Ada G 5 4 5\n'.repeat(250)}${'Bram S 5 6 5\n'.repeat(250)}`;
    const { host } = await hostDuel(roster, 400);
    expect(await host.locator('.token:not(.under)').allTextContents()).toEqual(['×250', '×250']);
    await button(host, 'Step one round').click();
    await expectStatus(host, /62,?500 duels: 0 defeats and 62,?500 ties\./);
    await expectStatus(host, 'paused');
    await button(host, 'Show earlier commentary').waitFor();
    const latest = await commentaryOn(host);
    expect(latest.length).toBeLessThan(300);
    await button(host, 'Show earlier commentary').click();
    await button(host, 'Show later commentary').click();
    await expect.poll(() => commentaryOn(host)).toEqual(latest);
  });

  test('goes on without its host, who is host again on returning', async () => {
    const { host, link } = await hostDuel(sampleRoster('game1'), 400);
    const watcher = await openPerson(link);
    await button(host, 'Start').click();
    await expectStatus(watcher, /Round \d|wins/);
    await host.goto('about:blank');
    await expectText(watcher.locator('.people'), 'host, away');
    await expectPhase(watcher, 'over');
    expect(await button(watcher, /Run it again|Delete room/).count()).toBe(0);
    await host.goto(link);
    await button(host, 'Run it again').waitFor();
  });
});
