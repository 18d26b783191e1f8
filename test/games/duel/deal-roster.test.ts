import { expect, test } from 'vitest';
import { dealRoster } from '../../../games/duel/random-roster.js';
import { readRoster, writeRoster } from '../../../games/duel/roster-file.js';
import { seededRandom } from '../../../shared/random.js';
import { readClassList } from '../../../shared/text/class-list.js';

const LIST = 'Name,House\nAl,Slytherin\nBo Lee,Slytherin\nCy,\nDi,Oak\nEd,\nFi,\nGus,\nHal,';

test.each([
  [LIST, true],
  ['Al\nBo Lee', true],
  ['Al G 10 0\nBo S 10 9', false],
  ['Al,G,10\nBo,S,10', false],
])('whether %j is taken for names alone', (text, isNames) => {
  expect(readRoster(text).problems[0].reason === 'roster_is_names').toBe(isNames);
});

test('dealing keeps the houses that are given, evens out the rest, and makes a roster', () => {
  const roster = dealRoster(readClassList(LIST).value, seededRandom(1));
  expect(roster.slice(0, 2)).toMatchObject([
    { name: 'Al', house: 'S' },
    { name: 'Bo Lee', house: 'S' },
  ]);
  expect(
    roster
      .map(({ house }) => house)
      .sort()
      .join(''),
  ).toBe('GGHHRRSS');
  expect(readRoster(writeRoster(roster)).value).toEqual(roster);
});
