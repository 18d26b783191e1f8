import type { CompactBoard, Player } from './compact-board.js';
import { BOTH_HALVES, MAX_SIZE } from './lane-word.js';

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
