import type { VNode } from 'preact';
import { minutesAndSeconds } from '../../../shared/text/words.js';
import type { ViewProps } from '../room/view.js';
import { useTicking } from '../ui/hooks.js';

const HURRY_MS = 10_000;

export function Countdown({ room, play }: ViewProps<'club'>): VNode {
  useTicking(250);
  const leftMs = Math.max(0, (play.revealAt ?? 0) - room.now());
  return (
    <b
      class={leftMs < HURRY_MS ? 'countdown warning' : 'countdown'}
      role="timer"
      aria-label="Time until the reveal"
    >
      {minutesAndSeconds(Math.ceil(leftMs / 1000))}
    </b>
  );
}

export function describeReadiness({ ready, lineup }: ViewProps<'club'>['play']): string {
  return `${ready.length} of ${lineup.length} ready`;
}
