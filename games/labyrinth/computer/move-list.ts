import type { CompactBoard, Player } from './compact-board.js';

/**
 * A list of lanes in one number, so that a search allocates nothing. Each takes four bits and is stored plus
 * one, the first lowest.
 */
export type MoveList = number;
export const NO_MOVES: MoveList = 0;
export const NO_LANE = -1;

export function firstLane(moves: MoveList): number {
  return (moves & 15) - 1;
}

export function laterLanes(moves: MoveList): MoveList {
  return moves >>> 4;
}

export function withFirst(lane: number, moves: MoveList): MoveList {
  return (moves << 4) | (lane + 1);
}

/** Every move but `skipped`, far lanes first. All blocked lanes are the same pass, so one stands for them. */
export function movesOf(board: CompactBoard, player: Player, skipped = NO_LANE): MoveList {
  let moves = NO_MOVES;
  let hasPass = false;
  for (let lane = 0; lane < board.size; lane++) {
    const passes = board.isBlocked(player, lane);
    if (lane !== skipped && !(passes && hasPass)) moves = withFirst(lane, moves);
    hasPass ||= passes;
  }
  return moves;
}

export function lanesIn(moves: MoveList): number[] {
  return moves === NO_MOVES ? [] : [firstLane(moves), ...lanesIn(laterLanes(moves))];
}

/** Sorts by the merit of each lane, highest first. */
export function sortedBy(merits: Int32Array, moves: MoveList): MoveList {
  let sorted = NO_MOVES;
  for (let rest = moves; rest !== NO_MOVES; rest = laterLanes(rest)) {
    const lane = firstLane(rest);
    const merit = merits[lane] ?? 0;
    let worse = sorted;
    let shift = 0;
    for (; worse !== NO_MOVES && (merits[firstLane(worse)] ?? 0) >= merit; shift += 4)
      worse = laterLanes(worse);
    sorted = (sorted & ~(-1 << shift)) | (withFirst(lane, worse) << shift);
  }
  return sorted;
}
