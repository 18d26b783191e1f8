// npx duelhall --game examples/four-in-a-row/game.js
import { accept, defineGame, outcomeFor, refuse, z } from 'duelhall/game';
import looks from './looks.js';

const column = z.int().min(0).max(6);

/** Whether the top disc of this column is one of four in a row. A column lists its discs' seats from the bottom. */
function makesFour(columns, x) {
  const y = columns[x].length - 1;
  const run = (dx, dy, n = 1) =>
    columns[x + n * dx]?.[y + n * dy] === columns[x][y] ? run(dx, dy, n + 1) : n - 1;
  return run(0, -1) >= 3 || [-1, 0, 1].some((dy) => run(1, dy) + run(-1, -dy) >= 3);
}

export default defineGame({
  name: 'four_in_a_row',
  ...looks,
  seats: 2,
  takebacks: true,
  commands: { drop: { column } },
  events: { dropped: { column } },
  begin: () => ({ columns: Array(7).fill([]), turn: 0, last: null }),
  turn: (state) => state.turn,
  legalMoves: ({ columns }) =>
    columns.flatMap((discs, column) => (discs.length < 6 ? { type: 'drop', column } : [])),
  decide: ({ columns }, { column }) =>
    columns[column].length < 6
      ? accept({ type: 'dropped', column })
      : refuse('forbidden', 'column_full', 'That column is full.'),
  apply({ columns, turn }, { column }) {
    return { columns: columns.with(column, [...columns[column], turn]), turn: 1 - turn, last: column };
  },
  outcome({ columns, turn, last, seats }) {
    if (last !== null && makesFour(columns, last)) return outcomeFor(seats, 1 - turn, 'four');
    return columns.every((discs) => discs.length === 6) ? outcomeFor(seats, null, 'full') : null;
  },
});
