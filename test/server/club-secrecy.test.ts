import { expect, test } from 'vitest';
import { outcomeOf } from '../support/events.js';
import { folderBytes } from '../support/folder-bytes.js';
import { connectPeer, NEVER_MS, newToken } from '../support/peer.js';
import { startService } from '../support/service.js';

const SQUAD = [
  { energy: 613, lane: 2 },
  { energy: 387, lane: 7 },
];
/** Any trace of a plan: its shape, or one of its energies as a number of its own. */
const TRACE = /lane|(?<![\w-])(?:613|387)(?![\w-])/;
const FILES = [
  '',
  '/state',
  '/transcript',
  '/roster.txt',
  '/results.csv',
  '/results.json',
  '/standings.csv',
  '/standings.json',
];

async function openDeployment() {
  const service = await startService();
  const [host, planner, housemate, rival] = await Promise.all(
    [1, 2, 3, 4].map(() => connectPeer(service.url)),
  );
  const request = {
    game: 'club',
    twists: false,
    squadSize: 2,
    energy: 1000,
    deployMs: NEVER_MS,
    tickMs: NEVER_MS,
    listed: true,
  };
  const { room } = await host.ask('room:create', request);
  await planner.command(room, 'enter', { name: 'Planner', house: 'G' });
  await housemate.command(room, 'enter', { name: 'Housemate', house: 'G' });
  await rival.command(room, 'enter', { name: 'Rival', house: 'S' });
  await host.command(room, 'open_deployment');
  return { service, room, host, planner, housemate, rival };
}

test('a plan reaches its house, and nobody else in any event, snapshot, route or error', async () => {
  const { service, room, host, planner, housemate, rival } = await openDeployment();
  const [projector, latecomer] = [await connectPeer(service.url, {}), await connectPeer(service.url)];
  await latecomer.command(room, 'enter', { name: 'Spy', house: 'G' });
  const outsiders = [host, rival, projector, latecomer];
  const streams = await Promise.all([...outsiders, housemate].map((peer) => peer.join(room, 0)));
  await projector.ask('lobby:watch', {});

  const { seq } = await planner.command(room, 'deploy', { squad: SQUAD });
  for (const stream of streams) await stream.reach(seq);
  expect(streams[0].state().play.ready).toEqual([1]);
  expect(housemate.messages('room:sealed')).toEqual([{ room, reset: false, sealed: { 'plan:1:1': SQUAD } }]);
  expect((await housemate.join(room)).sealed).toEqual({ 'plan:1:1': SQUAD });
  expect(JSON.stringify(housemate.heard)).toMatch(TRACE);

  const told = [];
  for (const peer of outsiders)
    told.push(
      peer.heard,
      (await peer.join(room)).answer,
      (await peer.join(room, 0)).answer,
      await peer.command(room, 'enter', { name: 'Turncoat', house: peer === host ? 'R' : 'G' }),
      await peer.command(room, 'deploy', { squad: [] }),
      await peer.command(room, 'step'),
      await peer.command(room, 'redeem_pass', { secret: 'plan:1:1'.padEnd(16) }),
    );
  for (const file of FILES)
    for (const query of ['', '?game=1']) told.push(await service.text(`/api/rooms/${room}${file}${query}`));
  told.push(await service.text(`/r/${room}`), await service.text('/api/rooms'));
  expect(JSON.stringify(told)).not.toMatch(TRACE);

  await host.command(room, 'reveal');
  expect(await service.text(`/api/rooms/${room}/roster.txt`)).toContain('Planner 1 G 613 0 2\n');
});

test('the right to see plans moves with a pass, and ends with removal', async () => {
  const { service, room, host, planner, housemate } = await openDeployment();
  const [device, secret] = [await connectPeer(service.url), newToken()];
  await planner.command(room, 'deploy', { squad: SQUAD, ready: false });
  await Promise.all([housemate.join(room), device.join(room)]);
  await housemate.command(room, 'issue_pass', { secret });
  await device.command(room, 'redeem_pass', { secret });
  await host.command(room, 'remove_entrant', { entrant: 2 });
  await planner.command(room, 'deploy', { squad: SQUAD.toReversed(), ready: false });

  expect([(await housemate.join(room)).sealed, (await device.join(room)).sealed]).toEqual([{}, {}]);
  expect(housemate.messages('room:sealed')).toEqual([{ room, reset: true, sealed: {} }]);
  expect(device.messages('room:sealed').map(({ sealed }) => sealed)).toEqual([{ 'plan:1:1': SQUAD }, {}]);
});

test('a name that the host changes or removes is gone from earlier tournaments, and deleting erases the rest', async () => {
  const { service, room, host, planner } = await openDeployment();
  for (const type of ['reveal', ...Array(10).fill('step'), 'open_deployment']) await host.command(room, type);
  await host.command(room, 'rename_entrant', { entrant: 1, name: 'Renamed' });
  await host.command(room, 'remove_entrant', { entrant: 3 });
  expect(outcomeOf(await planner.command(room, 'rename', { name: 'Planner' }))).toBe('forbidden');

  const told = [(await planner.join(room, 0)).answer];
  for (const file of FILES) told.push(await service.text(`/api/rooms/${room}${file}?game=1`));
  expect(JSON.stringify(told)).toContain('Renamed 1 (Gryffindor)');
  expect(JSON.stringify(told)).not.toMatch(/Planner|Rival/);

  expect(folderBytes(service.data)).toContain('Housemate');
  await host.ask('room:delete', { room });
  expect(folderBytes(service.data)).not.toMatch(/Planner|Renamed|Housemate|Rival/);
});
