import type { GameCard } from '../../../shared/protocol/messages.js';
import type { SeatedSummary } from '../../../shared/room/seats.js';
import type { LiveRoom } from '../../live-room.js';

/** The server's games that bring a view of their own. */
export const ADDED_GAMES: GameCard[] = JSON.parse(
  document.querySelector<HTMLMetaElement>('meta[name="games"]')?.content ?? '[]',
);

/** Only a game that leaves its seats to the core has more than a status. */
export const summaryIn = ({ summary }: LiveRoom): Partial<SeatedSummary> => summary;

export function isOwnTurn(room: LiveRoom): boolean {
  const { seats, turn } = summaryIn(room);
  return typeof turn === 'number' && seats?.[turn] === room.you;
}
