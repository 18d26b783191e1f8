import type { VNode } from 'preact';
import { minutesAndSeconds } from '../../../shared/text/words.js';
import type { ViewProps } from '../room/view.js';
import { useTicking } from '../ui/hooks.js';

const HURRY_MS = 10_000;

export function Countdown({ room, play }: ViewProps<'club'>): VNode {
  useTicking(250);
  const leftMs = Math.max(0, (play.revealAt ?? 0) - room.now());
  // Offline, the page can't tell whether the time runs on, or has stopped with the server.
  const isUnsure = !room.isLive;
  return (
    <b
      class={`countdown ${isUnsure ? 'unsure' : leftMs < HURRY_MS ? 'warning' : ''}`}
      role="timer"
      aria-label={`Time until the reveal${isUnsure ? ', estimated while offline' : ''}`}
    >
      {minutesAndSeconds(Math.ceil(leftMs / 1000))}
      {isUnsure && '?'}
    </b>
  );
}

export function describeReadiness({ ready, lineup }: ViewProps<'club'>['play']): string {
  return `${ready.length} of ${lineup.length} ready`;
}
