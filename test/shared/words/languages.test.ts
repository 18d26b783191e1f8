import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { TRANSLATIONS } from '../../../shared/words/catalogue.js';
import { projectPath } from '../../support/samples.js';

const GAMES = readdirSync(projectPath('games')).filter((name) => !name.includes('.'));
const FOLDERS = ['shared', ...GAMES.map((game) => `games/${game}`)].map((folder) =>
  projectPath(`${folder}/words`),
);
const merged = async (files: string[]) =>
  Object.assign({}, ...(await Promise.all(files.map((file) => import(file)))));
const english = await merged(
  FOLDERS.flatMap((folder) => readdirSync(`${folder}/en`).map((file) => `${folder}/en/${file}`)),
);

const CELLS = [[{ text: 'a', column: 3 }], [{ text: 'b', column: 5 }]];
const LISTS = [
  ['a', 'b'],
  ['c', 'd'],
];
/** Values to try, by a parameter's name, or by the message's and the parameter's. Any other is a number or a flag. */
const VALUES = {
  side: ['red', 'blue'],
  owner: ['red', 'blue'],
  winner: ['red', 'blue'],
  red: ['a', 'b'],
  blue: ['a', 'b'],
  house: ['G', 'R'],
  houses: [['G'], ['R'], ['H', 'S']],
  totals: [[{ house: 'G', values: [1] }], [{ house: 'R', values: [2] }]],
  level: ['easy', 'master'],
  offer: ['draw', 'takeback', 'rematch'],
  format: ['swiss', 'knockout'],
  reason: ['path', 'no_show', 'ruling', 'surrender', 'time', 'left'],
  fault: [undefined, 'crash'],
  tile: ['-', '|', '+'],
  cell: ['-', '|', '+'],
  kind: ['roster', 'board'],
  cause: ['room', 'squads', 'G'],
  separators: ['commas', 'semicolons', 'tabs'],
  column: ['energy', 'x'],
  layout: ['name x', 'house y'],
  maxBytes: [2 ** 16, 2 ** 24],
  at: [1e12, 1.1e12],
  until: [1e12, 1.1e12],
  filled: CELLS,
  'cells_unknown.cells': CELLS,
  'lane.cells': [['-'], ['X']],
  ...Object.fromEntries(
    ['names', 'lanes', 'headings', 'columns', 'files', 'requests', 'levels'].map((name) => [name, LISTS]),
  ),
};

function valuesOf(message: string, name: string): unknown[] {
  return (
    VALUES[`${message}.${name}`] ??
    VALUES[name] ??
    (/^(is|has|had|was|takes)[A-Z]/.test(name) ? [false, true] : [7, 12, 2, 1])
  );
}

/** The parameters whose change shows in the message's words. */
function shownBy(say, message: string): string[] {
  const usual = (name: string) => valuesOf(message, name)[0];
  const read = new Set<string>();
  const sayWith = (changed = {}) => {
    const words = say(
      new Proxy({}, { get: (_, name: string) => read.add(name) && (changed[name] ?? usual(name)) }),
    );
    expect(String(words), message).not.toMatch(/undefined|NaN|\[object/);
    return words;
  };
  const plain = sayWith();
  return [...read].filter(
    (name) => valuesOf(message, name).map((value) => sayWith({ [name]: value }))[1] !== plain,
  );
}

function dropped(original, translated, path: string[]): string[] {
  if (typeof original === 'string') return translated ? [] : [path.join('.')];
  if (typeof original === 'object')
    return Object.keys(original).flatMap((key) => dropped(original[key], translated[key], [...path, key]));
  const kept = shownBy(translated, path.at(-1));
  return shownBy(original, path.at(-1))
    .filter((name) => !kept.includes(name))
    .map((name) => `${path.join('.')}: ${name}`);
}

test.each(Object.keys(TRANSLATIONS))(
  'each message in %s shows the values that the English does',
  async (tag) => {
    const parts = Object.entries(await merged(FOLDERS.map((folder) => `${folder}/${tag}.ts`)));
    const named = Object.keys(english).filter(
      (name) => name.endsWith('Words') && name !== 'clientRefusalWords',
    );
    expect(parts.map(([part]) => part).sort()).toEqual(named.sort());
    expect(parts.flatMap(([part, words]) => dropped(english[part], words, [part]))).toEqual([]);
  },
);

test('a value that a translation drops is found', () => {
  const { hadWin, missedWin } = english.reviewWords;
  expect(dropped({ missedWin }, { missedWin: hadWin }, [])).toEqual(['missedWin: move']);
});
