import { useLayoutEffect } from 'preact/hooks';
import { SIDE_NAMES, type Side } from '../../../shared/games/labyrinth/board.js';
import type { Offer, Seat } from '../../../shared/games/labyrinth/room/schemas.js';
import { type LabyrinthState, sideOf } from '../../../shared/games/labyrinth/room/state.js';
import { fateOfOffer, type OfferFate } from '../../../shared/games/labyrinth/room/wording.js';
import { nameOf } from '../../../shared/room/people.js';
import type { RoomEvent } from '../../../shared/room/state.js';
import type { LiveRoom } from '../../live-room.js';
import { toast } from '../ui/toasts.js';

type Room = LiveRoom<'labyrinth'>;

const LAPSES: Record<Offer, string> = {
  draw: 'The offer of a draw has lapsed.',
  takeback: 'The request for a takeback has lapsed.',
  rematch: 'The offer of a rematch has lapsed.',
};
const REFUSALS: Record<Offer, string> = {
  draw: 'No draw this time.',
  takeback: 'No takeback this time.',
  rematch: 'No rematch this time.',
};

function describeFate(fate: OfferFate, offer: Offer, isOwn: boolean): string | null {
  if (fate === 'lapsed') return LAPSES[offer];
  if (fate === 'withdrawn') return isOwn ? 'You withdrew your offer.' : 'Your opponent withdrew their offer.';
  return isOwn ? REFUSALS[offer] : null;
}

function describeSeating({ names, you }: Room, side: Side, seat: Seat, wasOwn: boolean): string | null {
  if (seat.kind === 'computer') return `The computer now plays ${SIDE_NAMES[side]}.`;
  if (seat.kind === 'open')
    return wasOwn
      ? 'Your seat is open again, and you are watching.'
      : `${SIDE_NAMES[side]}'s seat is open again.`;
  return seat.person === you ? null : `${nameOf(names, seat.person)} now plays ${SIDE_NAMES[side]}.`;
}

function describe(room: Room, before: LabyrinthState, event: RoomEvent<'labyrinth'>): string | null {
  const side = sideOf(before, room.you);
  if (event.type === 'seated') return describeSeating(room, event.side, event.seat, side === event.side);
  const fate = fateOfOffer(before.offer, event, room.state.play.offer);
  return fate && side && before.offer && describeFate(fate, before.offer.offer, before.offer.side === side);
}

/** Tells of the changes that are no move, and so would otherwise happen without a word. */
export function useNews(room: Room, isWanted: boolean): void {
  useLayoutEffect(() => {
    if (!isWanted) return undefined;
    let before = room.state.play;
    // One takeback may come as several events, and one that comes with other news is the lesser.
    let undone = 0;
    let news: string | null = null;
    const stops = [
      room.on('event', (event) => {
        if (event.type === 'took_back') undone += event.plies;
        news = describe(room, before, event) ?? news;
        before = room.state.play;
      }),
      room.on('change', () => {
        if (undone > 0) news ??= undone === 1 ? 'A move was taken back.' : `${undone} moves were taken back.`;
        if (news) toast(news);
        [before, undone, news] = [room.state.play, 0, null];
      }),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }, [room, isWanted]);
}
