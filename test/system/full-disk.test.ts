import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { outcomeOf } from '../support/events.js';
import { describeNeeding, findProgram } from '../support/needs.js';
import { seatTwo } from '../support/peer.js';
import { spawnServer } from '../support/server.js';

describeNeeding(findProgram('prlimit'), 'prlimit was not found.', 'a disk that takes no more', () => {
  test('gives an error worth retrying, shows in /healthz and the log, and mends by itself', async () => {
    const server = await spawnServer();
    const { blue, room, push } = await seatTwo(server.url);
    const stream = await blue.join(room);
    const limitFiles = (bytes) =>
      execFileSync('prlimit', ['--pid', String(server.child.pid), `--fsize=${bytes}:`]);
    const health = async () => (await fetch(`${server.url}/healthz`)).status;

    limitFiles(1);
    expect(outcomeOf(await push(0, { id: 'once' }))).toBe('unavailable');
    expect([await health(), stream.events]).toEqual([503, []]);
    await expect.poll(() => server.output).toMatch(/^\{"level":50,.*"msg":"The store cannot be used"\}$/m);

    limitFiles('unlimited');
    await expect.poll(health).toBe(200);
    expect(await push(0, { id: 'once' })).toEqual({ ok: true, seq: 3 });
    await stream.reach(3);
  });
});
