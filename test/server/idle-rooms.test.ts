import { expect, onTestFinished, test, vi } from 'vitest';
import { connectPeer } from '../support/peer.js';
import { startService } from '../support/service.js';

test('an idle room leaves memory and comes back whole, and a watched one stays', async () => {
  const service = await startService();
  const host = await connectPeer(service.url);
  const [idle, watched] = [await host.createDuel(), await host.createDuel()];
  const stepped = await host.command(idle, 'step', { id: 'before' });
  const stream = await host.join(watched);
  const read = vi.spyOn(service.store, 'read');
  const upkeep = vi.spyOn(service.store, 'due');

  const realNow = Date.now;
  const later = vi.spyOn(Date, 'now').mockImplementation(() => realNow() + 2 * 60_000);
  onTestFinished(() => later.mockRestore());
  await expect.poll(() => upkeep).toHaveBeenCalled();

  // A new socket, because the old one would take the jump for a missed ping if it sent anything.
  const back = await connectPeer(service.url, host.auth);
  expect(await back.command(idle, 'step', { id: 'before' })).toEqual(stepped);
  await stream.reach((await back.command(watched, 'step')).seq);
  expect(read.mock.calls).toEqual([[idle, 0, undefined]]);
});
