import { expect, test } from 'vitest';
import { summaryOf } from '../../../games/protocol.js';
import { range } from '../../../shared/lists.js';
import { GRACE_MS } from '../../../shared/table/state.js';
import { GUEST, HOST, OTHER, openLabyrinth, openMatch } from '../../support/table.js';

test('the game begins when both seats are filled, by two people', () => {
  const table = openLabyrinth();
  expect(table.send(HOST, 'push', { ply: 0, lane: 1, tile: '+' })).toBe('forbidden');
  expect(table.send(HOST, 'sit', { side: 'blue' })).toBe('forbidden');
  expect(table.send(GUEST, 'sit', { side: 'red' })).toBe('seat_taken');
  expect(summaryOf(table.state).status).toBe('waiting');
  table.must(GUEST, 'sit', { side: 'blue' });
  expect(summaryOf(table.state).status).toBe('playing');
  expect(table.send(GUEST, 'push', { ply: 0, lane: 1, tile: '+' })).toBe('forbidden');
});

test('the host chooses a side, or draws lots for it', () => {
  const redSeat = (side: string, seed = 1) => openLabyrinth({ side }, seed).play.seats.red.kind;
  expect([redSeat('red'), redSeat('blue')]).toEqual(['person', 'open']);
  expect(new Set(range(20).map((seed) => redSeat('lot', seed)))).toEqual(new Set(['person', 'open']));
});

test('a person replaces the computer in the middle of a game, unless the host has closed its seat', () => {
  const table = openLabyrinth({ opponent: 'random' });
  table.push(1);
  table.fireDeadline();
  table.push(2);
  table.must(HOST, 'close_computer_seat', { closed: true });
  expect(table.send(GUEST, 'sit', { side: 'blue' })).toBe('forbidden');
  table.must(HOST, 'close_computer_seat', { closed: false });
  table.must(GUEST, 'sit', { side: 'blue' });
  expect(table.deadline).toBeNull();
  table.must(GUEST, 'push', { ply: 3, lane: 1, tile: '+' });
  expect(table.send(GUEST, 'close_computer_seat', { closed: true })).toBe('forbidden');
});

test('a player who hands over their seat can take it back, even when it is closed', () => {
  const table = openMatch();
  table.must(HOST, 'close_computer_seat', { closed: true });
  table.must(GUEST, 'seat_computer', { side: 'blue', level: 'easy' });
  expect(table.play.seats.blue).toEqual({ kind: 'computer', level: 'easy', standsInFor: GUEST, kept: true });
  expect(table.send(OTHER, 'sit', { side: 'blue' })).toBe('forbidden');
  table.must(GUEST, 'sit', { side: 'blue' });
});

test('two computers play to the end at a pace that can be followed, and the host can run it again', () => {
  const table = openLabyrinth({ opponent: 'random' });
  table.must(HOST, 'seat_computer', { side: 'red' });
  while (table.deadline !== null) {
    expect(table.deadline).toBeGreaterThan(table.now);
    table.fireDeadline();
  }
  expect(table.play.result).not.toBeNull();
  expect(table.send(GUEST, 'sit', { side: 'red' })).toBe('stale');
  expect(table.send(GUEST, 'offer', { offer: 'rematch' })).toBe('forbidden');
  table.must(HOST, 'offer', { offer: 'rematch' });
  expect(table.play.gameNumber).toBe(2);
});

test.each([
  ['claim_win', { result: { winner: 'red', reason: 'abandoned' } }],
  ['seat_computer', { seats: { blue: { kind: 'computer', standsInFor: GUEST } } }],
])('%s against a vanished opponent needs the whole grace time, and a player', (type, after) => {
  const table = openMatch();
  const attempt = (sender = HOST) => table.send(sender, type, { side: 'blue' });
  table.now = 10 * GRACE_MS;
  expect(attempt()).toBe('forbidden');
  table.away[GUEST] = table.now - GRACE_MS + 1;
  expect(attempt()).toBe('forbidden');
  table.now += 1;
  expect([attempt(OTHER), attempt()]).toEqual(['forbidden', 'ok']);
  expect(table.play).toMatchObject(after);
});

test('a seat that the computer keeps is for its player alone, until the host lets it go', () => {
  const table = openMatch();
  table.must(GUEST, 'seat_computer', { side: 'blue' });
  expect(table.send(OTHER, 'sit', { side: 'blue' })).toBe('forbidden');
  table.must(HOST, 'seat_computer', { side: 'red' });
  expect(table.send(GUEST, 'sit', { side: 'red' })).toBe('forbidden');
  table.must(GUEST, 'sit', { side: 'blue' });
  table.must(GUEST, 'seat_computer', { side: 'blue', keep: true });
  table.must(HOST, 'seat_computer', { side: 'blue', keep: false });
  table.must(OTHER, 'sit', { side: 'blue' });
});

test('a guest whose seat the computer played to the end can ask for a rematch', () => {
  const table = openMatch();
  table.must(GUEST, 'seat_computer', { side: 'blue', keep: true });
  table.must(HOST, 'surrender');
  expect(table.send(OTHER, 'offer', { offer: 'rematch' })).toBe('forbidden');
  table.must(GUEST, 'offer', { offer: 'rematch' });
  table.must(HOST, 'accept', { offer: 'rematch' });
  expect(table.play).toMatchObject({ gameNumber: 2, seats: { red: { person: GUEST } }, score: { red: 1 } });
});

test('until both sides have moved, the host can free a seat for somebody else, with no result', () => {
  const table = openMatch();
  table.push(1);
  for (const sender of [GUEST, OTHER])
    expect(table.send(sender, 'free_seat', { side: 'red' })).toBe('forbidden');
  table.must(HOST, 'free_seat', { side: 'blue' });
  expect(summaryOf(table.state)).toMatchObject({ status: 'waiting', ply: 1, reason: null });
  expect(table.send(GUEST, 'sit', { side: 'blue' })).toBe('forbidden');
  table.must(OTHER, 'sit', { side: 'blue' });
  table.push(1);
  for (const sender of [HOST, OTHER]) expect(table.send(sender, 'free_seat', { side: 'blue' })).toBe('stale');
});

test('a player who stands up takes their move along, and may sit down again', () => {
  const table = openLabyrinth({ side: 'blue' });
  table.must(GUEST, 'sit', { side: 'red' });
  table.push(1);
  table.must(GUEST, 'free_seat', { side: 'red' });
  expect(table.play).toMatchObject({ moves: [], result: null, seats: { red: { kind: 'open' } } });
  table.must(GUEST, 'sit', { side: 'red' });
});
