import { ALONG, BOTH_HALVES, type CompactBoard, MAX_SIZE, type Player, pushedWord } from './compact-board.js';

/** More moves than any search looks at. */
const NEVER = 1000;

/** The pushes to a player's nearest path if the opponent stood still. 0 is a path, and 1 a threat. */
export function pushesToWin(board: CompactBoard, player: Player): number {
  let fewest = NEVER;
  for (let lane = 0; lane < board.size; lane++)
    if (board.isOpen(player, lane))
      fewest = Math.min(fewest, board.pushesToPath[board.word(player, lane)] ?? 0);
  return fewest;
}

/**
 * A player can't force a win in fewer moves of their own than this, whoever is to move.
 *
 * It is what one simple defence achieves. With a blocked lane, which stays blocked, the defender passes for
 * ever. Without one, the defender always pushes the lane along the far edge. That touches only the last cell
 * of the attacker's lanes, and so saves the attacker one push at most, and only with a useful tile that lies
 * there already: bringing one there costs the push it would save.
 */
export function fewestMovesToForceWin(board: CompactBoard, attacker: Player): number {
  const unaided = pushesToWin(board, attacker);
  const usefulAtEdge = board.word(attacker ^ 1, board.size - 1) >> MAX_SIZE;
  if (usefulAtEdge === 0 || canPass(board, attacker ^ 1)) return unaided;
  const withoutLastCell = (board.cells >> 1) * BOTH_HALVES;
  let fewest = unaided;
  for (let lane = 1; lane < board.size; lane++)
    if (board.isOpen(attacker, lane) && (usefulAtEdge & ((1 << lane) - 1)) !== 0)
      fewest = Math.min(fewest, board.pushesToLastCell[board.word(attacker, lane) & withoutLastCell] ?? 0);
  return fewest;
}

function canPass(board: CompactBoard, player: Player): boolean {
  for (let lane = 0; lane < board.size; lane++) if (board.isBlocked(player, lane)) return true;
  return false;
}

/** What an open lane is worth, by the pushes it still needs. */
const EXPOSED_LANE = Int32Array.of(200, 70, 46, 18, 4, 1, 0, 0, 0);
/** The same, where no single push of the opponent's takes a line out of it. */
const SHELTERED_LANE = Int32Array.of(500, 260, 130, 68, 16, 4, 1, 0, 0);
/** A line in an open lane, by the lane: the opponent is slower to reach the far ones. */
const LINE_IN_OPEN_LANE = Int32Array.of(1, 2, 4, 7, 10, 13, 16, 19);
/** A line in a locked lane counts only if the opponent's pushes would carry it on into an open one. */
const LINE_BEFORE_OPEN_LANE = 4;

/** The lead that shows as about three quarters of a win. */
const CLEAR_LEAD = 300;

const BIT_COUNTS = Uint8Array.from(
  { length: ALONG + 1 },
  (_, bits) => bits.toString(2).replaceAll('0', '').length,
);

/** A guess at how much better a player stands than the opponent. */
export function evaluate(board: CompactBoard, player: Player): number {
  return prospects(board, player) - prospects(board, player ^ 1);
}

/** An evaluation on a scale from -1 to 1. The ends are kept for proven results. */
export function scaledScore(evaluation: number): number {
  return 0.99 * Math.tanh(evaluation / CLEAR_LEAD);
}

function prospects(board: CompactBoard, player: Player): number {
  const exposed = lanesSpoiledBy(board, player ^ 1);
  let total = 0;
  for (let lane = 0; lane < board.size; lane++) {
    const word = board.word(player, lane);
    const lines = BIT_COUNTS[word & ALONG] ?? 0;
    if (board.isOpen(player, lane)) {
      const worth = (exposed >> lane) & 1 ? EXPOSED_LANE : SHELTERED_LANE;
      total += (worth[board.pushesToPath[word] ?? 0] ?? 0) + lines * (LINE_IN_OPEN_LANE[lane] ?? 0);
    } else if (lane + 1 < board.size && board.isOpen(player, lane + 1))
      total += lines * LINE_BEFORE_OPEN_LANE;
  }
  return total;
}

/** A bit for each of the other side's lanes that some push by this player would take a line out of. */
function lanesSpoiledBy(board: CompactBoard, player: Player): number {
  let lost = 0;
  for (let lane = 0; lane < board.size; lane++) {
    const word = board.word(player, lane);
    if (!board.isBlocked(player, lane)) lost |= word & ~pushedWord(word, board.cells);
  }
  return lost >> MAX_SIZE;
}
