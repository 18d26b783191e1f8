import { expect, test } from 'vitest';
import { puzzleNumbered } from '../../../games/labyrinth/puzzles/collection.js';
import { onlySolution } from '../../../games/labyrinth/puzzles/proofs.js';
import { button, describeInBrowser, expectText, hurry, openPerson } from '../../support/browser.js';
import { startProxy } from '../../support/proxy.js';
import { sampleRoster } from '../../support/samples.js';
import { startService } from '../../support/service.js';
import { expectStatus, hostDuel, push } from './rooms.js';

/** Fails the requests that match until it is called off, and waits for one to have failed. The websocket lives on. */
async function cutOff(page, pattern: string) {
  const failure = page.waitForEvent('requestfailed');
  await page.context().route(pattern, (route) => route.abort());
  return async () => {
    await failure;
    await page.context().unroute(pattern);
  };
}

const dealtOn = (page) => page.evaluate(() => JSON.parse(localStorage['duelhall:run']).dealt.at(-1));

describeInBrowser('a moment offline', () => {
  test('as a duel starts keeps no commentary from a watcher', async () => {
    const { host, followAsHost } = await hostDuel(sampleRoster('game1'), 20);
    const restore = await cutOff(host, '**/chunks/*');
    await (await followAsHost()).send({ type: 'start' });
    await restore();
    await host.getByRole('link', { name: 'Transcript' }).waitFor();
  });

  test('does not stop a puzzle that is open', async () => {
    const { url } = await startService();
    const page = await openPerson(`${url}/puzzles/run`);
    await button(page, /^Show the lane/).click();
    await expectStatus(page, 'The best move is in');
    await page.context().setOffline(true);
    await push(page, onlySolution(puzzleNumbered(await dealtOn(page)), [])[0]);
    await expectStatus(page, 'Right. Now win in 1');
  });

  test('before the solver has come costs no miss for a hint until it is shown', async () => {
    const { url } = await startService();
    const prepare = (page) => page.context().route('**/analysis-worker.js', (route) => route.abort());
    const page = await openPerson(`${url}/puzzles/run`, { prepare });
    await button(page, /^Show the lane/).click();
    await expectStatus(page, 'once you are back online');
    await expectText(page.locator('.figures dd'), /^0\n3\n/);
    await page.context().unrouteAll();
    await expectStatus(page, 'The best move is in');
    await expectText(page.locator('.figures dd'), /^0\n2\n/);
  });

  test("on one's own page is told in the page's words", async () => {
    const { url } = await startService();
    const page = await openPerson(`${url}/me`);
    await button(page, 'Make a recovery link').waitFor();
    await page.context().setOffline(true);
    await button(page, 'Make a recovery link').click();
    await expectText(page.locator('.toasts'), "The server can't be reached.");
  });

  test('behind a proxy that answered nothing ends with a websocket again', async () => {
    const proxy = await startProxy((await startService()).url);
    const page = await openPerson(`${proxy.url}/me`, { prepare: (page) => page.clock.install() });
    await button(page, 'Make a recovery link').waitFor();
    let isPollAborted = false;
    page.on('requestfailed', (request) => (isPollAborted ||= request.url().includes('polling')));
    proxy.hang();
    await hurry(page, () => isPollAborted);
    proxy.goOnline();
    await (await page.waitForEvent('websocket')).waitForEvent('framereceived');
    await expect.poll(() => page.locator('.offline p').count()).toBe(0);
  });
});
