import { expect, test } from 'vitest';
import { progressAt } from '../../../games/duel/room/pace.js';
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

/** Ten duelers who never meet, 1 s into their first round, in which each move takes 450 ms. */
function inMidRound(x = 0) {
  const roster = Array.from({ length: 10 }, (_, y) => `Ada G 5 ${x} ${y}`).join('\n');
  const table = openTable({ game: 'duel', roster, tickMs: 20_000 });
  table.must(HOST, 'start');
  table.fireDeadline();
  table.now += 1000;
  const stepsAfter = (ms: number) => {
    table.now += ms;
    return progressAt(table.play, table.now).steps;
  };
  return { table, stepsAfter };
}

test('a pause holds a round where it is, and it goes on from there', () => {
  const { table, stepsAfter } = inMidRound();
  table.must(HOST, 'pause');
  expect(stepsAfter(60_000)).toBe(3);
  table.must(HOST, 'set_speed', { tickMs: 9000 });
  expect(stepsAfter(60_000)).toBe(3);
  table.must(HOST, 'start');
  expect([stepsAfter(0), stepsAfter(450)]).toEqual([3, 4]);
});

test('finishing a paused round plays its rest, and no other', () => {
  const { table, stepsAfter } = inMidRound();
  table.must(HOST, 'pause');
  table.must(HOST, 'finish_round');
  expect([stepsAfter(450), stepsAfter(60_000)]).toEqual([4, 10]);
  expect([table.play.phase, table.play.rounds.length]).toEqual(['paused', 1]);
});

test('a new speed takes hold in mid-round, with no jump', () => {
  const { table, stepsAfter } = inMidRound();
  table.must(HOST, 'set_speed', { tickMs: 400 });
  expect([stepsAfter(0), stepsAfter(table.deadline - table.now)]).toEqual([3, 10]);
});

test('a slower speed does not take back a round that has played out', () => {
  const { table, stepsAfter } = inMidRound();
  table.must(HOST, 'set_speed', { tickMs: 400 });
  stepsAfter(400);
  table.must(HOST, 'set_speed', { tickMs: 20_000 });
  expect(stepsAfter(0)).toBe(10);
});

test('the last round can be paused, and the finish comes when it has played out', () => {
  const { table, stepsAfter } = inMidRound(9);
  expect(table.deadline - table.now).toBe(3500);
  table.must(HOST, 'pause');
  expect([stepsAfter(60_000), table.deadline]).toEqual([3, null]);
  table.must(HOST, 'start');
  expect(table.deadline - table.now).toBe(3600);
  table.fireDeadline();
  expect([table.play.phase, table.play.rounds.length]).toEqual(['finished', 1]);
});

test.each(['step', 'finish_round'])('%s ends a tournament that is paused in its last round', (type) => {
  const { table } = inMidRound(9);
  table.must(HOST, 'pause');
  table.must(HOST, type);
  expect([table.play.phase, table.play.rounds.length]).toEqual(['finished', 1]);
});
