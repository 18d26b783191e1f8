import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { Agent, request } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { describe, expect, test } from 'vitest';
import { range } from '../../shared/lists.js';
import { outcomeOf } from '../support/events.js';
import { connectPeer } from '../support/peer.js';
import { describeWithPostgres } from '../support/postgres.js';
import { sampleRoster, sampleTranscript } from '../support/samples.js';
import { scratchFolder, spawnServer } from '../support/server.js';

const WORKERS = 3;
const push = (peer, room, ply) =>
  peer.command(room, 'push', {
    id: `ply ${ply}`,
    ply,
    ...(ply % 2 === 0 ? { lane: 7, tile: '|' } : { lane: 1, tile: '-' }),
  });
const workersOf = ({ child: { pid } }) =>
  readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').split(' ').filter(Boolean).map(Number);
const isRunning = (pid) =>
  existsSync(`/proc/${pid}`) && !/\) Z/.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
const workerOf = ({ socket }) => socket.io.engine.id.split('.')[0];
const onLinux = test.runIf(process.platform === 'linux');

function testWorkers(storeFlags) {
  /** Red, Blue and a watcher, each on a worker of their own. */
  async function start() {
    const server = await spawnServer({
      flags: ['--workers', String(WORKERS), '--metrics', 'open', ...(await storeFlags())],
    });
    const byWorker = new Map();
    while (byWorker.size < WORKERS) {
      const peer = await connectPeer(server.url);
      byWorker.get(workerOf(peer))?.socket.disconnect();
      byWorker.set(workerOf(peer), peer);
    }
    const [red, blue, watcher] = byWorker.values();
    const room = await red.createLabyrinth();
    await blue.command(room, 'sit', { side: 'blue' });
    return { server, red, blue, watcher, room };
  }

  test('serve one game, and share who is there, names, reactions, deletions and metrics', async () => {
    const { server, red, blue, watcher, room } = await start();
    const streams = await Promise.all([red, blue, watcher].map((peer) => peer.join(room, 0)));
    for (const ply of range(13)) expect(outcomeOf(await push(ply % 2 ? blue : red, room, ply))).toBe('ok');
    for (const stream of streams) await stream.reach(16);
    for (const { events } of streams) expect(events).toEqual(streams[0].events);
    await expect.poll(() => red.messages('room:presence').at(-1)).toEqual({ room, watchers: 1, away: {} });
    await expect.poll(() => server.text('/metrics')).toMatch(/^duelhall_sockets 3$/m);

    await blue.ask('room:react', { room, reaction: 'wow' });
    await blue.command(room, 'rename', { name: 'Bram' });
    await expect
      .poll(() => watcher.messages('room:names').at(-1)?.names)
      .toSatisfy((names) => Object.values(names ?? {}).includes('Bram'));
    await expect.poll(() => watcher.messages('room:reaction')).toHaveLength(1);
    await red.ask('room:delete', { room });
    await expect.poll(() => watcher.messages('room:deleted')).toEqual([{ room }]);
    expect(server.output).not.toMatch(/error|warn/i);
  });

  onLinux('start a killed worker again, and lose and double nothing', async () => {
    const { server, red, blue, room } = await start();
    const duel = await red.createDuel({ roster: sampleRoster('game3'), tickMs: 200 });
    await red.command(duel, 'start');
    const answers = [await push(red, room, 0), await push(blue, room, 1)];
    const killed = workersOf(server);
    for (const pid of killed.slice(1)) process.kill(pid, 'SIGKILL');
    await expect
      .poll(() => workersOf(server).filter((pid) => !killed.includes(pid)))
      .toHaveLength(WORKERS - 1);
    await expect.poll(() => server.text(`/api/rooms/${duel}/transcript`)).toBe(sampleTranscript('game3'));
    await expect
      .poll(() => connectPeer(server.url, blue.auth).then((peer) => push(peer, room, 1)))
      .toEqual(answers[1]);
    expect(server.output).toMatch(/Worker \d ended with SIGKILL\. It is being started again\./);
  });
}

