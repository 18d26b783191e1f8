import { gamesByEntrant, isMeeting } from './games.js';
import { isKnockout, type Match, type TournamentState } from './room/state.js';
import { pointsIn } from './tiebreaks.js';

// What a game of the latest round means, by the points as they stood before that round.

/** `entrant` is the better placed of the two, or null if they are level. `gap` is how far that is behind the lead. */
export type Stake = 'title' | 'third' | 'next_round' | { entrant: number | null; gap: number };

/** Every board of a wall asks, so the points are added up once for each state. */
const counted = new WeakMap<TournamentState, Map<number, number>>();

function pointsBefore(state: TournamentState): Map<number, number> {
  if (!counted.has(state)) {
    const earlier = [...gamesByEntrant(state.games.slice(0, state.latestFrom))];
    counted.set(state, new Map(earlier.map(([entrant, games]) => [entrant, pointsIn(games, entrant)])));
  }
  return counted.get(state) as Map<number, number>;
}

function pointsOf(state: TournamentState, { red, blue }: Match): [red: number, blue: number] {
  return [pointsBefore(state).get(red) ?? 0, pointsBefore(state).get(blue ?? 0) ?? 0];
}

/** Null while nobody has a point, and in a rolling tournament, whose points change during a game. */
export function stakeOf(state: TournamentState, match: Match): Stake | null {
  if (state.rolling) return null;
  if (match.forThird) return 'third';
  if (isKnockout(state)) return match.round === state.rounds ? 'title' : 'next_round';
  const lead = Math.max(0, ...pointsBefore(state).values());
  const [red, blue] = pointsOf(state, match);
  if (lead === 0) return null;
  return {
    entrant: red === blue ? null : red > blue ? match.red : match.blue,
    gap: lead - Math.max(red, blue),
  };
}

/** Won at the board, by the side that had at least a point less. A knockout's points say nothing of strength. */
export function isUpset(state: TournamentState, match: Match): boolean {
  if (isKnockout(state) || state.rolling || !isMeeting(match) || match.reason === 'ruling') return false;
  const [red, blue] = pointsOf(state, match);
  return (match.result === 'red' && red + 1 <= blue) || (match.result === 'blue' && blue + 1 <= red);
}
