import { expect, test } from 'vitest';
import { outcomeOf } from '../support/events.js';
import { connectPeer, newToken } from '../support/peer.js';
import { describeWithPostgres, sql } from '../support/postgres.js';
import { sampleRoster, sampleTranscript } from '../support/samples.js';
import { spawnServer } from '../support/server.js';

const wrongClock = (ms) => ({
  NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(`const real = Date.now; Date.now = () => real() + ${ms};`)}`,
});
const push = (peer, room, ply, more = {}) =>
  peer.command(room, 'push', {
    ply,
    ...(ply % 2 === 0 ? { lane: 7, tile: '|' } : { lane: 1, tile: '-' }),
    ...more,
  });
const count = (stream, type) => stream.events.filter((event) => event.type === type).length;

describeWithPostgres('two servers on one database', (postgres) => {
  /** Red is on the first server, and Blue on the second. */
  async function startPair(envs = [{}, {}]) {
    const url = await postgres.newDatabase();
    const [one, two] = await Promise.all(
      envs.map((env) => spawnServer({ env, flags: ['--database-url', url] })),
    );
    const [red, blue] = [await connectPeer(one.url), await connectPeer(two.url)];
    async function seat(request = {}) {
      const room = await red.createLabyrinth(request);
      expect(outcomeOf(await blue.command(room, 'sit', { side: 'blue' }))).toBe('ok');
      return room;
    }
    return { url, one, two, red, blue, seat };
  }

  test('serve one game, each seeing at once what the other has acknowledged', async () => {
    const { one, two, red, blue, seat } = await startPair();
    const room = await seat();
    const streams = [await red.join(room, 0), await blue.join(room, 0)];
    for (let ply = 0; ply < 13; ply++) {
      const [mover, waiter, server] = ply % 2 === 0 ? [red, blue, two] : [blue, red, one];
      const answer = await push(mover, room, ply, { id: `ply ${ply}` });
      expect(await server.json(`/api/rooms/${room}`)).toMatchObject({ seq: answer.seq, ply: ply + 1 });
      const again = await connectPeer(server.url, mover.auth);
      expect(await push(again, room, ply, { id: `ply ${ply}` })).toEqual(answer);
      expect((await again.join(room, answer.seq)).answer).toMatchObject({ seq: answer.seq, events: [] });
      expect(outcomeOf(await push(waiter, room, ply))).toBe('stale');
    }
    for (const stream of streams) await stream.reach(16);
    expect(streams[0].events).toEqual(streams[1].events);
    expect(streams[0].state().play.result).toMatchObject({ winner: 'red' });
  });

  test('give a seat, and a room asked for twice, only once', async () => {
    const { one, two, red, blue } = await startPair();
    const twin = await connectPeer(two.url, red.auth);
    const [room, same] = await Promise.all([red, twin].map((peer) => peer.createLabyrinth({ id: 'once' })));
    expect(same).toBe(room);
    const rival = await connectPeer(one.url);
    const answers = await Promise.all(
      [blue, rival].map((peer) => peer.command(room, 'sit', { side: 'blue' })),
    );
    expect(answers.map(outcomeOf).sort()).toEqual(['ok', 'seat_taken']);
  });

  test('share who is there, the list of rooms, reactions, names, sealed plans and deletions', async () => {
    const { one, two, red, blue, seat } = await startPair();
    const room = await seat({ listed: true });
    const watchers = await Promise.all([one, two, two].map(({ url }) => connectPeer(url)));
    for (const peer of [red, blue, ...watchers]) await peer.join(room);
    for (const peer of [red, blue])
      await expect.poll(() => peer.messages('room:presence').at(-1)).toEqual({ room, watchers: 3, away: {} });
    expect((await two.json('/api/rooms')).rooms).toMatchObject([{ room, watchers: 3 }]);
    expect((await red.command(room, 'claim_win')).error.message).toBe('Your opponent is here.');

    await blue.ask('room:react', { room, reaction: 'wow' });
    await blue.command(room, 'rename', { name: 'Bram' });
    await expect
      .poll(() => red.messages('room:names').flatMap(({ names }) => Object.values(names)))
      .toEqual(['Bram']);
    for (const peer of [red, blue]) await expect.poll(() => peer.messages('room:reaction')).toHaveLength(1);

    const { room: club } = await red.ask('room:create', { game: 'club', twists: false, squadSize: 1 });
    for (const peer of [red, blue]) await peer.command(club, 'enter', { name: 'Name', house: 'G' });
    await red.command(club, 'open_deployment');
    await blue.join(club);
    await red.command(club, 'deploy', { squad: [{ energy: 20, lane: 4 }] });
    await expect
      .poll(() => blue.messages('room:sealed').at(-1)?.sealed)
      .toEqual({ 'plan:1:1': [{ energy: 20, lane: 4 }] });
    await red.ask('room:delete', { room: club });
    await expect.poll(() => blue.messages('room:deleted')).toEqual([{ room: club }]);

    await two.kill();
    const counts = ({ watchers, away }) => ({ watchers, away: Object.keys(away).length });
    await expect.poll(() => counts(red.messages('room:presence').at(-1))).toEqual({ watchers: 1, away: 1 });
  });

  test.each(['SIGKILL', 'SIGSTOP'])(
    'carry on a duel, a clock and the computer after %s, each step once',
    async (signal) => {
      const { one, two, red, blue, seat } = await startPair();
      const duel = await red.createDuel({ roster: sampleRoster('game3'), tickMs: 400 });
      const timed = await seat({ clock: { baseMs: 3000 } });
      const computers = await red.createLabyrinth({ opponent: 'easy' });
      const [rounds, clock, moves] = [
        await blue.join(duel, 0),
        await blue.join(timed, 0),
        await blue.join(computers, 0),
      ];
      for (const ply of [0, 1, 2]) await push(ply % 2 === 0 ? red : blue, timed, ply);
      await red.command(computers, 'seat_computer', { side: 'red' });
      await red.command(duel, 'start');
      await expect.poll(() => count(rounds, 'round')).toBeGreaterThan(0);

      one.child.kill(signal);
      const movesBefore = count(moves, 'pushed');
      await expect.poll(() => count(rounds, 'finished')).toBe(1);
      await expect.poll(() => clock.state().play.result).toEqual({ winner: 'red', reason: 'time' });
      await expect.poll(() => count(moves, 'pushed')).toBeGreaterThan(movesBefore + 1);

      // It wakes, or starts again, with timers long overdue.
      if (signal === 'SIGSTOP') one.child.kill('SIGCONT');
      else await one.start();
      for (const server of [one, two])
        expect(await server.text(`/api/rooms/${duel}/transcript`)).toBe(sampleTranscript('game3'));
      const late = await connectPeer(one.url, { token: newToken() });
      expect((await late.join(duel, 0)).events).toEqual(rounds.events);
      expect((await late.join(timed, 0)).events).toEqual(clock.events);
      const plies = (await late.join(computers, 0)).events
        .filter(({ type }) => type === 'pushed')
        .map(({ ply }) => ply);
      expect(plies).toEqual(plies.map((_, index) => index));
    },
  );

  test('leave a running duel to the server that has it, and take it over when that one dies', async () => {
    const url = await postgres.newDatabase();
    const start = () => spawnServer({ flags: ['--database-url', url, '--metrics', 'open'] });
    const one = await start();
    const host = await connectPeer(one.url);
    const duel = await host.createDuel({ roster: sampleRoster('game3'), tickMs: 1000 });
    const rounds = await host.join(duel, 0);
    await host.command(duel, 'start');
    const two = await start();
    await rounds.reach(rounds.seq + 1);
    expect(await two.text('/metrics')).toMatch(/^duelhall_rooms 0$/m);
    await one.kill();
    await expect.poll(() => two.text('/metrics')).toMatch(/^duelhall_rooms 1$/m);
  });

  test('flag nobody early when their clocks are a minute apart', async () => {
    const { red, blue, seat } = await startPair([wrongClock(-30_000), wrongClock(30_000)]);
    const room = await seat({ clock: { baseMs: 25_000 } });
    const stream = await blue.join(room, 0);
    for (let ply = 0; ply < 6; ply++)
      expect(outcomeOf(await push(ply % 2 === 0 ? red : blue, room, ply))).toBe('ok');
    await stream.reach(8);
    expect(stream.state().play.result).toBeNull();
    const before = Date.now();
    const times = [(await red.ask('clock:now', {})).now, (await blue.ask('clock:now', {})).now];
    for (const time of times) expect(time > before - 10_000 && time < Date.now() + 10_000).toBe(true);
  });

  test('take no event from the channel that anybody can write to', async () => {
    const { url, red, blue, seat } = await startPair();
    const room = await seat();
    const stream = await blue.join(room, 0);
    const event = { type: 'ended', winner: 'red', reason: 'surrender', at: 1 };
    const forged = {
      kind: 'entries',
      room,
      after: stream.seq,
      entries: [{ event }],
      rows: [[JSON.stringify(event)]],
    };
    await sql(url, `NOTIFY duelhall, '${JSON.stringify(forged)}'`);
    await stream.reach((await push(red, room, 0)).seq);
    expect(stream.events.at(-1).type).toBe('pushed');
  });

  test('lose no event with notifications silenced or the listening connection cut', async () => {
    const { url, red, blue, seat } = await startPair();
    const room = await seat();
    const stream = await blue.join(room, 0);
    const [{ source }] = await sql(
      url,
      "SELECT pg_get_functiondef('duelhall.append_all'::regproc) AS source",
    );
    await sql(url, source.replace('pg_notify(server', "pg_notify('nobody'"));
    await stream.reach((await push(red, room, 0)).seq);

    const listeners = "FROM pg_stat_activity WHERE datname = current_database() AND query LIKE 'LISTEN %'";
    const cut = await sql(url, `SELECT pid, pg_terminate_backend(pid) ${listeners}`);
    expect(cut).toHaveLength(2);
    await stream.reach((await red.command(room, 'rename', { name: 'Ada' })).seq);
    await expect
      .poll(() => sql(url, `SELECT pid ${listeners} AND pid NOT IN (${cut.map(({ pid }) => pid)})`))
      .toHaveLength(2);
  });

  test('refuse commands while the database is down, and come back by themselves with no time lost', async () => {
    const { one, two, red, blue, seat } = await startPair();
    const room = await seat({ clock: { baseMs: 60_000 } });
    const stream = await blue.join(room, 0);
    for (const ply of [0, 1]) await push(ply === 0 ? red : blue, room, ply);
    const health = async () =>
      Promise.all([one, two].map(async ({ url }) => (await fetch(`${url}/healthz`)).status));

    await postgres.crash();
    expect(outcomeOf(await push(red, room, 2, { id: 'kept' }))).toBe('unavailable');
    await expect.poll(health).toEqual([503, 503]);
    // Long enough to count as an outage.
    const downAt = Date.now();
    await expect.poll(() => Date.now() - downAt).toBeGreaterThan(2500);
    await postgres.start();

    await expect.poll(health).toEqual([200, 200]);
    await stream.reach((await push(red, room, 2, { id: 'kept' })).seq);
    const lost = stream.events.filter(({ type }) => type === 'delayed').reduce((sum, { ms }) => sum + ms, 0);
    expect(lost).toBeGreaterThan(2500);
    expect(count(stream, 'pushed')).toBe(3);
  });
});
