import type { ComponentChildren, VNode } from 'preact';
import { frameWords as words } from '../../../shared/words/en/frame.js';
import { minutesAndSeconds } from '../../../shared/words/format.js';
import type { LiveRoom } from '../../live-room.js';
import { IS_PROJECTOR, projectorPath, roomPath } from '../links.js';
import { useTicking } from '../ui/hooks.js';
import { LOW_TIME_MS, Timer } from '../ui/text.js';
import { useAlert } from '../ui/use-alert.js';
import { type Call, PAGES } from './view.js';

const callOf = (room: LiveRoom): Call | null | undefined =>
  PAGES.get(room.state.game)?.module()?.call?.(room);

interface PastBarProps {
  room: LiveRoom;
  label: string;
  /** The way back. */
  children: ComponentChildren;
}

/** Lies over the top bar, however far the page is scrolled, for as long as it shows the past. */
export function PastBar({ room, label, children }: PastBarProps): VNode {
  const call = callOf(room);
  const leftMs = call?.until ? Math.max(0, call.until - room.now()) : null;
  useTicking(leftMs === null ? null : 250);
  return (
    <aside class={call ? 'past-bar calling' : 'past-bar'} aria-label={words.past.label}>
      <div>
        <span>{label}</span>
        <strong role="status">{call?.words}</strong>
      </div>
      {leftMs !== null && (
        <Timer
          class="time-left"
          label={words.past.timeLeft}
          face={minutesAndSeconds(Math.floor(leftMs / 1000))}
          isLow={leftMs < LOW_TIME_MS}
          isUnsure={!room.isLive}
        />
      )}
      {children}
    </aside>
  );
}

export function EarlierGameBar({ room, shown }: { room: LiveRoom; shown: number }): VNode {
  const latest = room.summary.gameNumber;
  useAlert(callOf(room)?.words ?? null, 0);
  return (
    <PastBar room={room} label={words.past.game({ shown, latest })}>
      <a class="button primary" href={(IS_PROJECTOR ? projectorPath : roomPath)(room.code)}>
        {words.past.back}
      </a>
    </PastBar>
  );
}
