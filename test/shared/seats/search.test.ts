import { expect, test } from 'vitest';
import fourInARow from '../../../examples/four-in-a-row/game.js';
import { range } from '../../../shared/lists.js';
import { seededRandom } from '../../../shared/random.js';
import { LocalRoom } from '../../../shared/seats/local-room.js';
import { finish, searchMove } from '../../../shared/seats/search.js';

const moveOf = (room, seat, level) =>
  finish(searchMove(fourInARow.seating.rules, room.state, { seat, level }, room.context));

test('medium beats random in at least 95 of 100 games of four in a row', () => {
  const wins = range(100).filter((seed) => {
    const room = new LocalRoom(fourInARow, 2, {}, seededRandom(seed));
    for (let [seat] = room.seatsToMove; seat !== undefined; [seat] = room.seatsToMove)
      room.send(seat, moveOf(room, seat, seat === seed % 2 ? 'medium' : 'random'));
    return room.state.$table.result.winner === String(seed % 2);
  });
  expect(wins.length).toBeGreaterThanOrEqual(95);
});

test.each([
  ['takes a win', [0, 6, 0, 6, 0, 5], 0],
  ['stops a win', [0, 6, 1, 6, 0, 6], 6],
])('medium %s', (_title, columns, best) => {
  const room = new LocalRoom(fourInARow, 2, {}, seededRandom(1));
  for (const [ply, column] of columns.entries()) room.send(ply % 2, { type: 'drop', column });
  expect(moveOf(room, 0, 'medium')).toEqual({ type: 'drop', column: best });
});
