import { h } from 'preact';
import { expect, test } from 'vitest';
import { withSlots } from '../../../client/page/ui/text.js';
import { counted, formatsFor, listed, shortNumber } from '../../../shared/words/format.js';

test('English counts, and lists with no Oxford comma', () => {
  expect([0, 1, 62_500].map((count) => counted(count, 'duel'))).toEqual([
    '0 duels',
    '1 duel',
    '62,500 duels',
  ]);
  expect([[], ['A'], ['A', 'B'], ['A', 'B', 'C']].map((items) => listed(items))).toEqual([
    '',
    'A',
    'A and B',
    'A, B and C',
  ]);
  expect(listed(['A', 'B', 'C'], 'or')).toBe('A, B or C');
  expect(shortNumber(62_500)).toBe('62.5K');
});

test('another language has its own plurals and lists', () => {
  const polish = formatsFor('pl');
  const forms = { one: 'punkt', few: 'punkty', other: 'punktów' };
  expect([1, 22, 5].map((count) => polish.plural(count, forms))).toEqual(['punkt', 'punkty', 'punktów']);
  expect(polish.listed(['A', 'B', 'C'])).toBe('A, B i C');
});

test('markup goes where the message puts it, and text that names a slot stays text', () => {
  const name = h('bdi', null, 'Cho');
  const message = (params) => `In ${params.house}: ${params.name}.`;
  expect(withSlots(message, { name, house: '{name}' })).toEqual(['In {name}: ', name, '.']);
});
