import { useLayoutEffect } from 'preact/hooks';
import { tableIn } from '../../../shared/seats/state.js';
import { seatOf, sideOf, type Table } from '../../../shared/table/state.js';
import { tableWords } from '../../../shared/words/en/table.js';
import { nameOf } from '../ui/text.js';
import { toast } from '../ui/toasts.js';
import { named, type TableProps } from './props.js';

const words = tableWords.news;

/** The fields of the table's events. A game with `seats` logs a seat by its number. */
interface Logged {
  type: string;
  side?: string;
  seat?: unknown;
  plies?: number;
}

/** Tells of the changes that are no move, and so would otherwise happen without a word. */
export function useNews(props: TableProps): void {
  const { room, isEarlier } = props;
  useLayoutEffect(() => {
    if (isEarlier) return undefined;
    const present = (): Table => tableIn(room.state.play) as Table;
    let before = present();
    // A game with `seats` may have its own events of the same names.
    const prefix = '$table' in room.state.play ? 'table:' : '';

    function describeSeating(side: string): string | null {
      // The host's start may have renumbered the seats in the same batch of events.
      if (!(side in present().seats)) return null;
      const [seat, sided] = [seatOf(present(), side), named(props, side)];
      if (seat.kind === 'computer') return words.computerSat(sided);
      if (seat.kind === 'open')
        return sideOf(before, room.you) === side ? words.youStood : words.seatOpen(sided);
      return seat.person === room.you
        ? words.youSat(sided)
        : words.sat({ ...sided, name: nameOf(room.names, seat.person) });
    }
    function describe(event: Logged, offer: Table['offer']): string | null {
      if (event.type === 'seated') return describeSeating(event.side ?? String(event.seat));
      const side = sideOf(before, room.you);
      if (!side || !offer || present().offer) return null;
      if (event.type !== `${prefix}declined`)
        return present().movers.length > before.movers.length ? words.lapsed[offer.offer] : null;
      if (event.side === offer.side) return side === offer.side ? words.youWithdrew : words.theyWithdrew;
      return side === event.side ? null : words.declined(offer);
    }

    // One takeback may come as several events, and one that comes with other news is the lesser.
    let undone = 0;
    let news: string | null = null;
    const stops = [
      room.on('event', (event: Logged) => {
        if (event.type === `${prefix}took_back`) undone += event.plies ?? 0;
        news = describe(event, before.offer) ?? news;
        before = present();
      }),
      room.on('change', () => {
        if (undone > 0) news ??= words.takenBack({ count: undone });
        if (news) toast(news);
        [before, undone, news] = [present(), 0, null];
      }),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }, [room, isEarlier]);
}
