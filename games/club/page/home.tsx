import type { Naming } from 'duelhall/kit';
import { openNewRoom, recall, useBusy } from 'duelhall/view';
import type { VNode } from 'preact';
import { SLOW_TICK_MS } from '../../duel/room/pace.js';
import { clubHomeWords as words } from '../words/en/home.js';

export const showsAs = 'duel';
export const describeListing = words.listing;

/** A club night is opened from the Dueling Club's card. */
export function CardButton({ game }: { game: string }): VNode | null {
  const [isBusy, run] = useBusy();
  const open = (): void =>
    run(() => openNewRoom({ game: 'club', tickMs: SLOW_TICK_MS, naming: recall<Naming>('naming', 'typed') }));
  return game === 'duel' ? (
    <button type="button" class="large" disabled={isBusy} onClick={open}>
      {words.open}
    </button>
  ) : null;
}
