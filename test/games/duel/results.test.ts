import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { BUNDLED_ROSTERS } from '../../../games/duel/bundled-rosters.js';
import { careersOf, totalsByRound } from '../../../games/duel/results.js';
import { careersCsv } from '../../../games/duel/room/downloads.js';
import { readRoster } from '../../../games/duel/roster-file.js';
import { playAll } from '../../../games/duel/rules.js';
import { spreadsheetCsv } from '../../../shared/text/fields.js';
import { samplePath, sampleRoster } from '../../support/samples.js';

const roster = readRoster(sampleRoster('game1')).value;
const rounds = playAll(roster);

test('the results say what became of each dueler', () => {
  expect(careersCsv(careersOf(roster, rounds)).split('\r\n').slice(1)).toEqual([
    '"Harry",0,"Gryffindor",10,0,5,"scored",2,1,10,',
    '"Draco",1,"Slytherin",8,9,5,"defeated",0,0,5,0',
    '',
  ]);
});

test('the totals follow each house round by round', () => {
  const totals = totalsByRound(roster, rounds);
  expect(totals.map(({ energy }) => energy.G)).toEqual([10, 10, 10, 10, 10, 2, 2, 2, 2, 2, 2]);
  expect(totals.map(({ points }) => points.G)).toEqual([0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1]);
});

test.each(['=1+1', '+1', '-1', '@SUM(A1)', '007', '1/2', '1e5', 'TRUE', 'May 1', 'sept-2', '＝1', "'quoted"])(
  'a spreadsheet is told that %s is text',
  (name) => expect(spreadsheetCsv([[name, 1]])).toBe(`\ufeff"'${name}",1\r\n`),
);

test('an ordinary name is only quoted', () => {
  expect(spreadsheetCsv([['Zoë "Z", Jr;=1'], ['李 1']])).toBe('\ufeff"Zoë ""Z"", Jr;=1"\r\n"李 1"\r\n');
});

test.each(BUNDLED_ROSTERS)('the bundled roster $id is the example file', ({ id, text }) => {
  expect(text).toBe(readFileSync(samplePath(id), 'utf8'));
});