describe('workers on SQLite', () => {
  testWorkers(() => []);

  test.each([[['polling']], [['polling', 'websocket']]])(
    'serve stock clients over %j',
    async (transports) => {
      const server = await spawnServer({ flags: ['--workers', String(WORKERS)] });
      const peers = await Promise.all(range(6).map(() => connectPeer(server.url, undefined, transports)));
      const room = await peers[0].createLabyrinth();
      const streams = await Promise.all(peers.map((peer) => peer.join(room, 0)));
      for (const { socket } of peers)
        await expect.poll(() => socket.io.engine.transport.name).toBe(transports.at(-1));
      const { seq } = await peers[1].command(room, 'sit', { side: 'blue' });
      for (const stream of streams) await stream.reach(seq);
      expect(server.output).not.toMatch(/error|warn/i);
    },
  );

  test("serve every worker's sessions on one connection, as a proxy keeps it", async () => {
    const server = await spawnServer({ flags: ['--workers', String(WORKERS)] });
    const kept = new Agent({ keepAlive: true, maxSockets: 1 });
    async function poll(agent, query = '', body = undefined) {
      const sent = request(`${server.url}/socket.io/?EIO=4&transport=polling${query}`, {
        agent,
        method: body ? 'POST' : 'GET',
      });
      // In two parts, so that it is sent in chunks.
      if (body) sent.write(body);
      return text((await once(sent.end(), 'response'))[0]);
    }
    const sessions = new Map();
    while (sessions.size < WORKERS) {
      const { sid } = JSON.parse((await poll(false)).slice(1));
      sessions.set(sid[0], `&sid=${sid}`);
    }
    for (const session of sessions.values()) expect(await poll(kept, session, '40{"name":"Zoë"}')).toBe('ok');
    for (const session of sessions.values()) expect(await poll(kept, session)).toMatch(/^40{"sid"/);
    // Each comes as soon as the last is answered, while other processes may still hold the connection.
    for (const _ of range(100))
      for (const session of sessions.values()) expect(await poll(kept, session, '3')).toBe('ok');
    kept.destroy();
  });

  onLinux.each(['SIGTERM', 'SIGKILL'])(
    'end with the command at %s, and leave the store to the next',
    async (signal) => {
      const server = await spawnServer({ flags: ['--workers', '2'] });
      const room = await (await connectPeer(server.url)).createLabyrinth();
      const workers = workersOf(server);
      await server.kill(signal);
      expect(server.child.exitCode).toBe(signal === 'SIGTERM' ? 0 : null);
      await expect.poll(() => workers.filter(isRunning)).toEqual([]);
      await server.start();
      expect(await server.json(`/api/rooms/${room}`)).toMatchObject({ room });
    },
  );

  onLinux('replace a frozen worker, with one that turns nobody away while it starts', async () => {
    const server = await spawnServer({ flags: ['--workers', '2'] });
    const [frozen, other] = workersOf(server);
    process.kill(frozen, 'SIGSTOP');
    await expect.poll(() => server.output).toMatch(/has frozen.*being started again/s);
    const workers = new Set();
    while (workers.size < 2) {
      const peer = await connectPeer(server.url);
      workers.add(workerOf(peer));
      peer.socket.disconnect();
    }
    expect([isRunning(frozen), isRunning(other)]).toEqual([false, true]);
  });

  onLinux('end the command with an error when none is left', async () => {
    const server = await spawnServer({ flags: ['--workers', '2'] });
    for (const pid of workersOf(server)) process.kill(pid, 'SIGKILL');
    expect(await once(server.child, 'close')).toEqual([1, null]);
    expect(server.output).toContain('No worker is left.');
  });

  test('give a running clock back all the time of a restart', async () => {
    const server = await spawnServer({ flags: ['--workers', '2'] });
    const [red, blue] = [await connectPeer(server.url), await connectPeer(server.url)];
    const room = await red.createLabyrinth({ clock: { baseMs: 60_000 } });
    await blue.command(room, 'sit', { side: 'blue' });
    for (const ply of [0, 1]) await push(ply ? blue : red, room, ply);
    await server.kill();
    await server.start();
    const stream = await (await connectPeer(server.url, blue.auth)).join(room, 0);
    await expect.poll(() => stream.events.map(({ type }) => type)).toContain('delayed');
  });

  test('say once why they could not start, and touch no data while the port is taken', async () => {
    const first = await spawnServer();
    const { port } = new URL(first.url);
    const data = join(scratchFolder(), 'new');
    const failure = (...flags) =>
      spawnServer({ flags: ['--workers', '2', ...flags] }).catch(({ message }) =>
        message.split('\n').slice(1, -1),
      );
    expect(await failure('--port', port, '--data', data)).toEqual([
      expect.stringContaining(`Port ${port} is already in use`),
    ]);
    expect(existsSync(data)).toBe(false);
    expect(await failure('--data', first.data)).toEqual([
      expect.stringContaining('Another duelhall is using'),
    ]);
  });
});

describeWithPostgres('workers on PostgreSQL', (postgres) => {
  testWorkers(async () => ['--database-url', await postgres.newDatabase()]);
});
