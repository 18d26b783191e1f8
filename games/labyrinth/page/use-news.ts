import type { LiveRoom } from 'duelhall/client';
import type { RoomEvent } from 'duelhall/game';
import type { Offer, Seat } from 'duelhall/kit';
import { sideOf } from 'duelhall/kit';
import { nameOf, toast } from 'duelhall/view';
import { useLayoutEffect } from 'preact/hooks';
import type { Side } from '../board.js';
import type { LabyrinthState } from '../room/state.js';
import { fateOfOffer, type OfferFate } from '../room/wording.js';
import { labyrinthWords as words } from '../words/en/labyrinth.js';

type Room = LiveRoom<'labyrinth'>;

function describeFate(fate: OfferFate, offer: Offer, isOwn: boolean): string | null {
  if (fate === 'lapsed') return words.news.lapsed[offer];
  if (fate === 'withdrawn') return isOwn ? words.news.youWithdrew : words.news.theyWithdrew;
  return isOwn ? words.news.declined({ offer }) : null;
}

function describeSeating({ names, you }: Room, side: Side, seat: Seat, wasOwn: boolean): string | null {
  if (seat.kind === 'computer') return words.news.computerSat({ side });
  if (seat.kind === 'open') return wasOwn ? words.news.youStood : words.news.seatOpen({ side });
  return seat.person === you
    ? words.news.youSat({ side })
    : words.news.sat({ side, name: nameOf(names, seat.person) });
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
        if (undone > 0) news ??= words.news.takenBack({ count: undone });
        if (news) toast(news);
        [before, undone, news] = [room.state.play, 0, null];
      }),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }, [room, isWanted]);
}
