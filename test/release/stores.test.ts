import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { Person } from '../../client/person.js';
import { pushCommand } from '../../games/protocol.js';
import { findPostgres } from '../../scripts/local-postgres.js';
import { answerOf } from '../../scripts/release/answers.js';
import { tokenOf } from '../../scripts/release/rooms.js';
import { runCli } from '../support/cli.js';
import { typesOf } from '../support/events.js';
import { openHall } from '../support/hall.js';
import { connectPeer } from '../support/peer.js';
import { describeWithPostgres } from '../support/postgres.js';
import { scratchFolder, spawnServer } from '../support/server.js';
import { RELEASES } from './recordings.js';

const HOUR_MS = 60 * 60_000;
/** What an outage moves on, in a room with a timer running. */
const TIMES = new Set(['seq', 'at', 'runningSince', 'nextRoundAt', 'revealAt', 'notBefore', 'nextAt']);
const timeless = (value) =>
  JSON.parse(JSON.stringify(value, (key, part) => (TIMES.has(key) ? undefined : part)));

/** Fields may have been added since. Nothing may be missing or different. */
async function expectAnswers(url, recorded) {
  const guest = await connectPeer(url, { token: tokenOf('guest') });
  for (const [name, { room, events, routes, ...person }] of Object.entries(recorded)) {
    const isTimed = ['timed', 'duel', 'club', 'twistedClub', 'tournament'].includes(name);
    const answer = await guest.join(room, 0);
    await answer.reach(events.length + Number(isTimed));
    const { names, sealed, you } = answer;
    expect({ names, sealed, you }, name).toEqual(person);
    expect(answer.events.slice(0, events.length), name).toEqual(events);
    expect(new Set(typesOf(answer.events.slice(events.length))), name).toEqual(
      new Set(isTimed ? ['delayed'] : []),
    );
    const view = isTimed ? timeless : (same) => same;
    for (const [route, expected] of Object.entries(routes))
      expect(view(await answerOf(url + route)), route).toMatchObject(view(expected));
  }
}

async function expectRecord(url, { match, waiting, timed, duel, club }) {
  const [host, guest] = ['host', 'guest'].map((person) => new Person(url, tokenOf(person)));
  const gamesOf = (person) => async () => (await person.games()).games;
  const won = { room: match.room, game: 'labyrinth', gameNumber: 1, result: 'won', rated: false };
  await expect
    .poll(gamesOf(host))
    .toEqual(
      expect.arrayContaining(
        [won, { room: duel.room, result: null }].map((row) => expect.objectContaining(row)),
      ),
    );
  await expect
    .poll(gamesOf(guest))
    .toEqual(
      expect.arrayContaining(
        [{ ...won, result: 'lost' }, { room: club.room }].map((row) => expect.objectContaining(row)),
      ),
    );
  await expect
    .poll(async () => (await host.playing()).map(({ room }) => room))
    .toEqual(expect.arrayContaining([match.room, waiting.room, timed.room]));
}

async function playOn(url, recorded) {
  const halls = Object.fromEntries(
    ['host', 'guest', 'third'].map((person) => [person, openHall(url, { token: tokenOf(person) })]),
  );
  const as = (person, name) => halls[person].join(recorded[name].room);
  const push = (room) => room.send(pushCommand(room.state.play, { lane: 4, tile: '|' }));

  expect(await halls.host.create({ game: 'labyrinth', opponent: 'human', id: 'waiting' })).toBe(
    recorded.waiting.room,
  );
  await (await as('guest', 'waiting')).send({ type: 'sit', side: 'blue' });
  await push(await as('host', 'waiting'));

  const match = await as('guest', 'match');
  const firstPush = typesOf(recorded.match.events).indexOf('pushed') + 1;
  expect(await match.send({ type: 'surrender' }, '0:1')).toBe(firstPush + 1);
  await match.send({ type: 'accept', offer: 'draw' });
  expect(match.state.play).toMatchObject({ gameNumber: 2, score: { red: 0.5, blue: 1.5 } });

  const timed = await as('host', 'timed');
  await push(timed);
  expect(timed.state.play.clock.leftMs.red).toBeGreaterThan(HOUR_MS - 5 * 60_000);

  const computer = await as('host', 'computer');
  await push(computer);
  await computer.until(({ play }) => play.moves.length === 4);

  const duel = await as('host', 'duel');
  await duel.send({ type: 'set_speed', tickMs: 20 });
  await duel.until(({ play }) => play.phase === 'finished');
  const transcript = async (game) =>
    (await answerOf(`${url}/api/rooms/${duel.code}/transcript?game=${game}`)).body;
  expect(await transcript(2)).toBe(await transcript(1));

  const club = await as('third', 'club');
  const [plan] = Object.values(recorded.club.sealed).slice(-1);
  await club.send({ type: 'deploy', squad: plan });
  const { play } = await club.until(({ play }) => play.phase === 'finished');
  const played = play.deployed.filter(({ entrant }) => entrant === 1).sort((a, b) => a.member - b.member);
  expect([play.cup.played, played.map(({ energy, y }) => ({ energy, lane: y }))]).toEqual([2, plan]);
}

async function expectWhole(flags, recorded) {
  const { url } = await spawnServer({ flags: [...flags, '--keep-unplayed-days', 'unlimited'] });
  await expectAnswers(url, recorded);
  await expectRecord(url, recorded);
  await playOn(url, recorded);
}

async function expectImported({ file, json }, flags) {
  expect(await runCli(['import', ...flags], { input: file('backup.jsonl') })).toMatchObject({ code: 0 });
  await expectWhole(flags, json('sqlite'));
}

describe.each(RELEASES)('what release $commit stored opens whole, and plays on', (release) => {
  test('its SQLite store', async () => {
    const data = scratchFolder();
    for (const name of ['duelhall.sqlite', 'duelhall.sqlite-wal'])
      writeFileSync(join(data, name), release.file(name));
    await expectWhole(['--data', data], release.json('sqlite'));
  });

  test('its backup, in SQLite', () => expectImported(release, ['--data', scratchFolder()]));

  describeWithPostgres('in PostgreSQL', (postgres) => {
    test('its database', async () => {
      const url = await postgres.newDatabase();
      const input = release.file('postgres.sql');
      execFileSync(join(findPostgres(), 'psql'), ['--quiet', '--set=ON_ERROR_STOP=1', url], { input });
      await expectWhole(['--database-url', url], release.json('postgres'));
    });

    test('its backup', async () => expectImported(release, ['--database-url', await postgres.newDatabase()]));
  });
});
