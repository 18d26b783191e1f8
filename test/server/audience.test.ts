import { expect, test } from 'vitest';
import { Audience } from '../../server/rooms/audience.js';
import { RoomLog, stateAfter } from '../../server/rooms/room-log.js';
import { range } from '../../shared/lists.js';
import { HOST, openLabyrinth } from '../support/table.js';

test('the players hear first, and watchers in several slices each get every event once, in order', async () => {
  const log = new RoomLog({ entries: openLabyrinth().log.map((event) => ({ event })), names: {} });
  const heard = new Map();
  const wire = {
    prepare:
      (_name, { events }) =>
      ({ id }) =>
        heard.get(id).push(events.map(({ at }) => at)),
  };
  const clock = { now: () => 0, lostSince: () => 0 };
  const audience = new Audience('ROOM', log, {
    wire,
    clock,
    elsewhere: { reportsOn: () => [] },
    metrics: { deliverySeconds: { observe() {} } },
  });
  const join = (id, person = null) => {
    heard.set(id, []);
    audience.join({ id, person }, undefined);
  };
  const commit = (at) => {
    const entries = [{ event: { type: 'renamed', person: HOST, at } }];
    log.extend(entries, stateAfter(log.state, entries));
    audience.publish([], {});
  };
  for (const id of range(250)) join(id);
  join('host', HOST);

  commit(1);
  expect([heard.get('host'), heard.get(0)]).toEqual([[[1]], []]);
  await new Promise(setImmediate);
  commit(2);
  join(240);
  audience.leave({ id: 241, person: null });
  commit(3);

  await expect.poll(() => heard.get(0)).toEqual([[1], [2, 3]]);
  expect([heard.get(249), heard.get(240), heard.get(241)]).toEqual([[[1, 2, 3]], [[3]], []]);
  for (const id of range(240)) expect(heard.get(id).flat()).toEqual([1, 2, 3]);
});
