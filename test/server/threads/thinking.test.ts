import { expect, onTestFinished, test } from 'vitest';
import { DEFAULT_BOARD } from '../../../games/labyrinth/bundled-boards.js';
import { effortFor, FairQueue, ThinkingPool } from '../../../server/threads/thinking-pool.js';
import { accept, defineGame } from '../../../shared/game.js';
import { range } from '../../../shared/lists.js';
import { connectPeer } from '../../support/peer.js';
import { startService } from '../../support/service.js';

const QUESTION = { level: 'easy', position: { board: DEFAULT_BOARD.board, side: 'red' } };

const REPORT_EFFORT = new URL('report-effort.js', import.meta.url).href;

function poolOfOne() {
  const pool = new ThinkingPool(1);
  onTestFinished(() => pool.close());
  return pool;
}

test('the queue serves its owners in rotation, and is bounded', () => {
  const queue = new FairQueue<string>(5);
  const added = ['a1', 'a2', 'a3', 'b1', 'c1', 'c2'].map((job) => queue.add(job[0], job));
  expect(added).toEqual([true, true, true, true, true, false]);
  expect(range(6).map(() => queue.take())).toEqual(['a1', 'b1', 'c1', 'a2', 'a3', undefined]);
  expect([queue.size, queue.add('c', 'c2')]).toEqual([0, true]);
});

test('any queue drains in less than two full thinks', () => {
  expect(effortFor(0)).toBe(1);
  expect(range(2000).reduce((sum, waiting) => sum + effortFor(waiting), 0)).toBeLessThan(2);
});

test('a host with many rooms does not keep another waiting', async () => {
  const pool = poolOfOne();
  const answered = [];
  const think = (owner: string) => pool.think(owner, '#labyrinth', QUESTION).then(() => answered.push(owner));
  await Promise.all([...'aaaab'].map(think));
  expect(answered.join('')).toBe('aabaa');
});

test('a thread that crashes fails its own job only', async () => {
  const pool = poolOfOne();
  const results = await Promise.allSettled(
    [{}, QUESTION].map((question) => pool.think('a', '#labyrinth', question)),
  );
  expect(results).toMatchObject([{ status: 'rejected' }, { value: { lane: expect.any(Number) } }]);
});

test('closing fails the jobs that are running or waiting', async () => {
  const pool = poolOfOne();
  const jobs = Promise.allSettled(range(3).map(() => pool.think('a', '#labyrinth', QUESTION)));
  await pool.close();
  expect(await jobs).toMatchObject(Array(3).fill({ status: 'rejected' }));
});

test("an owner with many games weakens those, and nobody else's", async () => {
  const pool = poolOfOne();
  const efforts = await Promise.all([...'aaaaaaaab'].map((owner) => pool.think(owner, REPORT_EFFORT, {})));
  expect(efforts[1]).toBeLessThan(0.1);
  expect(efforts.at(-1)).toBe(1);
});

test('a game that nobody plays or watches waits once the spare time is used, and goes on for a watcher', async () => {
  const musing = defineGame({
    name: 'musing',
    commands: {},
    events: { mused: {} },
    begin: (_setup, at) => ({ count: 0, at }),
    apply: ({ count }, { at }) => ({ count: count + 1, at }),
    decide: () => accept(),
    deadline: ({ count, at }) => (count < 2 ? at + 1 : null),
    onDeadline: () => [{ type: 'mused' }],
    // The first thought uses up the time for a quarter of a minute.
    thinking: { question: ({ count }) => ({ ms: count === 0 ? 2900 : 0 }), module: REPORT_EFFORT },
  });
  const service = await startService({ games: [musing] });
  const host = await connectPeer(service.url);
  const { room } = await host.ask('room:create', { game: 'musing' });
  const seq = async () => (await service.json(`/api/rooms/${room}`)).seq;
  await expect.poll(seq).toBe(2);
  for (const _ of range(2)) await service.skip(0);
  expect(await seq()).toBe(2);
  await host.join(room);
  await expect.poll(seq).toBe(3);
});
