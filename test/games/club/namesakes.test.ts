import { expect, test } from 'vitest';
import { club } from '../../../games/club/room/referee.js';
import { rosterOf } from '../../../games/club/room/state.js';
import { distinctNames } from '../../../shared/namesakes.js';
import { GUEST, HOST, OTHER, openTable } from '../../support/table.js';

function shown(...typed: string[]) {
  const entrants = typed.map((_, index) => ({ person: String(index) }));
  return Object.values(distinctNames(entrants, { ...typed }));
}

test('namesakes are numbered in order of entry, whatever their capitals or encoding', () => {
  expect(shown('Max', 'Ada', 'max', 'Max')).toEqual(['Max', 'Ada', 'max II', 'Max III']);
  expect(shown('Zo\u00eb', 'Zoe\u0308')).toEqual(['Zo\u00eb', 'Zoe\u0308 II']);
});

test('a numeral that somebody typed is left to them', () => {
  expect(shown('Max', 'Max', 'Max II')).toEqual(['Max', 'Max III', 'Max II']);
});

test('a full room of one name has no two alike', () => {
  const names = shown(...Array(500).fill('Max'));
  expect(new Set(names).size).toBe(500);
  expect(names[48]).toBe('Max XLIX');
});

test('the roster and the standings tell namesakes apart', () => {
  const table = openTable({ game: 'club', squadSize: 1 });
  for (const who of [GUEST, OTHER]) table.must(who, 'enter', { name: 'Max', house: 'H' });
  table.must(HOST, 'open_deployment');
  table.fireDeadline();
  const names = { [GUEST]: 'Max', [OTHER]: 'Max' };
  const hufflepuffs = rosterOf(table.play, names).filter(({ house }) => house === 'H');
  expect(hufflepuffs.map(({ name }) => name).sort()).toEqual(['Max 1', 'Max II 1']);
  const { entrants } = JSON.parse(club.downloads['standings.json'].render(table.play, names));
  expect(entrants.map(({ name }) => name)).toEqual(['Max', 'Max II']);
});

test.each([
  [HOST, 'rename_entrant', { entrant: 1 }],
  [GUEST, 'enter', {}],
  [GUEST, 'rename', {}],
])("one who takes another's name gets the numeral: %s sends %s", (sender, type, fields) => {
  for (const [name, numbered] of [
    ['Max', 'Max II'],
    ['W'.repeat(40), `${'W'.repeat(37)} II`],
  ]) {
    const table = openTable({ game: 'club' });
    table.must(GUEST, 'enter', { name: 'Ada' });
    table.must(OTHER, 'enter', { name });
    table.must(sender, type, { ...fields, name });
    expect(distinctNames(table.play.entrants, table.names)).toEqual({ [GUEST]: numbered, [OTHER]: name });
  }
});

test.each([
  ['Eve', '\u0415ve', '\u0415ve II'],
  ['Bob', '\u0412\u043eb', '\u0412\u043eb II'],
  ['eve', '\u0415VE', '\u0415VE II'],
  ['Eve', 'E\u200dve\u2800', 'E\u200dve\u2800 II'],
  ['Ian', 'lan', 'lan II'],
  ['Ian', 'Lan', 'Lan'],
  ['Eva', 'Ева', 'Ева'],
  ['Zoe', 'Zoë', 'Zoë'],
  ['李明', '李朋', '李朋'],
])('after %s, one who enters as %s is %s', (first, typed, stored) => {
  for (const request of [{ game: 'club' }, { game: 'tournament', format: 'swiss' }]) {
    const table = openTable(request);
    table.must(GUEST, 'enter', { name: first });
    table.must(OTHER, 'enter', { name: typed });
    expect(table.names).toEqual({ [GUEST]: first, [OTHER]: stored });
  }
});

test.each(['\u2800', '\u3164', '\u200d\u0301', '\u{1d159} \ufffc'])(
  'the name %j shows nothing, and is refused',
  (name) => {
    expect(openTable({ game: 'club' }).send(GUEST, 'enter', { name })).toBe('bad_request');
  },
);

test('the first of two namesakes stays the first on changing house', () => {
  const table = openTable({ game: 'club' });
  for (const who of [GUEST, OTHER, GUEST]) table.must(who, 'enter', { name: 'Max' });
  expect(distinctNames(table.play.entrants, table.names)).toEqual({ [GUEST]: 'Max', [OTHER]: 'Max II' });
});

test('removed entrants are told apart in the roster, in this tournament and in an earlier one', () => {
  const table = openTable({ game: 'club', squadSize: 1 });
  for (const who of [GUEST, OTHER, HOST]) table.must(who, 'enter', { name: 'Entrant', house: 'H' });
  table.must(HOST, 'open_deployment');
  table.fireDeadline();
  const earlier = table.play;
  for (const entrant of [1, 2]) table.must(HOST, 'remove_entrant', { entrant });
  for (const play of [table.play, earlier]) {
    const roster = rosterOf(play, table.names);
    const nameOf = (entrant) => roster[play.deployed.findIndex((each) => each.entrant === entrant)].name;
    expect([1, 2, 3].map(nameOf)).toEqual(['Entrant 1', 'Entrant II 1', 'Entrant III 1']);
  }
});

function twoMaxes() {
  const table = openTable({ game: 'club', squadSize: 1 });
  for (const who of [GUEST, OTHER]) table.must(who, 'enter', { name: 'Max' });
  table.must(HOST, 'open_deployment');
  table.fireDeadline();
  return table;
}

test('a namesake keeps the numeral when the first is forgotten', () => {
  const { play, names } = twoMaxes();
  const { [GUEST]: _forgotten, ...left } = names;
  expect(rosterOf(play, left)[play.deployed.findIndex(({ entrant }) => entrant === 2)].name).toBe('Max II 1');
});

test.each([
  ['remove_entrant', 'Max II'],
  ['remove_entrant', 'Max'],
  ['rename_entrant', 'Max'],
])('after %s of the first, a namesake stored as %s is still Max II', (type, stored) => {
  const table = twoMaxes();
  table.names[OTHER] = stored;
  table.must(HOST, type, { entrant: 1, ...(type === 'rename_entrant' && { name: 'Ada' }) });
  expect(distinctNames(table.play.entrants, table.names)[OTHER]).toBe('Max II');
});
