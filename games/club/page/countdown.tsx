import { distinctNames, minutesAndSeconds, nameWords } from 'duelhall/kit';
import type { ViewProps } from 'duelhall/view';
import { LOW_TIME_MS, nameOf, Timer, useTicking } from 'duelhall/view';
import type { VNode } from 'preact';
import { awaitedIn, expectedRevealAt } from '../room/state.js';
import { clubWords as words } from '../words/en/club.js';

export function Countdown({ room, play }: ViewProps<'club'>): VNode {
  useTicking(250);
  const revealAt = expectedRevealAt(play, room.presence.away) ?? 0;
  const leftMs = Math.max(0, revealAt - room.now());
  return (
    <Timer
      class="countdown"
      label={words.deployment.countdown}
      face={minutesAndSeconds(Math.ceil(leftMs / 1000))}
      isLow={leftMs < LOW_TIME_MS}
      isUnsure={!room.isLive}
    />
  );
}

export function describeReadiness({ ready, lineup }: ViewProps<'club'>['play']): string {
  return words.deployment.readiness({ ready: ready.length, count: lineup.length });
}

const MOST_AWAITED_NAMED = 6;

/** Who is not ready yet, and which of them have left. */
export function Awaited({ room, play }: ViewProps<'club'>): VNode {
  const shown = distinctNames(play.entrants, room.names, nameWords.nameless);
  const people = awaitedIn(play).map(({ person }) => person);
  const away = people.filter((person) => person in room.presence.away);
  const here = people.filter((person) => !away.includes(person));
  const named = (some: string[]): { names: string[]; count: number } => ({
    names: some.slice(0, MOST_AWAITED_NAMED).map((person) => nameOf(shown, person)),
    count: some.length,
  });
  return (
    <div class="notice awaited">
      {here.length > 0 && <p>{words.deployment.planning(named(here))}</p>}
      {away.length > 0 && <p>{words.deployment.away(named(away))}</p>}
      {away.length > 0 && !play.notBefore && (
        <small>{words.deployment.awayLimit({ seconds: Math.round(play.awayMs / 1000) })}</small>
      )}
    </div>
  );
}
