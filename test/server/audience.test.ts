import { expect, onTestFinished, test, vi } from 'vitest';
import { Scheduler } from '../../server/base/scheduler.js';
import { Audience } from '../../server/delivery/audience.js';
import { RoomLog } from '../../server/log/room-log.js';
import { range } from '../../shared/lists.js';
import { GAMES } from '../support/events.js';
import { HOST, openLabyrinth } from '../support/table.js';

/** The watchers, and then the host. Each hears a list of times for `room:events`, and the name of anything else. */
function gatherCrowd(watchers = 250) {
  const log = new RoomLog(GAMES.get('labyrinth'), {
    entries: openLabyrinth().log.map((event) => ({ event })),
    names: {},
  });
  const heard = new Map();
  const audience = new Audience('ROOM', log, {
    scheduler: new Scheduler(),
    store: {},
    clock: { now: () => 0, lostSince: () => 0 },
    remotePresence: { reportsOn: () => [], failures: [] },
    metrics: { deliverySeconds: { observe() {} } },
  });
  const join = (id, person = null) => {
    const send = ({ packet }) => {
      const [name, { events }] = JSON.parse(packet.slice(1));
      heard.get(id).push(events?.map(({ at }) => at) ?? name);
    };
    heard.set(id, []);
    audience.join({ id, person, transport: { send, sendWithAnswer: send } }, {});
  };
  const commit = (at, { names = {}, sender = undefined, event = { type: 'renamed', person: HOST } } = {}) => {
    const entries = [{ event: { ...event, at } }];
    log.extend(entries);
    audience.publish([], names, sender);
  };
  for (const id of range(watchers)) join(id, `person ${id}`);
  join('host', HOST);
  return { audience, heard, join, commit };
}

test('the players hear first, and watchers in several slices each get every event once, in order', async () => {
  const { audience, heard, join, commit } = gatherCrowd();
  commit(1);
  expect([heard.get('host'), heard.get(0)]).toEqual([[[1]], []]);
  await new Promise(setImmediate);
  commit(2);
  join(240);
  audience.leave({ id: 241, person: null });
  commit(3, { sender: HOST });

  await expect.poll(() => heard.get(0)).toEqual([[1], [2, 3]]);
  expect([heard.get(249), heard.get(240), heard.get(241)]).toEqual([[[1, 2, 3]], [[3]], []]);
  expect(heard.get('host')).toEqual([[1], [2], [3]]);
  await expect.poll(() => range(240).filter((id) => heard.get(id).flat().join() !== '1,2,3')).toEqual([]);
});

test('a few watchers are told at once, and in a fast room of several events together', async () => {
  const clock = vi.spyOn(performance, 'now').mockReturnValue(1000);
  onTestFinished(() => clock.mockRestore());
  const { heard, commit } = gatherCrowd(1);
  for (const at of [1, 2, 3]) commit(at);
  expect([heard.get('host'), heard.get(0)]).toEqual([[[1], [2], [3]], [[1]]]);
  await expect.poll(() => heard.get(0)).toEqual([[1], [2, 3]]);
});

test('presence, reactions and names reach a crowd in slices too, once each, and a name before its event', async () => {
  const { audience, heard, join, commit } = gatherCrowd();
  audience.announcePresence();
  expect([heard.get('host'), heard.get(0)]).toEqual([['room:presence'], []]);
  await new Promise(setImmediate);
  expect([heard.get(0), heard.get(249)]).toEqual([['room:presence'], []]);
  join('latecomer');
  audience.broadcast('room:reaction', {});
  commit(1, { names: { [HOST]: 'Zoë' } });

  const all = ['room:presence', 'room:reaction', 'room:names', [1]];
  await expect.poll(() => range(250).map((id) => heard.get(id))).toEqual(range(250).map(() => all));
  await expect.poll(() => heard.get('latecomer')).toEqual(all.slice(1));
  expect(heard.get('host')).toEqual(all);
});

test('a watcher who becomes a member hears at once, and first what the sweep still owed', () => {
  const { audience, heard, commit } = gatherCrowd();
  audience.announcePresence();
  commit(1);
  commit(2, { event: { type: 'host_set', person: 'person 249' } });
  expect(heard.get(249)).toEqual(['room:presence', [1, 2]]);
});

test('a crowd of 2,500 hears of its count every third second, and its host each second', async () => {
  const { audience, heard, join } = gatherCrowd();
  for (const id of range(2250, 250)) join(id);
  for (const second of range(6)) {
    join(`latecomer ${second}`);
    audience.announcePresence();
  }
  await expect.poll(() => heard.get(2499)).toEqual(Array(2).fill('room:presence'));
  expect(heard.get('host')).toHaveLength(6);
});
