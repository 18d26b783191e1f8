import type { VNode } from 'preact';
import { SIDE_NAMES } from '../../../shared/games/labyrinth/board.js';
import { LANE_NOUNS } from '../../../shared/games/labyrinth/lane-nouns.js';
import { statusOf } from '../../../shared/games/labyrinth/room/state.js';
import { describeEnding } from '../../../shared/games/labyrinth/room/wording.js';
import { sideToMove, slideOf } from '../../../shared/games/labyrinth/rules.js';
import { counted } from '../../../shared/words/format.js';
import { describeMove } from './narration.js';
import type { TableProps } from './table.js';
import { CELL_NAMES } from './tile.js';

function headlineOf({ play, plies, isLookingBack, side }: TableProps): string {
  const { result } = play;
  if (result && plies === play.moves.length) {
    if (!side || !result.winner) return result.winner ? `${SIDE_NAMES[result.winner]} wins` : 'A draw';
    return result.winner === side ? 'You win. Congratulations!' : 'You lose. Better luck next time!';
  }
  if (statusOf(play) === 'waiting')
    return play.seats.red.kind === play.seats.blue.kind
      ? 'Waiting for two players'
      : 'Waiting for a second player';
  if (isLookingBack) return `Replay: ${plies} of ${counted(play.moves.length, 'turn')}`;
  return sideToMove(plies) === side ? 'Your turn' : `${SIDE_NAMES[sideToMove(plies)]} to move`;
}

function detailOf({ play, plies, side, turn, better }: TableProps): string {
  if (side && turn.premove.lane)
    return `Premove: ${LANE_NOUNS[side]} ${turn.premove.lane}. It goes in as soon as your turn comes.`;
  if (better && plies === play.moves.length)
    return `The ${CELL_NAMES[better.tile]} tile in ${LANE_NOUNS[sideToMove(plies)]}\u00a0${better.lane} would have led to a win.`;
  if (better)
    return `Better was the ${CELL_NAMES[better.tile]} tile in ${LANE_NOUNS[sideToMove(plies)]}\u00a0${better.lane}.`;
  if (play.result && plies === play.moves.length) return describeEnding(play.result);
  if (statusOf(play) === 'waiting')
    return side ? 'Send a friend the link.' : 'Take a seat, or stay and watch.';
  const last = play.moves[plies - 1];
  if (last) return describeMove(plies - 1, last);
  return side && !play.result
    ? `To win, make a line from ${side === 'red' ? 'bottom to top' : 'left to right'}.`
    : '';
}

/** The ending takes the place of the move that caused it, which only the sighted can see on the board. */
function finalMoveOf({ play: { moves, result }, plies }: TableProps): string {
  const last = moves.at(-1);
  const endedByMove = result && ['path', 'repetition', 'length'].includes(result.reason);
  return last && endedByMove && plies === moves.length ? `${describeMove(plies - 1, last)} ` : '';
}

/** Says what just happened and whose turn it is, which is also what a screen reader hears. */
export function StatusLine(props: TableProps): VNode {
  const { play, side, turn } = props;
  const isBlocked = side && turn.lane !== null && slideOf(play.board, side, turn.lane).blocked;
  const headline = headlineOf(props);
  return (
    <div class="status-line" role="status" aria-atomic="true">
      <strong>{headline}</strong>
      <span class="unseen">{(headline.endsWith('!') ? ' ' : '. ') + finalMoveOf(props)}</span>
      {isBlocked ? (
        <span class="warning">A lock blocks this {LANE_NOUNS[side]}. Pushing here forfeits your turn.</span>
      ) : (
        <span>{detailOf(props)}</span>
      )}
    </div>
  );
}
