import { beforeAll, describe, expect, test } from 'vitest';
import { checkRecords } from '../../bench/chaos/checker.js';
import { runChaos } from '../../bench/chaos/run.js';
import { describeWithPostgres } from '../support/postgres.js';

function expectKeptPromise({ problems, rooms, output }) {
  expect(problems).toEqual([]);
  expect(output).not.toContain('A task failed');
  const types = rooms.flatMap(({ entries }) => entries.map(({ event }) => event.type));
  expect(types).toEqual(expect.arrayContaining(['pushed', 'round']));
}

describe('through kills, freezes and cut connections on SQLite', () => {
  let run = null;
  beforeAll(async () => {
    run = await runChaos({ kills: 4, seed: 1 });
  });

  test('nothing acknowledged or seen is missing, doubled, reordered or illegal', () =>
    expectKeptPromise(run));

  /** The kinds of problem found after a change to the longest Labyrinth log, or to a record. */
  function kindsAfter(doctor) {
    const { records, rooms } = structuredClone(run);
    const pushesIn = ({ entries }) => entries.filter(({ event }) => event.type === 'pushed');
    const [room] = rooms.toSorted((one, other) => pushesIn(other).length - pushesIn(one).length);
    const place = room.entries.findIndex(({ event, receipt }) => event.type === 'pushed' && receipt);
    doctor({ entries: room.entries, place, rooms, messages: records[0].messages });
    return checkRecords(records, rooms).map(({ kind }) => kind);
  }
  const firstStreamed = (messages) => messages.findIndex(({ isJoin }) => !isJoin);

  test.each([
    ['missing', 'a log that lost its end', ({ entries, place }) => entries.splice(place)],
    ['missing', 'a lost room', ({ rooms }) => rooms.pop()],
    ['doubled', 'a move stored twice', ({ entries, place }) => entries.push(entries[place])],
    ['doubled', 'a room made twice', ({ rooms }) => rooms.push({ ...rooms[0], code: 'TWIN' })],
    [
      'doubled',
      'a message sent twice',
      ({ messages }) => messages.splice(firstStreamed(messages), 0, messages[firstStreamed(messages)]),
    ],
    ['reordered', 'a move stored later', ({ entries, place }) => entries.push(...entries.splice(place, 1))],
    [
      'illegal',
      'a move that nobody sent',
      ({ entries, place }) => (entries[place].event.lane = (entries[place].event.lane % 7) + 1),
    ],
  ])('the checker says %s of %s', (kind, _what, doctor) => expect(kindsAfter(doctor)).toContain(kind));
});

test('a server that acknowledges before it writes is found out', async () => {
  const { problems } = await runChaos({ kills: 3, seed: 1, careless: true });
  expect(problems.map(({ kind }) => kind)).toContain('missing');
});

describeWithPostgres('through those faults and a crashing database, on two servers', (postgres) => {
  test('nothing acknowledged or seen is missing, doubled, reordered or illegal', async () =>
    expectKeptPromise(await runChaos({ kills: 4, seed: 1, postgres })));
});
