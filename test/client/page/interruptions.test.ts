import { expect, test } from 'vitest';
import { button, describeInBrowser, expectText, openPerson, PHONE } from '../../support/browser.js';
import { connectPeer } from '../../support/peer.js';
import { sampleRoster, sampleTranscript } from '../../support/samples.js';
import { spawnServer } from '../../support/server.js';
import {
  cellsOn,
  choose,
  downloadedBy,
  expectPly,
  expectStatus,
  hostDuel,
  hostLabyrinth,
  hostRoom,
  joinAsBlue,
  lane,
  playOf,
  push,
  pushAt,
  RED_WINS,
  setHidden,
  startGame,
} from './rooms.js';

const offlineNotice = (page) => page.getByText('You are offline');

const KILLABLE = { start: spawnServer };

describeInBrowser('an interruption', () => {
  test('by SIGKILL leaves the Labyrinth at the last move seen, and clicks made offline play nothing', async () => {
    const game = await hostLabyrinth({}, KILLABLE);
    const { server, host, link } = game;
    const friend = await joinAsBlue(link);
    await push(host, 2);
    await push(friend, 7);
    for (const page of [host, friend]) await expectPly(page, 2);
    const seen = await cellsOn(friend);
    expect(seen.trim()).toBe('-|');

    await server.kill();
    await offlineNotice(host).waitFor();
    for (const number of [4, 5, 6]) await lane(host, number).click({ force: true });
    await server.start();
    await offlineNotice(friend).waitFor({ state: 'detached' });
    expect(await cellsOn(friend)).toBe(seen);
    await push(host, 1);
    await expectPly(friend, 3);
    expect((await playOf(game)).moves.map((move) => move.lane)).toEqual([2, 7, 1]);
  });

  test('marks the running clock as a guess, and keeps its notice clear of the names', async () => {
    const { server, host, play } = await startGame(
      { clock: { baseMs: 600_000, incrementMs: 0 } },
      { ...PHONE, ...KILLABLE },
    );
    await play(1, 2);
    await expectPly(host, 2);
    await server.kill();
    await expectText(host.getByRole('timer'), /^\d+:\d\d\?\n\d+:\d\d$/);
    const notice = await offlineNotice(host).boundingBox();
    expect(notice.y + notice.height).toBeLessThanOrEqual((await host.locator('.seats').boundingBox()).y);
    await server.start();
    await expectText(host.getByRole('timer'), /^[^?]+$/);
  });

  test("marks a club night's countdown as a guess", async () => {
    const { server, host, followAsHost } = await hostRoom(
      { game: 'club', twists: false },
      { ...PHONE, ...KILLABLE },
    );
    const room = await followAsHost();
    await room.send({ type: 'enter', name: 'Ada' });
    await room.send({ type: 'open_deployment' });
    await expectText(host.getByRole('timer'), /^\d:\d\d$/);
    await server.kill();
    await expectText(host.getByRole('timer'), /^\d:\d\d\?$/);
    await server.start();
    await expectText(host.getByRole('timer'), /^\d:\d\d$/);
  });

  test('by SIGKILL lets a duel go on to the same transcript', async () => {
    const { server, host } = await hostDuel(sampleRoster('game3'), 1500, KILLABLE);
    await button(host, 'Start').click();
    await expectStatus(host, /Round [2-9]/);
    await server.kill();
    await offlineNotice(host).waitFor();
    expect(await host.locator('main').getAttribute('data-phase')).toBe('running');
    await server.start();
    await choose(host, 'Blitz');
    const transcript = await downloadedBy(host, () => host.getByRole('link', { name: 'Transcript' }).click());
    expect(transcript).toBe(sampleTranscript('game3'));
  });

  test('by a reload or a second tab keeps the seat, the board and the clock', async () => {
    const { server, code, host, link, blue, play } = await startGame({
      clock: { baseMs: 600_000, incrementMs: 0 },
    });
    await play(1, 2, 3);
    await expectPly(host, 3);
    const ownSideOf = (page) => Promise.all([page.locator('.seat.red').textContent(), cellsOn(page)]);
    const before = await ownSideOf(host);
    expect(before[0]).toMatch(/Red, you.*9:\d\d/);
    await host.reload();
    expect(await ownSideOf(host)).toEqual(before);

    const secondTab = await host.context().newPage();
    await secondTab.goto(link);
    expect(await ownSideOf(secondTab)).toEqual(before);
    await host.close();
    await pushAt(blue, 3, 1);
    await push(secondTab, 4);
    await blue.until(({ play }) => play.moves.length === 5);
    // A newcomer is told the present. What Blue has heard may be a second old.
    const { answer } = await (await connectPeer(server.url)).join(code);
    expect(answer.presence).toEqual({ watchers: 1, away: {} });
  });

  test('by sleep skips to the present, without showing each move missed', async () => {
    const { host, play } = await startGame();
    await host.evaluate(() => {
      const frame = document.querySelector('.board-frame');
      window.pliesShown = new Set();
      new MutationObserver(() => pliesShown.add(frame.dataset.ply)).observe(frame, { attributes: true });
    });
    const devtools = await host.context().newCDPSession(host);
    await devtools.send('Debugger.enable');
    await devtools.send('Debugger.pause');
    await play(...RED_WINS.slice(0, 12));
    await devtools.send('Debugger.disable');
    await expectPly(host, 12);
    expect(await host.evaluate(() => pliesShown.size)).toBeLessThan(9);
    await push(host, 7);
    await expectStatus(host, 'You win');
  });

  test('that kills the connection silently is found out on waking', async () => {
    const connections = [];
    const prepare = (page) =>
      page.routeWebSocket(/socket\.io/, (socket) => {
        const connection = { isDead: false };
        connections.push(connection);
        const server = socket.connectToServer();
        // Pings still pass, so that only the page's own check can notice.
        server.onMessage((message) => (!connection.isDead || message === '2') && socket.send(message));
      });
    const { host, play } = await startGame({}, { prepare });
    await setHidden(host, true);
    for (const connection of connections) connection.isDead = true;
    await play(1, 2, 3, 4);
    await expectPly(host, 0);
    await setHidden(host, false);
    await expectPly(host, 4);
  });

  test('by sleep leaves no duel round to be played out', async () => {
    const { host, followAsHost } = await hostDuel(sampleRoster('game3'), 9000);
    await host.clock.install();
    await (await followAsHost()).send({ type: 'step' });
    await host.locator('.commentary').waitFor();
    await host.clock.fastForward(9000);
    // Read at once: Justin moves last, seconds into a round that is played out.
    expect(await host.locator('.commentary').textContent()).toContain('Justin');
  });

  test('is told inside a dialog, which covers the rest of the page', async () => {
    const server = await spawnServer();
    const page = await openPerson(server.url);
    await button(page, 'Play the Labyrinth').click();
    await page.locator('.setup').waitFor();
    await server.kill();
    await offlineNotice(page.getByRole('dialog')).waitFor();
    await button(page, 'Start the game').click();
    await server.start();
    await expectStatus(page, 'Your turn');
  });
});
