import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { entrantStandings, houseStandings } from '../../../games/club/cup.js';
import { clubFold } from '../../../games/club/room/fold.js';
import { club } from '../../../games/club/room/referee.js';
import { computerSquadsIn, hasTournamentToCome, rosterOf } from '../../../games/club/room/state.js';
import { readRoster, writeRoster } from '../../../games/duel/roster-file.js';
import { cleanName } from '../../../shared/room/people.js';
import { foldChecked } from '../../support/events.js';
import { GUEST, HOST, OTHER, openTable } from '../../support/table.js';

const person = (number) => `person${number}`.padEnd(22, '_');
const solo = (lane) => ({ squad: [{ energy: 20, lane }] });
const ownDuelers = (table, entrant) => table.play.deployed.filter((dueler) => dueler.entrant === entrant);

function openClub(settings = {}, houses = { [GUEST]: 'G', [OTHER]: 'S' }) {
  const table = openTable({ game: 'club', squadSize: 1, deployMs: 10_000, twists: false, ...settings });
  for (const [who, house] of Object.entries(houses)) table.must(who, 'enter', { name: 'Name', house });
  return table;
}

function playOut(table) {
  while (table.deadline !== null) table.fireDeadline();
}

function standingsOf({ play, names }) {
  const { entrants } = JSON.parse(club.downloads['standings.json'].render(play, names));
  return entrants.map(({ name, house }) => `${name} of ${house}`).sort();
}

describe('entry', () => {
  test("of a latecomer to the last tournament promises no other, ranks nobody, and adds no computer's squad", () => {
    const table = openClub({ tournaments: 1 });
    const computerSquads = () => [...'GRHS'].map((house) => computerSquadsIn(table.play, house));
    expect(hasTournamentToCome(table.play)).toBe(true);
    table.must(HOST, 'open_deployment');
    table.must(person(1), 'enter', { name: 'Late', house: 'G' });
    expect([hasTournamentToCome(table.play), computerSquads()]).toEqual([false, [0, 1, 1, 0]]);
    table.fireDeadline();
    expect(computerSquads()).toEqual([0, 1, 1, 0]);
    playOut(table);
    expect([hasTournamentToCome(table.play), computerSquads()]).toEqual([false, [0, 2, 2, 1]]);
    expect(standingsOf(table)).toEqual(['Name II of Slytherin', 'Name of Gryffindor']);
  });

  test('to another house leaves earlier points under the house that they were won for', () => {
    const tracking = openClub();
    tracking.must(HOST, 'open_deployment');
    playOut(tracking);
    tracking.must(GUEST, 'enter', { name: 'Name', house: 'R' });
    expect(standingsOf(tracking)).toContain('Name of Gryffindor');
    tracking.must(HOST, 'open_deployment');
    expect(standingsOf(tracking)).toContain('Name of Gryffindor');
    playOut(tracking);
    expect(standingsOf(tracking)).toContain('Name of Gryffindor and Ravenclaw');
    tracking.must(HOST, 'finish_cup');
    tracking.must(HOST, 'new_cup');
    expect(standingsOf(tracking)).toContain('Name of Ravenclaw');
  });

  test("leaves no trace of a person's old device in any state", () => {
    const table = openClub();
    table.must(GUEST, 'predict', { house: 'G' });
    table.must(HOST, 'open_deployment');
    playOut(table);
    const entered = table.play;
    table.must(HOST, 'remove_entrant', { entrant: 1 });
    for (const play of [entered, table.play])
      expect(JSON.stringify(clubFold.replacePerson(play, GUEST, person(1)))).toBe(
        JSON.stringify(play).replaceAll(GUEST, person(1)),
      );
  });

  test('in a stored log with no naming, was opened to the removed again', () => {
    const table = openClub();
    table.must(HOST, 'remove_entrant', { entrant: 1 });
    table.must(HOST, 'set_entry', { open: true });
    const [{ setup, ...created }, ...rest] = table.log;
    const stored = { ...created, setup: { settings: setup.settings, tickMs: setup.tickMs } };
    expect(foldChecked(null, [stored, ...rest]).play).toMatchObject({ barred: [], removed: [] });
  });

  test('sorts people into the smallest house', () => {
    const table = openClub({}, { [GUEST]: 'G', [OTHER]: 'G' });
    for (let number = 0; number < 6; number++) table.must(person(number), 'enter', { name: 'Name' });
    expect(table.play.entrants.map(({ house }) => house).sort()).toEqual([...'GGHHRRSS']);
  });

  test('refuses the entry or the setting that would pass 500 duelers once the houses are level', () => {
    const table = openClub({ squadSize: 62 }, { [GUEST]: 'G', [OTHER]: 'G' });
    expect(table.send(person(1), 'enter', { name: 'Third', house: 'G' })).toBe('forbidden');
    expect(table.send(HOST, 'configure', { squadSize: 63 })).toBe('forbidden');
    table.must(person(1), 'enter', { name: 'Third', house: 'R' });
    expect(table.send(person(1), 'enter', { name: 'Third', house: 'G' })).toBe('forbidden');
    table.must(HOST, 'open_deployment');
    table.fireDeadline();
    expect(table.play.deployed).toHaveLength(496);
  });

  test('lets a latecomer into the next tournament only, and nobody change house in the middle', () => {
    const table = openClub();
    table.must(HOST, 'open_deployment');
    table.must(person(1), 'enter', { name: 'Late', house: 'R' });
    expect(table.send(person(1), 'deploy', solo(0))).toBe('forbidden');
    expect(table.send(GUEST, 'enter', { name: 'Name', house: 'S' })).toBe('forbidden');
    playOut(table);
    expect(ownDuelers(table, 3)).toEqual([]);
    table.must(HOST, 'open_deployment');
    table.must(person(1), 'deploy', solo(0));
  });

  test('is in the hands of the host alone', () => {
    const table = openClub();
    const commands = {
      set_entry: { open: false },
      configure: { energy: 5 },
      rename_entrant: { entrant: 2, name: 'Other' },
      remove_entrant: { entrant: 2 },
      make_host: { person: GUEST },
      open_deployment: {},
      extend: { ms: 5000 },
      reveal: {},
      pause: {},
      finish_cup: {},
      new_cup: {},
    };
    for (const [type, fields] of Object.entries(commands))
      expect([type, table.send(GUEST, type, fields)]).toEqual([type, 'forbidden']);

    table.must(HOST, 'rename_entrant', { entrant: 1, name: 'Polite' });
    expect(table.send(GUEST, 'rename', { name: 'Rude' })).toBe('forbidden');
    table.must(HOST, 'remove_entrant', { entrant: 2 });
    expect(table.send(OTHER, 'enter', { name: 'Back' })).toBe('forbidden');
    table.must(HOST, 'set_entry', { open: false });
    expect(table.send(person(1), 'enter', { name: 'New' })).toBe('forbidden');
    table.must(HOST, 'set_entry', { open: true });
    expect(table.send(OTHER, 'enter', { name: 'Back' })).toBe('forbidden');
    table.must(HOST, 'admit', { person: OTHER, name: 'Back' });

    expect(table.send(HOST, 'make_host', { person: person(1) })).toBe('not_found');
    table.must(HOST, 'make_host', { person: GUEST });
    expect([table.send(HOST, 'open_deployment'), table.send(GUEST, 'open_deployment')]).toEqual([
      'forbidden',
      'ok',
    ]);
  });
});

