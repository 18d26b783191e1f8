import type { VNode } from 'preact';
import { type Board, cellAt, laneCells, lanesOf, ownerAt } from '../board.js';
import type { PlayedMove } from '../room/state.js';
import { sideToMove } from '../rules.js';
import { labyrinthWords as words } from '../words/en/labyrinth.js';

export function describeMove(ply: number, { lane, tile, forfeited }: PlayedMove): string {
  const side = sideToMove(ply);
  return forfeited ? words.board.forfeited({ side, lane }) : words.board.pushed({ side, lane, tile });
}

/** The board for screen readers, which can walk a table cell by cell. */
export function BoardTable({ board }: { board: Board }): VNode {
  return (
    <div class="unseen">
      <table>
        <caption>{words.board.caption({ size: board.size })}</caption>
        <tbody>
          <tr>
            <td />
            {lanesOf(board).map((lane) => (
              <th key={lane} scope="col">
                {words.board.column({ lane })}
              </th>
            ))}
          </tr>
          {lanesOf(board).map((lane) => (
            <tr key={lane}>
              <th scope="row">{words.board.row({ lane })}</th>
              {laneCells(board.size, 'blue', lane).map((index) => (
                <td key={index}>
                  {words.board.cell({ owner: ownerAt(board, index), cell: cellAt(board, index) })}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
