import type { Naming } from 'duelhall/kit';
import { OpenRoomButton, recall } from 'duelhall/view';
import type { VNode } from 'preact';
import { SLOW_TICK_MS } from '../../duel/room/pace.js';
import { clubHomeWords as words } from '../words/en/home.js';

export const showsAs = 'duel';
export const describeListing = words.listing;

/** A club night is opened from the Dueling Club's card. */
export function CardButton({ game }: { game: string }): VNode | null {
  const request = { game: 'club', tickMs: SLOW_TICK_MS, naming: recall<Naming>('naming', 'typed') } as const;
  return game === 'duel' ? (
    <OpenRoomButton class="large" request={request}>
      {words.open}
    </OpenRoomButton>
  ) : null;
}
