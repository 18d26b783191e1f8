import { expect, test } from 'vitest';
import { newCode, readsRudely } from '../../server/log/creation.js';
import { range } from '../../shared/lists.js';

test.each([
  'FCKB73',
  'XFVCKR',
  'BKKKDM',
  'N99RBC',
  'CVNTBD',
  'F466TR',
  'DB7CHM',
  'RTRDMP',
  'W4NKRD',
  'MDYK3B',
])('%s is not fit to give out', (code) => expect(readsRudely(code)).toBe(true));

test('no code that is given out reads rudely, and plain ones pass', () => {
  expect(
    range(20_000)
      .map(() => newCode())
      .filter(readsRudely),
  ).toEqual([]);
  expect(['K7QM3X', 'BRMPXD', 'HJ3Q7W'].filter(readsRudely)).toEqual([]);
});
