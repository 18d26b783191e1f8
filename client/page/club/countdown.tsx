import type { VNode } from 'preact';
import { distinctNames } from '../../../shared/games/club/namesakes.js';
import { awaitedIn, earlyRevealAt } from '../../../shared/games/club/room/state.js';
import { nameOf } from '../../../shared/room/people.js';
import { counted, listed, minutesAndSeconds } from '../../../shared/text/words.js';
import type { ViewProps } from '../room/view.js';
import { useTicking } from '../ui/hooks.js';
import { Timer } from '../ui/timer.js';

const HURRY_MS = 10_000;

export function Countdown({ room, play }: ViewProps<'club'>): VNode {
  useTicking(250);
  const revealAt = earlyRevealAt(play, (person) => room.presence.away[person] ?? null) ?? play.revealAt ?? 0;
  const leftMs = Math.max(0, revealAt - room.now());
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

const MOST_AWAITED_NAMED = 6;

/** Who is not ready yet, and which of them have left. */
export function Awaited({ room, play }: ViewProps<'club'>): VNode {
  const shown = distinctNames(play.entrants, room.names);
  const people = awaitedIn(play).map(({ person }) => person);
  const away = people.filter((person) => person in room.presence.away);
  const here = people.filter((person) => !away.includes(person));
  const namesOf = (some: string[]): string =>
    some.length > MOST_AWAITED_NAMED
      ? counted(some.length, 'entrant')
      : listed(some.map((person) => nameOf(shown, person)));
  return (
    <div class="notice awaited">
      {here.length > 0 && <p>Still planning: {namesOf(here)}.</p>}
      {away.length > 0 && <p>Away, and not ready: {namesOf(away)}.</p>}
      {away.length > 0 && play.awayMs && (
        <small>
          Once the rest are ready, the room waits only until they have been away for{' '}
          {counted(Math.round(play.awayMs / 1000), 'second')}.
        </small>
      )}
    </div>
  );
}