describe('deployment', () => {
  test.each([
    [[{ energy: 19, lane: 0 }]],
    [[{ energy: 20, lane: 10 }]],
    [
      [
        { energy: 10, lane: 0 },
        { energy: 10, lane: 1 },
      ],
    ],
    [[]],
  ])('refuses the squad %j', (squad) => {
    const table = openClub();
    table.must(HOST, 'open_deployment');
    expect(table.send(GUEST, 'deploy', { squad })).toBe('bad_request');
  });

  test('is revealed when the last entrant is ready, with their latest plan', () => {
    const table = openClub();
    table.must(HOST, 'open_deployment');
    table.must(GUEST, 'deploy', solo(3));
    table.must(OTHER, 'deploy', { ...solo(1), ready: false });
    expect(table.play).toMatchObject({ stage: 'deployment', ready: [1], deployed: [] });
    table.must(OTHER, 'deploy', solo(8));
    expect([...ownDuelers(table, 1), ...ownDuelers(table, 2)]).toMatchObject([
      { x: 0, y: 3 },
      { x: 9, y: 8 },
    ]);
    expect(table.play.deployed).toHaveLength(4);
  });

  test('waits only a while for an entrant who has left, once everybody else is ready', () => {
    const table = openClub({ awayMs: 3000 });
    table.away[OTHER] = 0;
    table.now = 50_000;
    table.must(HOST, 'open_deployment');
    expect(table.deadline).toBe(60_000);
    table.must(GUEST, 'deploy', solo(3));
    expect(table.deadline).toBe(53_000);
    table.away = {};
    expect(table.deadline).toBe(60_000);
    table.must(OTHER, 'deploy', { ...solo(8), ready: false });
    table.away[OTHER] = 59_000;
    expect(table.deadline).toBe(60_000);
    table.away[OTHER] = 52_000;
    table.fireDeadline();
    expect([table.now, ownDuelers(table, 2)]).toMatchObject([55_000, [{ y: 8 }]]);
  });

  test('runs its whole time when everybody is away, or in a room that was not asked to stop waiting', () => {
    const [deserted, patient] = [openClub({ awayMs: 3000 }), openClub({ awayMs: 60_000 })];
    for (const table of [deserted, patient]) {
      table.away = { [GUEST]: 0, [OTHER]: 0 };
      table.must(HOST, 'open_deployment');
    }
    patient.must(GUEST, 'deploy', solo(3));
    expect([deserted.deadline, patient.deadline]).toEqual([10_000, 10_000]);
  });

  test('is revealed when the one being waited for is removed', () => {
    const table = openClub();
    table.must(HOST, 'open_deployment');
    table.must(GUEST, 'deploy', solo(3));
    table.must(HOST, 'remove_entrant', { entrant: 2 });
    expect([table.play.stage, ownDuelers(table, 2)]).toEqual(['tournament', []]);
  });

  test('ends on time, moved by extensions and outages, with saved plans kept and the rest deployed', () => {
    const table = openClub();
    table.must(HOST, 'open_deployment');
    table.must(GUEST, 'deploy', { ...solo(6), ready: false });
    table.must(HOST, 'extend', { ms: 30_000 });
    table.outage(5000);
    expect(table.deadline).toBe(45_000);
    table.fireDeadline();
    expect([...ownDuelers(table, 1), ...ownDuelers(table, 2)]).toMatchObject([
      { y: 6 },
      { x: 9, energy: 20 },
    ]);
  });
});

