import type { VNode } from 'preact';
import {
  type Board,
  cellAt,
  laneCells,
  lanesOf,
  ownerAt,
  SIDE_NAMES,
} from '../../../shared/games/labyrinth/board.js';
import { LANE_NOUNS } from '../../../shared/games/labyrinth/lane-nouns.js';
import type { PlayedMove } from '../../../shared/games/labyrinth/room/state.js';
import { sideToMove } from '../../../shared/games/labyrinth/rules.js';
import { CELL_NAMES } from './tile.js';

export function describeMove(ply: number, { lane, tile, forfeited }: PlayedMove): string {
  const side = sideToMove(ply);
  const place = `${LANE_NOUNS[side]} ${lane}`;
  return forfeited
    ? `A lock blocks ${place}, so ${SIDE_NAMES[side]} forfeits the turn.`
    : `${SIDE_NAMES[side]} pushed ${tile === '+' ? 'a' : 'an'} ${CELL_NAMES[tile]} tile into ${place}.`;
}

/** The board for screen readers, which can walk a table cell by cell. */
export function BoardTable({ board }: { board: Board }): VNode {
  return (
    <div class="unseen">
      <table>
        <caption>
          The board. Red pushes up from row {board.size}, and Blue pushes right from column 1.
        </caption>
        <tbody>
          <tr>
            <td />
            {lanesOf(board).map((lane) => (
              <th key={lane} scope="col">
                Column {lane}
              </th>
            ))}
          </tr>
          {lanesOf(board).map((lane) => (
            <tr key={lane}>
              <th scope="row">Row {lane}</th>
              {laneCells(board.size, 'blue', lane).map((index) => (
                <td key={index}>
                  {ownerAt(board, index)} {CELL_NAMES[cellAt(board, index)]}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
