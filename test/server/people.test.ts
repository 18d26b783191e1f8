import { expect, test } from 'vitest';
import { outcomeOf } from '../support/events.js';
import { folderBytes } from '../support/folder-bytes.js';
import { connectPeer, newToken, seatTwo } from '../support/peer.js';
import { startService } from '../support/service.js';

test('a pass carries hosting, seat and name to another token, once, and its secret is never shown', async () => {
  const service = await startService();
  const { red, blue, room, push } = await seatTwo(service.url);
  const stream = await blue.join(room);
  const secret = newToken();
  await red.command(room, 'issue_pass', { secret });
  const phone = await connectPeer(service.url);
  const before = await phone.join(room, 0);
  const stateBefore = await service.text(`/api/rooms/${room}/state`);

  await stream.reach((await phone.command(room, 'redeem_pass', { secret })).seq);
  expect(stream.state()).toMatchObject({
    host: before.you,
    play: { seats: { red: { person: before.you } } },
  });
  expect(blue.messages('room:names').at(-1).names).toEqual({
    [stream.snapshot.host]: null,
    [before.you]: 'Red player',
  });
  expect(outcomeOf(await push(0))).toBe('forbidden');
  expect(outcomeOf(await red.command(room, 'redeem_pass', { secret }))).toBe('forbidden');
  expect(outcomeOf(await phone.command(room, 'push', { ply: 0, lane: 1, tile: '+' }))).toBe('ok');

  const shown = JSON.stringify([
    before.answer,
    stateBefore,
    blue.heard,
    phone.heard,
    await red.join(room, 0),
  ]);
  expect(shown).not.toMatch(/digest|expires/);
  for (const hidden of [secret, red.auth.token, blue.auth.token])
    expect(shown + folderBytes(service.data)).not.toContain(hidden);
});

test("a pass made by someone with no name leaves the receiver's own", async () => {
  const service = await startService();
  const host = await connectPeer(service.url);
  const room = await host.createDuel();
  const secret = newToken();
  await host.command(room, 'issue_pass', { secret });
  const phone = await connectPeer(service.url, { token: newToken(), name: 'Phone' });
  await phone.command(room, 'redeem_pass', { secret });
  expect(Object.values((await phone.join(room)).names)).toEqual(['Phone']);
});

test('a changed name is told to everybody, and is gone from the replay', async () => {
  const service = await startService();
  const { red, blue, room } = await seatTwo(service.url);
  const { you } = await red.join(room);
  await blue.join(room);
  expect(outcomeOf(await red.command(room, 'rename', { name: ' \u200b\n' }))).toBe('bad_request');
  await red.command(room, 'rename', { name: ` New\u202e\nname${'!'.repeat(99)}` });
  const name = 'New name'.padEnd(40, '!');
  await expect.poll(() => blue.messages('room:names')).toEqual([{ room, names: { [you]: name } }]);
  expect(JSON.stringify((await blue.join(room, 0)).answer)).not.toContain('Red player');
});

test("a watcher's name is stored only once they take part", async () => {
  const service = await startService();
  const room = await (await connectPeer(service.url)).createLabyrinth();
  const guest = await connectPeer(service.url, { token: newToken(), name: 'First' });
  expect((await guest.join(room)).names).toEqual({});
  await guest.ask('person:name', { name: 'Second' });
  await guest.command(room, 'sit', { side: 'blue' });
  expect(Object.values((await guest.join(room)).names)).toEqual(['Second']);
});

test('reactions reach the room, stay out of the log, and are limited for each person', async () => {
  const service = await startService();
  const { red, blue, room } = await seatTwo(service.url);
  const react = async (peer, reaction = 'wow') => outcomeOf(await peer.ask('room:react', { room, reaction }));
  expect(await react(red)).toBe('forbidden');
  const { you } = await red.join(room);
  await blue.join(room);
  expect(await react(red, 'any words')).toBe('bad_request');
  expect(await Promise.all([1, 2, 3, 4].map(() => react(red)))).toEqual(['ok', 'ok', 'ok', 'rate_limited']);
  expect(await react(blue, 'thanks')).toBe('ok');
  expect(blue.messages('room:reaction').slice(0, -1)).toEqual(
    Array(3).fill({ room, person: you, reaction: 'wow' }),
  );
  expect((await service.json(`/api/rooms/${room}`)).seq).toBe(2);
});

test("a crowd's reactions are limited for the room, but never shut out a player's", async () => {
  const service = await startService();
  const { red, room } = await seatTwo(service.url);
  const crowd = await Promise.all(Array.from({ length: 12 }, () => connectPeer(service.url)));
  await Promise.all([red, ...crowd].map((peer) => peer.join(room)));
  const react = async (peer) => outcomeOf(await peer.ask('room:react', { room, reaction: 'wow' }));
  expect(await Promise.all(crowd.flatMap((peer) => [react(peer), react(peer), react(peer)]))).toContain(
    'rate_limited',
  );
  expect(await Promise.all([react(red), react(red)])).toEqual(['ok', 'ok']);
});
