import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { opponentOf, SIDE_NAMES } from '../../../shared/games/labyrinth/board.js';
import type { Review } from '../../../shared/games/labyrinth/computer/review.js';
import { LANE_NOUNS } from '../../../shared/games/labyrinth/lane-nouns.js';
import type { LabyrinthState } from '../../../shared/games/labyrinth/room/state.js';
import { sideToMove } from '../../../shared/games/labyrinth/rules.js';
import { useAnalysis } from './use-analysis.js';

interface ReviewProps {
  play: LabyrinthState;
  plies: number;
  onReviewed(review: Review): void;
  /** While dragging over the plot. */
  onSeek(plies: number): void;
  onChoose(plies: number): void;
}

const WIDTH = 300;
const MIDDLE = 56;
/** Leaves room for the labels above and below. */
const AMPLITUDE = 40;

export function ReviewPanel({
  play: { start, moves, result },
  plies,
  onReviewed,
  onSeek,
  onChoose,
}: ReviewProps): VNode {
  const loser = result?.winner ? opponentOf(result.winner) : null;
  const { progress, finding: review, hasFailed } = useAnalysis('review', { start, moves, loser });
  // Before the paint, so that the list's marks come with the verdict.
  useLayoutEffect(() => review && onReviewed(review), [review, onReviewed]);
  if (hasFailed) return <p class="notice error">The review could not be fetched. Reload to try again.</p>;
  if (!review) return <progress aria-label="Reviewing the game" value={progress} />;

  const { scores, losingMove } = review;
  const x = (ply: number): number => (ply / moves.length) * WIDTH;
  const y = (ply: number): number => MIDDLE - (scores[ply] ?? 0) * AMPLITUDE;
  const area = (clamp: typeof Math.min): string =>
    `M0 ${MIDDLE}${scores.map((_, ply) => `L${x(ply)} ${clamp(MIDDLE, y(ply))}`).join('')}V${MIDDLE}z`;
  const seek = ({ buttons, clientX, currentTarget }: PointerEvent): void => {
    const { left, width } = (currentTarget as Element).getBoundingClientRect();
    if (buttons) onSeek(Math.round(Math.min(1, Math.max(0, (clientX - left) / width)) * moves.length));
  };
  const side = sideToMove(losingMove?.ply ?? 0);
  return (
    <div class="review">
      <svg
        viewBox={`0 0 ${WIDTH} ${2 * MIDDLE}`}
        role="img"
        aria-label="Who stood better after each move"
        onPointerDown={seek}
        onPointerMove={seek}
      >
        <path class="red" d={area(Math.min)} />
        <path class="blue" d={area(Math.max)} />
        <path class="axis" d={`M0 ${MIDDLE}H${WIDTH}M${x(plies)} 0V${2 * MIDDLE}`} />
        {losingMove && <circle cx={x(losingMove.ply + 1)} cy={y(losingMove.ply + 1)} r="4" />}
        <text x="4" y="12">
          Red better
        </text>
        <text x="4" y={2 * MIDDLE - 4}>
          Blue better
        </text>
      </svg>
      {losingMove ? (
        <>
          <p>
            {SIDE_NAMES[side]} lost the game on move {Math.floor(losingMove.ply / 2) + 1}, in{' '}
            {LANE_NOUNS[side]}&nbsp;{moves[losingMove.ply]?.lane}.
            {scores[losingMove.ply] === (side === 'red' ? 1 : -1) &&
              ` Until then, ${SIDE_NAMES[side]} had a forced win.`}
          </p>
          <button type="button" onClick={() => onChoose(losingMove.ply)}>
            Show the better move
          </button>
        </>
      ) : (
        <p>No single move lost this game.</p>
      )}
    </div>
  );
}
