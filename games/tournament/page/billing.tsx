import { lazy, retitle } from 'duelhall/view';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Tournament } from './wording.js';

const StartTime = lazy(async () => (await import('./start-time.js')).StartTime);

/** The host's title, which the tab takes too. */
export function EventTitle({ room }: { room: Tournament }): VNode | null {
  const { eventTitle } = room.state.play;
  useEffect(() => void (eventTitle && retitle(eventTitle)), [eventTitle]);
  return eventTitle ? <bdi class="event-title">{eventTitle}</bdi> : null;
}

export function Schedule({ room }: { room: Tournament }): VNode | null {
  const { stage, startsAt } = room.state.play;
  return stage === 'entry' && startsAt !== undefined ? <StartTime room={room} startsAt={startsAt} /> : null;
}
