import { beforeAll, describe, expect, test } from 'vitest';
import { checkRecords } from '../../bench/chaos/checker.js';
import { effectProblems } from '../../bench/chaos/effects.js';
import { runChaos } from '../../bench/chaos/run.js';
import { describeWithPostgres } from '../support/postgres.js';

function expectKeptPromise({ problems, rooms, output }) {
  expect(problems).toEqual([]);
  expect(output).not.toContain('A task failed');
  const types = rooms.flatMap(({ entries }) => entries.map(({ event }) => event.type));
  expect(types).toEqual(expect.arrayContaining(['pushed', 'round', 'effect_done', 'scored', 'reported']));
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
    const { records, rooms, results } = structuredClone(run);
    const league = rooms.find(({ entries }) => entries.some(({ event }) => event.type === 'scored')).entries;
    const scored = league.findIndex(({ event }) => event.type === 'scored');
    const made = rooms.find(({ code }) => league.some(({ event }) => event.room === code));
    const pushesIn = ({ entries }) => entries.filter(({ event }) => event.type === 'pushed');
    const [room] = rooms.toSorted((one, other) => pushesIn(other).length - pushesIn(one).length);
    const place = room.entries.findIndex(({ event, receipt }) => event.type === 'pushed' && receipt);
    const tournament = rooms.find(({ entries }) =>
      entries.some(({ event }) => event.type === 'reported' && event.result),
    ).entries;
    const reported = tournament.findIndex(({ event }) => event.type === 'reported');
    doctor({
      tournament,
      reported,
      entries: room.entries,
      place,
      rooms,
      messages: records[0].messages,
      league,
      scored,
      made,
      results,
    });
    return checkRecords(records, rooms, results).map(({ kind }) => kind);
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

  test.each([
    [
      'doubled',
      "a challenge's room made twice",
      ({ rooms, made }) => rooms.push({ ...made, code: 'TWIN', entries: made.entries.slice(0, 1) }),
    ],
    ['missing', "a challenge's room never made", ({ rooms, made }) => rooms.splice(rooms.indexOf(made), 1)],
    ['doubled', 'an outcome heard twice', ({ league, scored }) => league.push(league[scored])],
    ['missing', 'an outcome never heard', ({ league, scored }) => league.splice(scored, 1)],
    [
      'doubled',
      "a tournament's result counted twice",
      ({ tournament, reported }) => tournament.push(tournament[reported]),
    ],
    ['missing', 'a tournament that stalled', ({ tournament, reported }) => tournament.splice(reported)],
    [
      'illegal',
      "a season's table with points too many",
      ({ rooms }) => {
        for (const { event } of rooms.flatMap(({ entries }) => entries))
          event.places?.push({ member: 1, points: 1 });
      },
    ],
    ['missing', 'results that the app was never told', ({ results }) => results.splice(0)],
    [
      'doubled',
      'a result told under a new key',
      ({ results }) => results.push({ ...results[0], key: 'new' }),
    ],
    [
      'illegal',
      'a result of a game that never ended',
      ({ results }) => results.push({ ...results[0], gameNumber: 999 }),
    ],
  ])('the check of effects alone says %s of %s', (kind, _what, doctor) => {
    let found = [];
    kindsAfter((parts) => {
      doctor(parts);
      found = [...effectProblems(parts.rooms, parts.results)].map(([each]) => each);
    });
    expect(found).toContain(kind);
  });
});

test('a server that acknowledges before it writes is found out', async () => {
  const { problems } = await runChaos({ kills: 3, seed: 1, careless: true });
  const missing = problems.filter(({ kind }) => kind === 'missing');
  expect(missing.map(({ detail }) => detail)).toContainEqual(expect.stringContaining('was acknowledged as'));
});

describeWithPostgres('through those faults and a crashing database, on two servers', (postgres) => {
  test('nothing acknowledged or seen is missing, doubled, reordered or illegal', async () =>
    expectKeptPromise(await runChaos({ kills: 4, seed: 1, postgres })));
});
