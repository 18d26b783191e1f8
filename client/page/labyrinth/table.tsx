import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { SIDE_NAMES, type Side, TILES, type Tile } from '../../../shared/games/labyrinth/board.js';
import { LANE_NOUNS } from '../../../shared/games/labyrinth/lane-nouns.js';
import { type LabyrinthState, statusOf } from '../../../shared/games/labyrinth/room/state.js';
import { describeEnding } from '../../../shared/games/labyrinth/room/wording.js';
import { type Move, sideToMove, slideOf } from '../../../shared/games/labyrinth/rules.js';
import { Choice } from '../ui/fields.js';
import { useKeys } from '../ui/hooks.js';
import { BoardView, type LaneMark } from './board.js';
import { LaneButtons } from './lane-buttons.js';
import { BoardTable, describeMove } from './narration.js';
import { layoutAfter } from './pieces.js';
import { CELL_NAMES, TileLabel } from './tile.js';
import type { Turn } from './use-turn.js';

interface TableProps {
  play: LabyrinthState;
  plies: number;
  /** By choice, rather than because the latest moves are still sliding in. */
  isLookingBack: boolean;
  /** The side that this person plays, if any. */
  side: Side | null;
  turn: Turn;
  /** The review's suggestion for the position shown. */
  better: Move | null;
}

/** The board as of `plies`, with the move being considered on top. */
export function Table({ play, plies, isLookingBack, side, turn, better }: TableProps): VNode {
  const { start, moves, result } = play;
  const layout = useMemo(() => layoutAfter(start, moves.slice(0, plies)), [start, moves, plies]);
  const considered = better ?? (turn.lane === null ? null : { lane: turn.lane, tile: turn.tile });
  const mover = sideToMove(plies);
  const last = moves[plies - 1];

  const marks: LaneMark[] = [];
  if (last) marks.push({ kind: 'last', side: sideToMove(plies - 1), lane: last.lane });
  if (considered) {
    const kind = better
      ? 'better'
      : slideOf(layout.board, mover, considered.lane).blocked
        ? 'blocked'
        : 'chosen';
    marks.push({ kind, side: mover, lane: considered.lane });
  }
  if (side && turn.premove.move) marks.push({ kind: 'chosen', side, lane: turn.premove.move.lane });
  if (result?.winner && result.lane && plies === moves.length)
    marks.push({ kind: 'path', side: result.winner, lane: result.lane });

  const isPlaying = statusOf(play) === 'playing';
  return (
    <div class="board-frame" data-ply={plies}>
      <BoardView
        layout={considered ? layoutAfter(start, [...moves.slice(0, plies), considered]) : layout}
        marks={marks}
        newest={considered ? { id: plies, isPreview: !turn.isPending } : { id: plies - 1, isPreview: false }}
        turn={isPlaying ? mover : null}
      >
        {side && isPlaying && !isLookingBack && <LaneButtons board={layout.board} side={side} turn={turn} />}
      </BoardView>
      <BoardTable board={layout.board} />
    </div>
  );
}

function headlineOf({ play, plies, isLookingBack, side }: TableProps): string {
  const { result } = play;
  if (result && plies === play.moves.length) {
    if (!side || !result.winner) return result.winner ? `${SIDE_NAMES[result.winner]} wins` : 'A draw';
    return result.winner === side ? 'You win. Congratulations!' : 'You lose. Better luck next time!';
  }
  if (statusOf(play) === 'waiting') return 'Waiting for a second player';
  return sideToMove(plies) === side && !isLookingBack
    ? 'Your turn'
    : `${SIDE_NAMES[sideToMove(plies)]} to move`;
}

function detailOf({ play, plies, side, turn, better }: TableProps): string {
  if (side && turn.premove.move)
    return `Premove: ${LANE_NOUNS[side]} ${turn.premove.move.lane}. Choose it again to call it off.`;
  if (better)
    return `Better was the ${CELL_NAMES[better.tile]} tile in ${LANE_NOUNS[sideToMove(plies)]}\u00a0${better.lane}.`;
  if (play.result && plies === play.moves.length) return describeEnding(play.result);
  const last = play.moves[plies - 1];
  if (last) return describeMove(plies - 1, last);
  if (statusOf(play) === 'waiting')
    return side ? 'Send a friend the link.' : 'Take the seat, or stay and watch.';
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

const TILE_KEYS: Record<string, Tile> = { '-': '-', '|': '|', '\\': '|', '+': '+', '=': '+' };

export function TileTray({ side, turn }: { side: Side; turn: Turn }): VNode {
  useKeys((key) => {
    const tile = TILE_KEYS[key];
    if (tile) turn.setTile(tile);
    return tile !== undefined;
  });
  const { lane } = turn;
  return (
    <div class="tray">
      <Choice
        legend="Tile"
        quiet
        class="tiles"
        options={TILES.map((tile) => [tile, <TileLabel key={tile} cell={tile} owner={side} />])}
        value={turn.tile}
        onChange={turn.setTile}
      />
      <button
        type="button"
        class="primary push"
        disabled={!turn.canMove || lane === null}
        onClick={() => lane !== null && turn.push(lane)}
      >
        {lane === null ? `Pick a ${LANE_NOUNS[side]}` : `Push ${LANE_NOUNS[side]} ${lane}`}
      </button>
    </div>
  );
}
