import { announceResult, frameWords, statusOf, tableWords } from 'duelhall/kit';
import { stopAfter, unseen } from 'duelhall/view';
import type { VNode } from 'preact';
import { type Board, cellAt, laneCells, lanesOf, ownerAt } from '../board.js';
import type { PlayedMove } from '../room/fold.js';
import { describeEnding } from '../room/wording.js';
import { sideToMove, slideOf } from '../rules.js';
import { labyrinthWords as words } from '../words/en/labyrinth.js';
import type { PositionProps } from './position.js';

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

export function headlineOf(props: Omit<PositionProps, 'turn' | 'better'>): string {
  const { play, plies, isLookingBack } = props;
  const [{ result }, side] = [play, props.isShared ? null : props.side];
  if (result && plies === play.moves.length) return announceResult(result, words.sides, side);
  if (statusOf(play) === 'waiting')
    return play.seats.red.kind === play.seats.blue.kind ? words.status.awaitsTwo : words.status.awaitsOne;
  if (isLookingBack) return words.status.replay({ plies, total: play.moves.length });
  return sideToMove(plies) === side
    ? frameWords.calls.yourTurn
    : tableWords.status.toMove({ side: words.sides[sideToMove(plies)] });
}

function detailOf({ play, plies, side, turn, better }: PositionProps): string {
  if (side && turn.premove.lane) return words.status.premove({ side, lane: turn.premove.lane });
  if (better && plies === play.moves.length)
    return words.status.winningMove({ ...better, side: sideToMove(plies) });
  if (better) return words.status.betterMove({ ...better, side: sideToMove(plies) });
  if (play.result && plies === play.moves.length) return describeEnding(play.result);
  if (statusOf(play) === 'waiting') return side ? tableWords.status.sendLink : tableWords.status.sitOrWatch;
  const last = play.moves[plies - 1];
  if (last) return describeMove(plies - 1, last);
  return side && !play.result ? words.status.goal[side] : '';
}

/** The ending takes the place of the move that caused it, which only the sighted can see on the board. */
function finalMoveOf({ play: { moves, result }, plies }: PositionProps): string {
  const last = moves.at(-1);
  const endedByMove = result && ['path', 'repetition', 'length'].includes(result.reason);
  return last && endedByMove && plies === moves.length ? `${describeMove(plies - 1, last)} ` : '';
}

/** Says what just happened and whose turn it is, which is also what a screen reader hears. */
export function StatusLine(props: PositionProps): VNode {
  const { play, side, turn } = props;
  const isBlocked = side && turn.lane !== null && slideOf(play.board, side, turn.lane).blocked;
  const headline = headlineOf(props);
  return (
    <div class="status-line" role="status" aria-atomic="true">
      <strong>{headline}</strong>
      {unseen(stopAfter(headline) + finalMoveOf(props))}
      {isBlocked ? (
        <span class="warning">{words.status.blocked({ side })}</span>
      ) : (
        <span>{detailOf(props)}</span>
      )}
    </div>
  );
}
