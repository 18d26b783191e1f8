import { expect, test } from 'vitest';
import { applyEvent } from '../../../games/protocol.js';
import { noteClocks, timeLeft } from '../../../shared/table/clock.js';
import { typesOf } from '../../support/events.js';
import { GUEST, HOST, openLabyrinth, openMatch } from '../../support/table.js';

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

const clocksOf = ({ play, now }) => ['red', 'blue'].map((side) => timeLeft(play, side, now));

function takeBack(table, asker: string) {
  table.must(asker, 'offer', { offer: 'takeback' });
  if (table.play.offer) table.must(asker === HOST ? GUEST : HOST, 'accept', { offer: 'takeback' });
}

test.each([1, 2])('taking back %i plies costs their increments, and gives back no time spent', (plies) => {
  const table = withClockRunning();
  for (let round = 1; round <= 4; round++) {
    for (let ply = 0; ply < plies; ply++) {
      table.now += 100;
      table.push(2);
    }
    takeBack(table, HOST);
    expect(table.play.moves).toHaveLength(2);
    expect(clocksOf(table)).toEqual([60_000 - 100 * round, 60_000 - 100 * round * (plies - 1)]);
  }
});

test('a takeback makes no flag fall', () => {
  const table = withClockRunning();
  table.now += 59_900;
  table.push(2);
  table.push(2);
  table.now += 500;
  takeBack(table, HOST);
  expect(clocksOf(table)).toEqual([1000, 60_000]);
});

test('a move that earned no increment loses none: a first move, or one by the computer', () => {
  const opening = withClockRunning();
  opening.push(2);
  takeBack(opening, GUEST);
  expect([opening.play.moves.length, ...clocksOf(opening)]).toEqual([1, 60_000, 60_000]);

  const table = openLabyrinth({ opponent: 'random', clock: { baseMs: 60_000, incrementMs: 2000 } });
  for (const lane of [1, 2]) {
    table.push(lane);
    table.fireDeadline();
  }
  table.must(GUEST, 'sit', { side: 'blue' });
  takeBack(table, GUEST);
  expect(clocksOf(table)).toEqual([62_000, 60_000]);
  table.push(3);
  takeBack(table, GUEST);
  expect(clocksOf(table)).toEqual([62_000, 60_000]);
});

test("a game's log gives the clocks after each move that stands", () => {
  const table = withClockRunning();
  for (const thinkingMs of [10_000, 5000, 1000]) {
    table.now += thinkingMs;
    table.push(2);
  }
  takeBack(table, HOST);
  table.now += 7000;
  table.push(3);
  let state = null;
  let readings = [];
  for (const event of table.log) {
    state = applyEvent(state, event);
    readings = noteClocks(readings, state.play);
  }
  expect(readings.map(({ red }) => red)).toEqual([60_000, 60_000, 60_000, 52_000, 52_000, 46_000]);
  expect(readings.map(({ blue }) => blue)).toEqual([60_000, 60_000, 60_000, 60_000, 57_000, 57_000]);
});

test('a takeback is one event, which records the clocks', () => {
  const table = withClockRunning();
  table.now += 100;
  table.push(2);
  table.push(2);
  table.must(HOST, 'offer', { offer: 'takeback' });
  const before = table.log.length;
  table.must(GUEST, 'accept', { offer: 'takeback' });
  expect(table.log.slice(before)).toEqual([
    { type: 'took_back', plies: 2, leftMs: { red: 59_900, blue: 60_000 }, at: table.now },
  ]);
});

test('a stored takeback that has no clocks, and is followed by a negative delay, folds as it did', () => {
  const table = withClockRunning();
  table.now += 100;
  table.push(2);
  table.append([
    { type: 'took_back', plies: 1 },
    { type: 'delayed', ms: -2000 },
  ]);
  expect(clocksOf(table)).toEqual([59_900, 60_000]);
});
