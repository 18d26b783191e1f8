import type { VNode } from 'preact';
import { minutesAndSeconds } from '../../../shared/text/words.js';
import type { ViewProps } from '../room/view.js';
import { useTicking } from '../ui/hooks.js';
import { Timer } from '../ui/timer.js';

const HURRY_MS = 10_000;

export function Countdown({ room, play }: ViewProps<'club'>): VNode {
  useTicking(250);
  const leftMs = Math.max(0, (play.revealAt ?? 0) - room.now());
  return (
    <Timer
      class="countdown"
      label="Time until the reveal"
      face={minutesAndSeconds(Math.ceil(leftMs / 1000))}
      isLow={leftMs < HURRY_MS}
      isUnsure={!room.isLive}
    />
  );
}

export function describeReadiness({ ready, lineup }: ViewProps<'club'>['play']): string {
  return `${ready.length} of ${lineup.length} ready`;
}
