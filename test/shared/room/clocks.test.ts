import { expect, test } from 'vitest';
import { typesOf } from '../../support/events.js';
import { GUEST, HOST, openMatch } from '../../support/table.js';

/** Red is to move, and its clock has run since 5,000. */
function withClockRunning() {
  const table = openMatch({ clock: { baseMs: 60_000, incrementMs: 2000 } });
  table.now = 1000;
  table.push(1);
  expect(table.deadline).toBeNull();
  table.now = 5000;
  table.push(1);
  return table;
}

test('first moves are free; later ones cost their time and earn the increment', () => {
  const table = withClockRunning();
  expect(table.deadline).toBe(65_000);
  table.now = 15_000;
  table.push(2);
  expect(table.play.clock).toMatchObject({ leftMs: { red: 52_000, blue: 60_000 }, runningSince: 15_000 });
  expect(table.deadline).toBe(75_000);
});

test('nothing but a move changes when the flag falls', () => {
  const table = withClockRunning();
  table.now = 9000;
  table.must(HOST, 'offer', { offer: 'draw' });
  table.must(GUEST, 'decline', { offer: 'draw' });
  table.must(HOST, 'rename', { name: 'Red' });
  expect(table.deadline).toBe(65_000);
});

test('a move is too late from the instant the flag falls, before its timer has run', () => {
  const [early, late] = [withClockRunning(), withClockRunning()];
  early.now = 64_999;
  early.push(2);
  late.now = 65_000;
  expect(late.send(HOST, 'push', { ply: 2, lane: 2, tile: '+' })).toBe('stale');
  late.fireDeadline(300);
  expect(late.play).toMatchObject({
    result: { winner: 'blue', reason: 'time' },
    clock: { leftMs: { red: 0 } },
  });
  expect(late.deadline).toBeNull();
});

test('an outage moves the flag on, and leaves no event in an untimed game', () => {
  const table = withClockRunning();
  table.outage(100_000);
  expect(table.deadline).toBe(165_000);
  const untimed = openMatch();
  untimed.outage(100_000);
  expect(typesOf(untimed.log)).toEqual(['created', 'seated']);
});

test("the computer's seat uses no time", () => {
  const table = withClockRunning();
  table.now = 6000;
  table.must(HOST, 'seat_computer', { side: 'red' });
  table.now = 500_000;
  table.must(HOST, 'sit', { side: 'red' });
  expect(table.deadline).toBe(559_000);
});

test('a rematch gets fresh clocks', () => {
  const table = withClockRunning();
  table.fireDeadline();
  for (const player of [HOST, GUEST]) table.must(player, 'offer', { offer: 'rematch' });
  expect(table.play.clock).toMatchObject({ leftMs: { red: 60_000, blue: 60_000 }, runningSince: null });
});
