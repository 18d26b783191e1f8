import { expect, test } from 'vitest';
import { LAG_ALLOWANCE_MS } from '../../shared/protocol/messages.js';
import { outcomeOf, typesOf } from '../support/events.js';
import { connectPeer, seatTwo } from '../support/peer.js';
import { startProxy } from '../support/proxy.js';
import { startService } from '../support/service.js';

// These assert only what must be given back, which a slow machine can't make less.

const CLOCK = { baseMs: 600_000, incrementMs: 0 };

/** Blue is about to make ply 1, after which Red's clock runs. Red's messages take `delayMs` each way. */
async function setUp({ delayMs = 0, clock = CLOCK } = {}) {
  const service = await startService();
  const { red: near, blue, room, push } = await seatTwo(service.url, { clock });
  const red = await connectPeer((await startProxy(service.url, { delayMs })).url, near.auth);
  const [own, stream] = [await red.join(room), await blue.join(room)];
  const move = (ply) => red.command(room, 'push', { ply, lane: 7, tile: '|' });
  await move(0);
  // The answer to the server's ping is ahead of this on the wire.
  await red.ask('clock:now', {});
  const givenBack = () =>
    stream.events.filter(({ type }) => type === 'delayed').reduce((sum, { ms }) => sum + ms, 0);
  return { service, red, room, own, stream, push, move, givenBack };
}

test("a slow network's round trip is given back with the move, by an event that every client folds", async () => {
  const { own, stream, push, move, givenBack } = await setUp({ delayMs: 200 });
  await own.reach((await push(1)).seq);
  await stream.reach((await move(2)).seq);
  const [before, , after] = stream.events.slice(-3);
  expect(typesOf(stream.events.slice(-3))).toEqual(['pushed', 'delayed', 'pushed']);
  expect(givenBack()).toBeGreaterThanOrEqual(395);
  expect(stream.state().play.clock.leftMs.red).toBe(CLOCK.baseMs - (after.at - before.at) + givenBack());
});

test('a client that seems slower than the allowance pays for the rest, and collects nothing by other commands', async () => {
  const { red, room, own, stream, push, move, givenBack } = await setUp({ delayMs: 750 });
  await own.reach((await push(1)).seq);
  await stream.reach((await red.command(room, 'offer', { offer: 'draw' })).seq);
  expect(givenBack()).toBe(0);
  await stream.reach((await move(2)).seq);
  expect(givenBack()).toBeGreaterThanOrEqual(LAG_ALLOWANCE_MS);
  expect(givenBack()).toBeLessThan(1500);
});

test('a stall of the server costs the player nothing, even when their time runs out in it', async () => {
  const { stream, push, move, givenBack } = await setUp({ clock: { baseMs: 1000 } });
  await push(1);
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1300);
  const answer = await move(2);
  expect(outcomeOf(answer)).toBe('ok');
  await stream.reach(answer.seq);
  expect(stream.events.at(-1)).toMatchObject({ type: 'pushed', ply: 2 });
  expect(givenBack()).toBeGreaterThanOrEqual(1295);
});

test("so does a slow commit of the opponent's move", async () => {
  const { service, stream, push, move, givenBack } = await setUp();
  service.store.append = async (append) => {
    service.store.append = service.sqlite.append;
    await expect.poll(() => Date.now() - append.index.updatedAt).toBeGreaterThan(300);
    return service.sqlite.append(append);
  };
  await push(1);
  await stream.reach((await move(2)).seq);
  expect(givenBack()).toBeGreaterThanOrEqual(295);
});

test('the flag of a lagging player waits for a move that may be on its way, and then falls', async () => {
  const { stream, push } = await setUp({ delayMs: 150, clock: { baseMs: 1000 } });
  await push(1);
  await expect.poll(() => stream.events.at(-1)).toMatchObject({ type: 'ended', reason: 'time' });
  expect(stream.events.at(-1).at - stream.events.at(-2).at).toBeGreaterThanOrEqual(1295);
});
