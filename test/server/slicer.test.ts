import { expect, test } from 'vitest';
import { Slicer } from '../../server/delivery/slicer.js';
import { range } from '../../shared/lists.js';

const turn = () => new Promise(setImmediate);

async function beginSweep(size: number) {
  const slicer = new Slicer();
  const visited = [];
  const sweep = slicer.visit(range(size), (item) => visited.push(item));
  await turn();
  return { slicer, visited, sweep };
}

test('a sweep stands still for a commit, and its move is told before the sweep goes on', async () => {
  const { slicer, visited, sweep } = await beginSweep(100);
  const commit = turn();
  slicer.giveWayTo(commit);
  await commit;
  expect(visited).toEqual(range(48));
  await sweep;
  expect(visited).toEqual(range(100));
});

test('commits that hang, fail or never stop coming keep nobody from being told', async () => {
  const { slicer, visited } = await beginSweep(900);
  slicer.giveWayTo(new Promise(() => undefined));
  while (visited.length < 900) {
    const failure = Promise.reject(new Error('The store is away'));
    slicer.giveWayTo(failure);
    await failure.catch(turn);
  }
  expect(visited).toEqual(range(900));
});
