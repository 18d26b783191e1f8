import { expect, test } from 'vitest';
import ticTacToe from '../../../examples/tic-tac-toe/game.js';
import { decide } from '../../../shared/room/decide.js';
import { quietContext } from '../../../shared/room/referee.js';
import { foldEvent } from '../../../shared/room/state.js';
import { GUEST, HOST } from '../../support/table.js';

// Logs as store format 2 has them, in which no event records a turn or a result.

const created = (setup) => ({
  type: 'created',
  game: 'tic_tac_toe',
  host: HOST,
  listed: false,
  setup: { request: {}, ...setup },
});
const marks = (...cells: number[]) => cells.map((cell) => ({ type: 'marked', cell }));
const SEATED = [created({ seats: [HOST, null] }), { type: 'seated', seat: 1, person: GUEST }];

function fold(events, from = null) {
  return events.reduce((state, event) => {
    expect(ticTacToe.eventSchema.safeParse(event).error).toBeUndefined();
    return foldEvent(ticTacToe, state, { ...event, at: 1 });
  }, from);
}

test('a finished game keeps its result, and a rematch its seats', () => {
  const offered = fold([...SEATED, ...marks(0, 3, 1, 4, 2), { type: 'rematch_offered', seat: 1 }]);
  expect(ticTacToe.summary(offered.play)).toMatchObject({
    status: 'finished',
    wantRematch: [1],
    outcome: { reason: 'line', sides: [{ person: HOST, score: 1 }, { score: 0 }] },
  });
  const { play } = fold([{ type: 'rematched' }, ...marks(4)], offered);
  expect(play).toMatchObject({ seats: [GUEST, HOST], series: { gameNumber: 2 }, cells: { 4: 0, 0: null } });
  expect(ticTacToe.summary(play)).toMatchObject({ status: 'playing', gameNumber: 2, turn: 1 });
});

test('a game in play goes on, and its result is then recorded', () => {
  const state = fold([...SEATED, ...marks(0, 3, 1, 4)]);
  const { events } = decide(ticTacToe, state, { type: 'mark', cell: 2 }, HOST, quietContext(Math.random));
  expect(events).toMatchObject([{ type: 'marked', $table: { outcome: { reason: 'line' } } }]);
  expect(fold(events, state).play.$table.score).toEqual({ 0: 1, 1: 0 });
});

test("a match keeps its limits, and an ending that was not the game's own", () => {
  const match = created({ seats: [HOST, GUEST], limits: { firstMoveMs: 500, laterMoveMs: 9000 } });
  const waiting = fold([match, { type: 'first_moved', seat: 0 }, ...marks(0)]);
  expect(ticTacToe.deadline(waiting.play)).toBe(501);
  const outcome = {
    reason: 'no_show',
    sides: [
      { person: HOST, score: 1 },
      { person: GUEST, score: 0 },
    ],
    absent: [GUEST],
  };
  expect(ticTacToe.outcome(fold([{ type: 'settled', outcome }], waiting).play)).toEqual(outcome);
});