describe('the House Cup', () => {
  test('adds up its tournaments and predictions, ends in a finale, and can begin again', () => {
    const table = openClub({ tournaments: 2, energy: 0 }, { [GUEST]: 'G', [OTHER]: 'G' });
    for (let played = 0; played < 2; played++) {
      table.must(HOST, 'open_deployment');
      table.must(person(1), 'predict', { house: 'H' });
      table.must(HOST, 'reveal');
      expect(table.send(person(2), 'predict', { house: 'H' })).toBe('stale');
      expect(table.send(HOST, 'finish_cup')).toBe('stale');
      playOut(table);
    }
    // With no energy every duel is a tie, so everybody scores.
    expect(houseStandings(table.play.cup)).toMatchObject(Array(4).fill({ rank: 1, points: 4, wins: 2 }));
    expect(entrantStandings(table.play.cup, table.play.entrants)).toMatchObject(
      Array(2).fill({ rank: 1, points: 2, wins: 0 }),
    );
    expect(table.play.foresight).toEqual({ [person(1)]: { right: 2, made: 2 } });
    expect(table.send(HOST, 'open_deployment')).toBe('stale');
    table.must(HOST, 'finish_cup');
    table.must(HOST, 'new_cup');
    expect(table.play).toMatchObject({
      stage: 'entry',
      gameNumber: 3,
      cup: { played: 0 },
      entrants: [{}, {}],
    });
  });

  test('has a file-based cousin whose predictions are judged too', () => {
    const table = openTable({ game: 'duel', roster: 'Harry G 10 0 5\nDraco S 8 9 5\n' });
    table.must(GUEST, 'predict', { house: 'G' });
    table.must(OTHER, 'predict', { house: 'S' });
    table.must(HOST, 'start');
    expect(table.send(OTHER, 'predict', { house: 'G' })).toBe('stale');
    playOut(table);
    table.must(HOST, 'restart');
    expect(table.play.predictions).toEqual({});
    expect(table.play.foresight).toEqual({ [GUEST]: { right: 1, made: 1 }, [OTHER]: { right: 0, made: 1 } });
  });
});

test('whatever an entrant is called, the roster file reads back as the same roster', () => {
  const table = openClub();
  table.must(HOST, 'open_deployment');
  table.fireDeadline();
  const pieces = fc.constantFrom(
    ...'#",;|\'%{=-“” G1.\u200b\u200d\u00ad\u2060\ufeff\u00a0e\u0301',
    'sep=',
    'name',
    'house',
  );
  const typed = fc.oneof(fc.string({ unit: 'binary' }), fc.string({ unit: pieces }));
  fc.assert(
    fc.property(typed.map(cleanName).filter(Boolean), fc.nat(3), (name, turn) => {
      const named = rosterOf(table.play, { [GUEST]: name, [OTHER]: name });
      const roster = [...named.slice(turn), ...named.slice(0, turn)];
      expect(readRoster(new TextEncoder().encode(writeRoster(roster)))).toEqual({
        ok: true,
        value: roster,
        notes: [],
      });
    }),
    { numRuns: 2000 },
  );
});

test('added time lengthens a countdown that an absence has cut short', () => {
  const table = openClub({ deployMs: 90_000, awayMs: 15_000 });
  table.must(HOST, 'open_deployment');
  table.must(GUEST, 'deploy', solo(0));
  table.now = table.away[OTHER] = 65_000;
  const deadlines = [1, 2].map(() => table.must(HOST, 'extend', { ms: 30_000 }) ?? table.deadline);
  expect(deadlines).toEqual([110_000, 140_000]);
});
