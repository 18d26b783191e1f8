import { type DemoProps, HomeCard, lazy, OpenRoomButton } from 'duelhall/view';
import type { ComponentType, VNode } from 'preact';
import { BUNDLED_ROSTERS } from '../bundled-rosters.js';
import { HOUSES } from '../dueler.js';
import { NORMAL_TICK_MS } from '../room/pace.js';
import { duelHomeWords as words } from '../words/en/duel.js';
import { Emblem } from './emblem.js';

export const describeListing = words.listing;

export const Demo: ComponentType<DemoProps> = lazy(async () => (await import('./projector.js')).Demo);

export function MainButton(): VNode {
  const request = { game: 'duel', roster: BUNDLED_ROSTERS[0].text, tickMs: NORMAL_TICK_MS } as const;
  return (
    <OpenRoomButton class="primary large" request={request}>
      {words.host}
    </OpenRoomButton>
  );
}

export function Card(): VNode {
  const picture = (
    <div class="picture">
      {HOUSES.map((house) => (
        <Emblem key={house} house={house} />
      ))}
    </div>
  );
  return <HomeCard game="duel" picture={picture} description={words.card} />;
}
