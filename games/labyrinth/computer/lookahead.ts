import { MAX_SIZE, type Player } from './compact-board.js';
import { evaluate, pushesToWin } from './evaluate.js';
import {
  firstLane,
  laterLanes,
  type MoveList,
  movesOf,
  NO_LANE,
  NO_MOVES,
  sortedBy,
  withFirst,
} from './move-list.js';
import { dataOf, depthOf, NO_ENTRY } from './position-table.js';
import type { Search } from './search.js';

/** No budget reaches this on a board with play in it. */
export const MAX_DEPTH = 40;

/** A win scores this, less the plies to it. */
const WIN = 30_000;
const DECISIVE = WIN - 1000;
/** How far past its depth the search follows a run of threats. */
const THREAT_PLIES = 8;
const MIN_DEPTH_TO_SORT_BY_EVALUATION = 3;

// An entry's data is 3 bits of lane, 2 that say which way its score bounds the truth, and 16 of score.
const LANE_MASK = 7;
const AT_LEAST = 8;
const AT_MOST = 16;
const SCORE_SHIFT = 5;

export function isDecisive(score: number): boolean {
  return Math.abs(score) > DECISIVE;
}

/** Alpha-beta search over the evaluation, for choosing among moves that no proof tells apart. */
export class Lookahead {
  /** After a search, or a part of one, the lane that was best so far. */
  bestLane = NO_LANE;
  private readonly merits = new Int32Array(MAX_SIZE);
  /** How much each lane of each side has been the answer so far. */
  private readonly cutoffs = [new Int32Array(MAX_SIZE), new Int32Array(MAX_SIZE)] as const;
  /** The hash of the position at each ply of the line being searched. */
  private readonly line = new Int32Array(MAX_DEPTH + THREAT_PLIES + 1);

  /** The mover would rather play on `drawAversion` behind than draw. */
  constructor(
    private readonly search: Search,
    private readonly drawAversion: number,
  ) {}

  /** The mover's best score at a depth. A lane's bonus counts unless it wins or loses. No lane may win at once. */
  scoreBest(lanes: readonly number[], bonuses: readonly number[], depth: number): number {
    let best = -WIN;
    for (const lane of lanes) {
      const bonus = bonuses[lane] ?? 0;
      const toBeat = isDecisive(best) ? best : best - bonus;
      const score = this.scoreMove(this.search.mover, lane, depth, 0, toBeat, WIN, best > -WIN);
      if (score <= toBeat) continue;
      best = isDecisive(score) ? score : score + bonus;
      this.bestLane = lane;
    }
    return best;
  }

  /** Negates by `0 - x`, as `-x` can give -0, which would put the whole search on floating point. */
  private scoreMove(
    player: Player,
    lane: number,
    depth: number,
    ply: number,
    alpha: number,
    beta: number,
    expectWorse: boolean,
  ): number {
    const before = this.search.push(player, lane);
    // Showing that a move is no better is cheaper than scoring it.
    let score =
      0 - this.score(player ^ 1, depth - 1, ply + 1, 0 - (expectWorse ? alpha + 1 : beta), 0 - alpha);
    if (expectWorse && score > alpha && score < beta)
      score = 0 - this.score(player ^ 1, depth - 1, ply + 1, 0 - beta, 0 - alpha);
    this.search.board.setLane(player, lane, before);
    return score;
  }

  private score(player: Player, depth: number, ply: number, alpha: number, beta: number): number {
    const { board, table, mover, pliesLeft } = this.search;
    const pushes = pushesToWin(board, player);
    if (pushes === 0) return WIN - ply;
    if (ply >= pliesLeft || this.repeats(player, ply))
      return player === mover ? 0 - this.drawAversion : this.drawAversion;
    if (pushes === 1) return WIN - ply - 1;
    if (depth <= 0 && (depth <= -THREAT_PLIES || pushesToWin(board, player ^ 1) > 1))
      return evaluate(board, player);

    const entry = depth > 1 ? table.find(board, player) : NO_ENTRY;
    const data = dataOf(entry);
    if (entry !== NO_ENTRY && depthOf(entry) >= depth) {
      const known = movedBy(data >> SCORE_SHIFT, -ply);
      if ((data & AT_LEAST || known <= alpha) && (data & AT_MOST || known >= beta)) return known;
    }

    let best = -WIN;
    let bestLane = 0;
    const moves = this.orderedMoves(player, depth, entry === NO_ENTRY ? NO_LANE : data & LANE_MASK);
    for (let rest = moves; rest !== NO_MOVES && best < beta; rest = laterLanes(rest)) {
      const lane = firstLane(rest);
      const score = this.scoreMove(player, lane, depth, ply, Math.max(alpha, best), beta, rest !== moves);
      if (score <= best) continue;
      best = score;
      bestLane = lane;
    }
    if (best >= beta) this.countCutoff(player, bestLane);
    const bounds = (best > alpha ? AT_LEAST : 0) | (best < beta ? AT_MOST : 0);
    if (depth > 1) table.store(board, player, depth, (movedBy(best, ply) << SCORE_SHIFT) | bounds | bestLane);
    return best;
  }

  /**
   * The first return to a position, of the game or of this line, counts as the draw that it leads to. Two
   * paths that cross can lock both sides into endless threats, and the better side must turn away before.
   */
  private repeats(player: Player, ply: number): boolean {
    const { board, repetitions } = this.search;
    const hash = board.hash(player);
    this.line[ply] = hash;
    for (let earlier = ply - 2; earlier > 0; earlier -= 2) if (this.line[earlier] === hash) return true;
    return repetitions.timesSeen(board, player) > 0;
  }

  private orderedMoves(player: Player, depth: number, bestBefore: number): MoveList {
    const moves = movesOf(this.search.board, player, bestBefore);
    const merits =
      depth < MIN_DEPTH_TO_SORT_BY_EVALUATION ? this.cutoffsOf(player) : this.evaluated(player, moves);
    const sorted = sortedBy(merits, moves);
    return bestBefore === NO_LANE ? sorted : withFirst(bestBefore, sorted);
  }

  private evaluated(player: Player, moves: MoveList): Int32Array {
    const { search, merits } = this;
    for (let rest = moves; rest !== NO_MOVES; rest = laterLanes(rest)) {
      const lane = firstLane(rest);
      const before = search.push(player, lane);
      merits[lane] = evaluate(search.board, player);
      search.board.setLane(player, lane, before);
    }
    return merits;
  }

  private cutoffsOf(player: Player): Int32Array {
    return this.cutoffs[player === 0 ? 0 : 1];
  }

  /** Older cutoffs fade, as they come from parts of the tree that are further away. */
  private countCutoff(player: Player, lane: number): void {
    const cutoffs = this.cutoffsOf(player);
    for (let other = 0; other < MAX_SIZE; other++)
      cutoffs[other] = (((cutoffs[other] ?? 0) * 3) >> 2) + (other === lane ? 1024 : 0);
  }
}

/** The table counts a win's plies from its own position, and the search from the root. */
function movedBy(score: number, plies: number): number {
  if (!isDecisive(score)) return score;
  return score > 0 ? score + plies : score - plies;
}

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
