import { Fragment, type VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { opponentOf, type Side } from '../board.js';
import type { Review, Slip } from '../computer/review.js';
import { packBoard } from '../puzzles/puzzle.js';
import type { LabyrinthState, PlayedMove } from '../room/fold.js';
import { describeEnding } from '../room/wording.js';
import { sideToMove } from '../rules.js';
import { reviewWords as words } from '../words/en/help.js';
import { layoutAfter } from './pieces.js';
import { useAnalysis } from './use-analysis.js';

interface ReviewProps {
  code: string;
  play: LabyrinthState;
  /** The side that this person played, if any. */
  side: Side | null;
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
): { ply: number; text: string; button: string }[] {
  function describe({ ply }: Slip): string {
    const side = sideToMove(ply);
    const [move, played] = [Math.floor(ply / 2) + 1, moves[ply]];
    if (!played) return words.hadWin({ side });
    if (ply !== losingMove?.ply) return words.missedWin({ side, move });
    return (ply === missedWin?.ply ? words.lostFromWin : words.lost)({ side, move, lane: played.lane });
  }
  return [missedWin?.ply === losingMove?.ply ? null : missedWin, losingMove]
    .filter((slip) => slip !== null)
    .map((slip) => ({
      ply: slip.ply,
      text: describe(slip),
      button: slip === losingMove ? words.showBetter : words.showWinning,
    }));
}

export function ReviewPanel({
  code,
  play: { start, moves, result, gameNumber },
  side,
  plies,
  onReviewed,
  onSeek,
  onChoose,
}: ReviewProps): VNode {
  const loser = result?.winner ? opponentOf(result.winner) : null;
  const { progress, finding: review, isUnfetched } = useAnalysis('review', { start, moves, loser });
  // Before the paint, so that the list's marks come with the verdict.
  useLayoutEffect(() => review && onReviewed(review), [review, onReviewed]);
  if (isUnfetched) return <p class="notice error">{words.failed}</p>;
  if (!review) return <progress aria-label={words.working} value={progress} />;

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
  const retryPath = (ply: number): string =>
    `puzzles/retry?board=${packBoard(layoutAfter(start, moves.slice(0, ply)).board)}&turn=${sideToMove(ply)}&room=${code}&game=${gameNumber}`;
  return (
    <div class="review">
      <svg
        viewBox={`0 0 ${WIDTH} ${2 * MIDDLE}`}
        role="img"
        aria-label={words.plot}
        onPointerDown={seek}
        onPointerMove={seek}
      >
        <path class="red" d={area(Math.min)} />
        <path class="blue" d={area(Math.max)} />
        <path class="axis" d={`M0 ${MIDDLE}H${WIDTH}M${x(plies)} 0V${2 * MIDDLE}`} />
        {losingMove && <circle cx={x(losingMove.ply + 1)} cy={y(losingMove.ply + 1)} r="4" />}
        <text x="4" y="12">
          {words.redBetter}
        </text>
        <text x="4" y={2 * MIDDLE - 4}>
          {words.blueBetter}
        </text>
      </svg>
      {!losingMove && result && <p>{describeEnding(result)}</p>}
      {findings.length === 0 && loser && <p>{words.noBlunder}</p>}
      {findings.map(({ ply, text, button }) => (
        <Fragment key={ply}>
          <p>{text}</p>
          <button type="button" onClick={() => onChoose(ply)}>
            {button}
          </button>
        </Fragment>
      ))}
      {losingMove && (!side || side === sideToMove(losingMove.ply)) && (
        <a class="button" href={retryPath(losingMove.ply)}>
          {words.retry}
        </a>
      )}
    </div>
  );
}
