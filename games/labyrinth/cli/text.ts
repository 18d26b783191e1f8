import { opponentOf, type Side } from '../board.js';
import { LANE_NOUNS } from '../lane-nouns.js';
import { type Move, type Path, STRAIGHT_TILE } from '../rules.js';
import { drawTile, sideName } from './drawing.js';

const ENTRIES: Record<Side, string> = { red: 'up from the bottom', blue: 'in from the left' };

export const GOODBYE = 'Goodbye.';

export function instructionLines(player: Side): string[] {
  const goal = (side: Side): string[] => [
    `${side === player ? 'You are' : 'Your opponent is'} ${sideName(side)}, whose tiles look like ${drawTile(side, '+')}.`,
    `  ${sideName(side)} pushes tiles ${ENTRIES[side]}, and wins with a full ${LANE_NOUNS[side]} of ${STRAIGHT_TILE[side]} and +.`,
  ];
  return [
    ...goal(player),
    ...goal(opponentOf(player)),
    "Anybody's tiles count in a path. A new tile shoves those ahead of it along,",
    'and off the far edge. A lock (X) never moves: pushing one forfeits the turn.',
    'To leave at any time, press Ctrl-C.',
  ];
}

/** What a push did, as told to `player`, who is null for somebody watching. */
export function describePush(
  side: Side,
  { lane, tile }: Move,
  forfeited: boolean,
  player: Side | null,
): string {
  const place = `${LANE_NOUNS[side]} ${lane}`;
  if (!forfeited) return `${sideName(side)} pushes ${drawTile(side, tile)} into ${place}.`;
  return side === player
    ? `Sorry, a lock blocks ${place}, so you forfeit this turn.`
    : `${sideName(side)} tries ${drawTile(side, tile)} in ${place}, but a lock blocks it, so ${sideName(side)} forfeits the turn.`;
}

export function describePath({ side, lane }: Path): string {
  return `${sideName(side)} has a path in ${LANE_NOUNS[side]} ${lane}.`;
}

/** Congratulations or consolation for `player`. */
export function describeResult(winner: Side, player: Side): string {
  return winner === player ? 'Congratulations, you win!' : `${sideName(winner)} wins. Better luck next time!`;
}
