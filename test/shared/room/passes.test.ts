import { expect, test } from 'vitest';
import { PASS_LIFETIME_MS } from '../../../shared/room/passes.js';
import { GUEST, HOST, OTHER, openMatch } from '../../support/table.js';

const PASS = { secret: 'the first secret of a pass' };
const NEWER = { secret: 'the second secret of a pass' };

test("a player's pass carries the seat and not the hosting", () => {
  const table = openMatch();
  table.must(GUEST, 'issue_pass', PASS);
  expect(table.send(HOST, 'redeem_pass', PASS)).toBe('forbidden');
  table.must(OTHER, 'redeem_pass', PASS);
  expect(table.state).toMatchObject({ host: HOST, play: { seats: { blue: { person: OTHER } } } });
});

test('a used pass stays dead when its maker takes part again', () => {
  const table = openMatch();
  table.must(GUEST, 'issue_pass', PASS);
  table.must(OTHER, 'redeem_pass', PASS);
  table.must(OTHER, 'issue_pass', NEWER);
  table.must(GUEST, 'redeem_pass', NEWER);
  expect(table.send(OTHER, 'redeem_pass', PASS)).toBe('forbidden');
});

test('a pass ends when it expires, or a newer one is made', () => {
  const table = openMatch();
  table.must(HOST, 'issue_pass', PASS);
  table.now += PASS_LIFETIME_MS;
  expect(table.send(OTHER, 'redeem_pass', PASS)).toBe('forbidden');
  table.must(HOST, 'issue_pass', PASS);
  table.must(HOST, 'issue_pass', NEWER);
  table.now += PASS_LIFETIME_MS - 1;
  expect(table.send(OTHER, 'redeem_pass', PASS)).toBe('forbidden');
  table.must(OTHER, 'redeem_pass', NEWER);
  expect(table.state.host).toBe(OTHER);
});
