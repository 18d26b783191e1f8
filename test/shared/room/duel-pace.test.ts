import { expect, test } from 'vitest';
import { sampleRoster } from '../../support/samples.js';
import { HOST, openTable } from '../../support/table.js';

function startedAt500() {
  const table = openTable({ game: 'duel', roster: sampleRoster('game1'), tickMs: 1000 });
  expect(table.deadline).toBeNull();
  table.now = 500;
  table.must(HOST, 'start');
  return table;
}

test('late rounds do not make the next ones late', () => {
  const table = startedAt500();
  const deadlines = [300, 999, 2500, 0].map((lateMs) => {
    table.fireDeadline(lateMs);
    return table.deadline;
  });
  expect(deadlines).toEqual([2500, 3500, 4500, 5500]);
});

test('an outage moves the next round on by its length', () => {
  const table = startedAt500();
  table.outage(60_000);
  expect([table.deadline, table.play.rounds]).toEqual([61_500, []]);
});

test('a new speed counts from the last round, and never from the past', () => {
  const table = startedAt500();
  table.now = 900;
  table.must(HOST, 'set_speed', { tickMs: 3000 });
  expect(table.deadline).toBe(3500);
  table.must(HOST, 'set_speed', { tickMs: 20 });
  expect(table.deadline).toBe(900);
});

test('a step pauses, and starting again waits a whole tick', () => {
  const table = startedAt500();
  table.must(HOST, 'step');
  expect([table.deadline, table.play.rounds.length]).toEqual([null, 1]);
  table.now = 9000;
  table.must(HOST, 'start');
  expect(table.deadline).toBe(10_000);
});
