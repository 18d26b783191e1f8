import { describe, expect, onTestFinished, test } from 'vitest';
import * as client from '../../client/index.js';
import * as person from '../../client/person.js';
import { surfaceOf } from '../../scripts/release/answers.js';
import { playRooms } from '../../scripts/release/rooms.js';
import * as server from '../../server/index.js';
import * as protocol from '../../shared/index.js';
import * as game from '../../shared/room/index.js';
import { CLI_PATH } from '../support/cli.js';
import { openHall } from '../support/hall.js';
import { startProxy } from '../support/proxy.js';
import { startService } from '../support/service.js';
import { RELEASES } from './recordings.js';

describe.each(RELEASES)('a program written against release $commit', (release) => {
  /** The released library follows the room from its first event, and must arrive where the server is. */
  async function expectSameFold(service, code) {
    const released = await release.library();
    const hall = released.connect(service.url);
    onTestFinished(() => hall.close());
    const { events } = await hall.link.request('room:join', { room: code, since: 0 });
    const { state } = await service.json(`/api/rooms/${code}/state`);
    expect(state).toMatchObject(events.reduce(released.applyEvent, null));
    return events;
  }

  test('finds every export, command, flag and variable that it had', () => {
    const today = surfaceOf({ client, game, person, protocol, server }, CLI_PATH);
    for (const [part, names] of Object.entries(release.json('surface')))
      expect(today[part], part).toEqual(expect.arrayContaining(names));
  });

  test("plays every kind of room on today's server, and folds each to the server's state", async () => {
    const service = await startService();
    const released = await release.library();
    const rooms = await playRooms(service.url, { client: released, protocol: released });
    for (const code of Object.values(rooms)) await expectSameFold(service, code);
  });

  test("keeps the server's clocks through lag and takebacks, against today's library", async () => {
    const service = await startService();
    const released = await release.library();
    const hall = released.connect((await startProxy(service.url, { delayMs: 40 })).url, {
      token: client.newSecret(),
    });
    onTestFinished(() => hall.close());
    const clock = { baseMs: 600_000, incrementMs: 5000 };
    const red = await hall.join(await hall.create({ game: 'labyrinth', opponent: 'human', clock }));
    const blue = await openHall(service.url).join(red.code);
    const send = async (room, command) => {
      const seq = await room.send(command);
      await Promise.all([red, blue].map((each) => each.until(() => each.seq >= seq)));
    };
    await send(blue, { type: 'sit', side: 'blue' });
    for (const [lane, room] of [red, blue, red, blue].entries())
      await send(room, protocol.pushCommand(room.state.play, { lane: lane + 2, tile: '+' }));
    await send(red, { type: 'offer', offer: 'takeback' });
    await send(blue, { type: 'accept', offer: 'takeback' });
    expect(blue.state).toMatchObject(red.state);
    expect(await expectSameFold(service, red.code)).toContainEqual(
      expect.objectContaining({ type: 'delayed' }),
    );
  });
});
