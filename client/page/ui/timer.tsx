import type { VNode } from 'preact';
import { frameWords as words } from '../../../shared/words/en/frame.js';

export const LOW_TIME_MS = 10_000;

interface TimerProps {
  class: string;
  label: string;
  face: string;
  isLow: boolean;
  /** Offline, the page can't tell whether the time runs on, or has stopped with the server or for a move. */
  isUnsure: boolean;
}

export function Timer({ class: kind, label, face, isLow, isUnsure }: TimerProps): VNode {
  return (
    <span
      class={`${kind} ${isUnsure ? 'unsure' : isLow ? 'warning' : ''}`}
      role="timer"
      translate={false}
      aria-label={isUnsure ? words.trouble.estimated({ label }) : label}
    >
      {face}
      {isUnsure && '?'}
    </span>
  );
}
