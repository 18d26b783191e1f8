import { type Format, roundsFor } from '../games.js';
import { tournamentWords as words } from '../words/en/tournament.js';

/** A round lasts as long as its slowest game, which is taken to use its clocks and this many moves a side. */
const MOVES = 30;
const UNTIMED_MS = 12 * 60_000;
/** Two games, and more often than not a decider on some board. */
const GAMES_IN_A_KNOCKOUT_ROUND = 2.7;

interface Plan {
  format: Format;
  each: { game: string; clock?: unknown };
  rounds?: number | null;
  breakMs: number;
}

/** How long a tournament is likely to take. */
export function describeLength({ format, each, rounds: chosen, breakMs }: Plan, entrants: number): string {
  const { baseMs, incrementMs = 0 } = (each.clock ?? {}) as { baseMs?: number; incrementMs?: number };
  const gameMs = baseMs ? 2 * (baseMs + MOVES * incrementMs) : UNTIMED_MS;
  const rounds = Math.min(
    (format === 'swiss' && chosen) || roundsFor(format, entrants),
    roundsFor('round_robin', entrants),
  );
  const minutes =
    (rounds * (format === 'knockout' ? GAMES_IN_A_KNOCKOUT_ROUND : 1) * (gameMs + breakMs)) / 60_000;
  const length = words.setup.length({ entrants, rounds, minutes: 5 * Math.ceil(minutes / 5) });
  return format === 'swiss' && (chosen ?? 0) > rounds
    ? `${length} ${words.setup.runsOut({ rounds: rounds + 1 })}`
    : length;
}
