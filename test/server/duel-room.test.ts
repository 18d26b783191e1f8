import { expect, test } from 'vitest';
import { outcomeOf, typesOf } from '../support/events.js';
import { connectPeer } from '../support/peer.js';
import { SAMPLE_NAMES, sampleRoster, sampleTranscript } from '../support/samples.js';
import { startService } from '../support/service.js';

test.each(SAMPLE_NAMES)('%s plays by itself to its transcript, byte for byte', async (name) => {
  const service = await startService();
  const host = await connectPeer(service.url);
  const room = await host.createDuel({ roster: sampleRoster(name), tickMs: 20 });
  const stream = await host.join(room, 0);
  expect(await service.json(`/api/rooms/${room}`)).toMatchObject({
    room,
    game: 'duel',
    status: 'waiting',
    seq: 1,
  });

  expect(await host.command(room, 'start')).toEqual({ ok: true, seq: 2 });
  await expect.poll(() => stream.events.at(-1).type).toBe('finished');
  const response = await service.get(`/api/rooms/${room}/transcript`);
  expect(response.headers.get('content-type')).toBe('text/plain; charset=utf-8');
  expect(await response.text()).toBe(sampleTranscript(name));
  expect(await service.json(`/api/rooms/${room}`)).toMatchObject({ status: 'finished', seq: stream.seq });
  expect(stream.state()).toEqual((await host.join(room)).snapshot);
});

test('the host pauses, steps, speeds up and runs it again, with the watchers kept', async () => {
  const service = await startService();
  const [host, watcher] = [await connectPeer(service.url), await connectPeer(service.url, {})];
  const room = await host.createDuel();
  const stream = await watcher.join(room);
  const transcript = (query = '') => service.text(`/api/rooms/${room}/transcript${query}`);

  for (const type of ['start', 'pause', 'step']) await host.command(room, type);
  expect(outcomeOf(await host.command(room, 'pause'))).toBe('stale');
  expect(await transcript()).toBe(sampleTranscript('game1').split('\nBeginning round 2')[0]);
  await host.command(room, 'start');
  await host.command(room, 'set_speed', { tickMs: 20 });
  await expect.poll(() => stream.events.at(-1)?.type).toBe('finished');
  expect(typesOf(stream.events).slice(0, 5)).toEqual(['started', 'paused', 'round', 'started', 'speed_set']);

  await host.command(room, 'restart');
  await host.command(room, 'set_roster', { roster: sampleRoster('game2') });
  expect(outcomeOf(await host.command(room, 'start', { gameNumber: 1 }))).toBe('stale');
  await host.command(room, 'start');
  await expect.poll(() => stream.state().play).toMatchObject({ gameNumber: 2, phase: 'finished' });
  expect(await transcript()).toBe(sampleTranscript('game2'));
  expect(await transcript('?game=2')).toBe(sampleTranscript('game2'));
  expect(await transcript('?game=1')).toBe(sampleTranscript('game1'));
});
