import { expect, test } from 'vitest';
import { openHall } from '../support/hall.js';
import { NEVER_MS } from '../support/peer.js';
import { startService } from '../support/service.js';

test('a club night stops waiting for an entrant who has left, but not for one who came back', async () => {
  const service = await startService();
  const [ada, bram] = [openHall(service.url), openHall(service.url)];
  const code = await ada.create({
    game: 'club',
    squadSize: 1,
    deployMs: NEVER_MS,
    tickMs: NEVER_MS,
    twists: false,
  });
  const host = await ada.join(code, 'club');
  let guest = await bram.join(code, 'club');
  for (const room of [host, guest]) await room.send({ type: 'enter', name: 'Name' });
  await host.send({ type: 'open_deployment' });
  await host.send({ type: 'deploy', squad: [{ energy: 20, lane: 0 }] });
  async function leave() {
    guest.leave();
    await host.until(() => guest.you in host.presence.away);
  }

  await leave();
  guest = await bram.join(code, 'club');
  await service.skip(60_000);
  await host.until(() => !(guest.you in host.presence.away));
  await guest.send({ type: 'deploy', squad: [{ energy: 20, lane: 7 }], ready: false });

  await leave();
  expect(host.state.play.stage).toBe('deployment');
  await service.skip(15_000);
  await host.until(({ play }) => play.stage === 'tournament');
});
