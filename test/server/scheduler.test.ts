import { expect, test } from 'vitest';
import { Scheduler } from '../../server/base/scheduler.js';
import { range } from '../../shared/lists.js';

const turn = () => new Promise(setImmediate);

async function beginSweep(size: number) {
  const scheduler = new Scheduler();
  const visited = [];
  const sweep = scheduler.visit(range(size), (item) => visited.push(item));
  await turn();
  return { scheduler, visited, sweep };
}

test('a sweep stands still for a commit, and its move is told before the sweep goes on', async () => {
  const { scheduler, visited, sweep } = await beginSweep(100);
  const commit = turn();
  scheduler.giveWayTo(commit);
  await commit;
  expect(visited).toEqual(range(48));
  await sweep;
  expect(visited).toEqual(range(100));
});

test('commits that hang, fail or never stop coming keep nobody from being told', async () => {
  const { scheduler, visited } = await beginSweep(900);
  scheduler.giveWayTo(new Promise(() => undefined));
  while (visited.length < 900) {
    const failure = Promise.reject(new Error('The store is away'));
    scheduler.giveWayTo(failure);
    await failure.catch(turn);
  }
  expect(visited).toEqual(range(900));
});
