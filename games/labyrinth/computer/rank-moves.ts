import { evaluate } from './evaluate.js';
import { isDecisive, Lookahead, MAX_DEPTH } from './lookahead.js';
import type { Search } from './search.js';

export interface Ranking {
  /** The best first, then those that were best at smaller depths. */
  lanes: number[];
  /** For the mover. */
  evaluation: number;
}

interface RankingOptions {
  /** Where in the budget to stop. */
  share: number;
  maxDepth?: number;
  /** Added to the score of each lane. */
  bonuses?: readonly number[];
  /** How much worse than level a draw counts for the mover. */
  drawAversion?: number;
}

/** Looks ahead one ply further at a time. The first ply is searched whatever the budget. */
export function rankMoves(
  search: Search,
  candidates: readonly number[],
  { share, maxDepth = MAX_DEPTH, bonuses = [], drawAversion = 0 }: RankingOptions,
): Ranking {
  const lookahead = new Lookahead(search, drawAversion);
  let lanes = [...candidates];
  const putBestFirst = (): void => {
    lanes = [lookahead.bestLane, ...lanes.filter((lane) => lane !== lookahead.bestLane)];
  };
  let latest = lookahead.scoreBest(lanes, bonuses, 1);
  let previous = evaluate(search.board, search.mover);
  search.runUpTo(share, () => {
    for (let depth = 2; depth <= maxDepth && !isDecisive(latest); depth++) {
      putBestFirst();
      [previous, latest] = [latest, lookahead.scoreBest(lanes, bonuses, depth)];
    }
  });
  putBestFirst();
  // Each depth flatters the side that moved last, so the mean of two is steadier than either.
  return { lanes, evaluation: (previous + latest) / 2 };
}
