import { fork } from 'node:child_process';
import { once } from 'node:events';
import { range } from '../../dist/shared/lists.js';

const BATCH = 20;

/** Milliseconds on a clock that every process on this machine shares. */
export const now = () => Number(process.hrtime.bigint()) / 1e6;

/** Opens connections a few at a time. */
export async function inBatches(count, open) {
  const opened = [];
  while (opened.length < count)
    opened.push(
      ...(await Promise.all(range(Math.min(BATCH, count - opened.length), opened.length).map(open))),
    );
  return opened;
}

/** A script in a process of its own. `call` runs a function that it has given to `answerCalls`. */
export function startLoadProcess(script, clientModule, launcher = {}) {
  const child = fork(new URL(script, import.meta.url), [clientModule], {
    ...launcher,
    env: { ...process.env, NODE_ENV: 'production' },
  });
  const pending = new Map();
  const exited = once(child, 'exit');
  child.on('message', ({ id, result }) => pending.get(id)(result));
  return {
    pid: child.pid,
    call: (name, argument) =>
      new Promise((resolve, reject) => {
        const id = pending.size;
        pending.set(id, resolve);
        child.send({ id, name, argument });
        void exited.then(() => reject(new Error(`${script} failed in ${name}`)));
      }),
    async stop() {
      child.kill('SIGKILL');
      await exited;
    },
  };
}

/** `functionsFor` is given the client module of the server under test. */
export function answerCalls(functionsFor) {
  const functions = import(process.argv[2]).then(functionsFor);
  process.on('message', async ({ id, name, argument }) =>
    process.send({ id, result: await (await functions)[name](argument) }),
  );
  process.on('disconnect', () => process.exit());
}
