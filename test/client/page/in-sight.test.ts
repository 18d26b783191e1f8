import { expect, test } from 'vitest';
import { range } from '../../../shared/lists.js';
import {
  button,
  describeInBrowser,
  expectInView,
  expectText,
  openPerson,
  PHONE,
} from '../../support/browser.js';
import { openHall } from '../../support/hall.js';
import { NEVER_MS } from '../../support/peer.js';
import { sampleRoster } from '../../support/samples.js';
import { startService } from '../../support/service.js';
import { dropFile, expectPhase, hostDuel, hostRoom, startGame } from './rooms.js';

const SHORT_PHONE = { ...PHONE, viewport: { width: 360, height: 640 }, start: startService };

async function enterAll(url: string, code: string, names: string[]) {
  for (const name of names) await (await openHall(url).join(code)).send({ type: 'enter', name });
}

/** A room with its entrants, on a projector. Its server has an address to share, and so a QR code. */
async function project(request, names: string[] = []) {
  const { url } = await startService({ publicUrl: 'http://school.test' });
  const hall = openHall(url);
  const room = await hall.join(await hall.create(request));
  await enterAll(url, room.code, names);
  const page = await openPerson(`${url}/r/${room.code}?view=projector`, {
    viewport: { width: 1920, height: 1080 },
  });
  return { room, page };
}

describeInBrowser('a phone', () => {
  test('shows the grid that is to be edited', async () => {
    const { host } = await hostDuel(sampleRoster('game3'), 4000, SHORT_PHONE);
    await button(host, /^Edit on the grid/).click();
    await expectInView(host.locator('.arena'));
  });

  test("shows that a dropped roster's line was skipped", async () => {
    const { host } = await hostDuel(sampleRoster('game3'), 4000, SHORT_PHONE);
    await button(host, /^Edit on the grid/).waitFor();
    await dropFile(host, Buffer.from('My class\nAda G 10 6 5\nBram S 8 8 5\n'));
    await expectInView(host.locator('.problems'));
  });

  test('shows Ready under a twist', async () => {
    const { host, followAsHost } = await hostRoom({ game: 'club', twists: true }, SHORT_PHONE);
    const room = await followAsHost();
    await room.send({ type: 'enter', name: 'Ada' });
    await room.send({ type: 'open_deployment' });
    await expectInView(button(host, 'Ready'));
  });

  test.each([{ game: 'club' }, { game: 'tournament', format: 'swiss' }])(
    'shows "Let in all" above a class that waits: $game',
    async (request) => {
      const { host, server, code } = await hostRoom({ ...request, naming: 'approved' }, SHORT_PHONE);
      await enterAll(
        server.url,
        code,
        range(12).map((number) => `Pupil ${number}`),
      );
      await expectText(host.locator('.door h2'), '12');
      await expectInView(button(host, /^Let in all/));
    },
  );

  test('with big text shows the whole of "Your turn"', async () => {
    const { host } = await startGame({}, SHORT_PHONE);
    await host.evaluate(() => document.documentElement.style.setProperty('font-size', '200%'));
    const hidden = await host
      .locator('.status-line > *:not(.unseen)')
      .evaluateAll((lines) =>
        [...lines, lines[0].parentElement].map(
          ({ scrollHeight, clientHeight }) => scrollHeight - clientHeight,
        ),
      );
    expect(hidden).toEqual([0, 0, 0]);
  });
});

describeInBrowser('a projector', () => {
  test('holds the statistics when 20 tie for most duels', async () => {
    const lines = range(20).map(
      (n) => `Maximiliana${n} G 9 ${n < 10 ? 0 : 5} ${n % 10}\nBo${n} S 1 ${n < 10 ? 1 : 6} ${n % 10}`,
    );
    const { room, page } = await project({ game: 'duel', roster: lines.join('\n'), tickMs: 20 });
    await room.send({ type: 'start' });
    await expectPhase(page, 'over');
    await expectText(page.locator('.results p'), 'and 16 more (1 each)');
    await expectInView(page.locator('.join-sign'));
  });

  test('has the QR code during a twist', async () => {
    const { room, page } = await project({ game: 'club', twists: true }, ['Ada']);
    await room.send({ type: 'open_deployment' });
    await page.locator('.twist').waitFor();
    await page.locator('.qr').waitFor();
    await expectInView(page.locator('.qr'));
  });

  test("has the QR code and the bye in a Swiss round, and keeps the podium's words whole", async () => {
    const names = ['Wolfeschlegelsteinhausen', 'Featherstonehaugh', 'Venkatanarasimharajuvaripeta'];
    const { room, page } = await project(
      { game: 'tournament', format: 'swiss', rounds: 2, breakMs: 0, firstMoveMs: NEVER_MS },
      names,
    );
    await room.send({ type: 'start' });
    await expectText(page.locator('.ticker'), 'has the bye');
    await expectInView(page.locator('.contest-show .qr'));
    while (room.state.play.stage !== 'finished') {
      const isLive = ({ room, result }) => room && !result;
      const { play } = await room.until(({ play }) => play.games.some(isLive));
      await room.send({ type: 'rule', game: play.games.findIndex(isLive), result: 'red' });
    }
    await expectInView(page.locator('.podium ol'));
    const lineCounts = await page.locator('.podium bdi').evaluateAll((all) =>
      all.map((name) => {
        const text = new Range();
        text.selectNodeContents(name);
        return text.getClientRects().length;
      }),
    );
    expect(new Set(lineCounts)).toEqual(new Set([1]));
  });

  test("shows a knockout's byes, and sets a tie's scores apart", async () => {
    const { room, page } = await project({ game: 'tournament', format: 'knockout', firstMoveMs: NEVER_MS }, [
      'Ada',
      'Bo',
      'Cy',
      'Di',
      'Ed',
    ]);
    await room.send({ type: 'start' });
    await expectText(page.locator('.tie'), /Ada\s*Bye/);
    expect(
      await page
        .locator('.tie .score')
        .first()
        .evaluate((score) => getComputedStyle(score).borderLeftStyle),
    ).toBe('solid');
  });
});
