import { expect, onTestFinished, test } from 'vitest';
import { faultyProxy } from '../../scripts/faulty-proxy.js';
import { runCli } from '../support/cli.js';
import { openHall } from '../support/hall.js';
import { connectPeer, seatTwo } from '../support/peer.js';
import { scratchFolder } from '../support/server.js';
import { startService } from '../support/service.js';

test('a client that saw moves which a restored backup lacks starts again from the restored room', async () => {
  let service = await startService();
  const { red, blue, room: code, push } = await seatTwo(service.url);
  const { stdout: input } = await runCli(['export', '--data', service.data]);
  const proxy = await faultyProxy(() => service.url);
  onTestFinished(proxy.close);
  const room = await openHall(proxy.url).join(code);
  await push(0);
  await room.until(({ play }) => play.moves.length === 1);
  await service.close();

  const data = scratchFolder();
  await runCli(['import', '--data', data], { input });
  const restored = await startService({ data });
  for (const [ply, { auth }] of [red, blue].entries())
    await (await connectPeer(restored.url, auth)).command(code, 'push', { ply, lane: 2, tile: '+' });
  service = restored;
  await room.until(({ play }) => play.moves.length === 2);
  expect(room.state).toEqual((await restored.json(`/api/rooms/${code}/state`)).state);
});
