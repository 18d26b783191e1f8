import { Fragment, type VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { opponentOf, SIDE_NAMES } from '../../../shared/games/labyrinth/board.js';
import type { Review, Slip } from '../../../shared/games/labyrinth/computer/review.js';
import { LANE_NOUNS } from '../../../shared/games/labyrinth/lane-nouns.js';
import type { LabyrinthState, PlayedMove } from '../../../shared/games/labyrinth/room/state.js';
import { describeEnding } from '../../../shared/games/labyrinth/room/wording.js';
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

function findingsOf(
  { losingMove, missedWin }: Review,
  moves: PlayedMove[],
): { ply: number; words: string; button: string }[] {
  function describe({ ply }: Slip): string {
    const side = sideToMove(ply);
    const [name, move, played] = [SIDE_NAMES[side], Math.floor(ply / 2) + 1, moves[ply]];
    if (!played) return `${name} had a forced win when the game ended.`;
    if (ply !== losingMove?.ply) return `${name} missed a forced win on move ${move}.`;
    const lane = `${LANE_NOUNS[side]}\u00a0${played.lane}`;
    return ply === missedWin?.ply
      ? `${name} lost the game on move ${move}, in ${lane}. Until then, ${name} had a forced win.`
      : `${name} lost the game on move ${move}, in ${lane}.`;
  }
  return [missedWin?.ply === losingMove?.ply ? null : missedWin, losingMove]
    .filter((slip) => slip !== null)
    .map((slip) => ({
      ply: slip.ply,
      words: describe(slip),
      button: slip === losingMove ? 'Show the better move' : 'Show the winning move',
    }));
}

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
  const findings = findingsOf(review, moves);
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
      {!losingMove && result && <p>{describeEnding(result)}</p>}
      {findings.length === 0 && loser && <p>No single move lost this game.</p>}
      {findings.map(({ ply, words, button }) => (
        <Fragment key={ply}>
          <p>{words}</p>
          <button type="button" onClick={() => onChoose(ply)}>
            {button}
          </button>
        </Fragment>
      ))}
    </div>
  );
}
