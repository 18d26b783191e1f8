import { lazy, retitle } from 'duelhall/view';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { type Format, roundsFor } from '../games.js';
import { countEntrants } from '../room/state.js';
import { tournamentWords as words } from '../words/en/tournament.js';
import type { Tournament } from './wording.js';

// What a tournament announces of itself: its title, its start and its likely length.

/** A round lasts as long as its slowest game, which is taken to use its clocks and this many moves a side. */
const MOVES = 30;
const UNTIMED_MS = 12 * 60_000;
/** Two games, and more often than not a decider on some board. */
const GAMES_IN_A_KNOCKOUT_ROUND = 2.7;
/** A calendar needs a length before it is known how many will come. */
const USUAL_FIELD = 8;

interface Plan {
  format: Format;
  each: { game: string; clock?: unknown };
  rounds?: number | null;
  breakMs: number;
  durationMs?: number;
  finals?: number;
}

function roundsIn({ format, rounds }: Plan, entrants: number): number {
  return Math.min(
    (format === 'swiss' && rounds) || roundsFor(format, entrants),
    roundsFor('round_robin', entrants),
  );
}

/** How long a tournament is likely to take. */
function minutesFor(plan: Plan, entrants: number): number {
  const { format, each, breakMs, durationMs = 0, finals } = plan;
  const { baseMs, incrementMs = 0 } = (each.clock ?? {}) as { baseMs?: number; incrementMs?: number };
  const gameMs = baseMs ? 2 * (baseMs + MOVES * incrementMs) : UNTIMED_MS;
  const games = roundsIn(plan, entrants) * (format === 'knockout' ? GAMES_IN_A_KNOCKOUT_ROUND : 1);
  const finalGames = finals
    ? roundsFor('knockout', Math.min(finals, entrants)) * GAMES_IN_A_KNOCKOUT_ROUND
    : 0;
  const mainMs = format === 'rolling' ? durationMs + gameMs : games * (gameMs + breakMs);
  return 5 * Math.ceil((mainMs + finalGames * (gameMs + breakMs)) / 60_000 / 5);
}

export function describeLength(plan: Plan, entrants: number): string {
  const { format, rounds: chosen } = plan;
  if (format === 'rolling') return words.setup.rollingLength({ minutes: minutesFor(plan, entrants) });
  const rounds = roundsIn(plan, entrants);
  const length = words.setup.length({ entrants, rounds, minutes: minutesFor(plan, entrants) });
  return format === 'swiss' && (chosen ?? 0) > rounds
    ? `${length} ${words.setup.runsOut({ rounds: rounds + 1 })}`
    : length;
}

const StartTime = lazy(async () => (await import('./start-time.js')).StartTime);

/** The host's title, which the tab takes too. */
export function EventTitle({ room }: { room: Tournament }): VNode | null {
  const { eventTitle } = room.state.play;
  useEffect(() => void (eventTitle && retitle(eventTitle)), [eventTitle]);
  return eventTitle ? <bdi class="event-title">{eventTitle}</bdi> : null;
}

export function Schedule({ room }: { room: Tournament }): VNode | null {
  const { play } = room.state;
  if (play.stage !== 'entry' || play.startsAt === undefined) return null;
  const minutes = minutesFor(play, Math.max(USUAL_FIELD, countEntrants(play)));
  return <StartTime room={room} startsAt={play.startsAt} minutes={minutes} />;
}
