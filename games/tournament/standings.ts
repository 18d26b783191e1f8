import { itemAt, type TeamStanding, teamStandings } from 'duelhall/kit';
import { gamesByEntrant, isMeeting } from './games.js';
import type { Placing } from './room/schemas.js';
import {
  bracketIn,
  bySeed,
  type Entrant,
  hasLeft,
  isDrawn,
  isKnockout,
  type Match,
  type TournamentState,
  teamOf,
} from './room/state.js';
import { exitsFrom } from './schedules.js';
import { type Figures, headToHeadIn, plainTiebreaks, pointsIn, swissTiebreaks } from './tiebreaks.js';

export interface Standing extends Figures {
  entrant: Entrant;
  /** Those who are level in every way share a rank. */
  rank: number;
  games: Match[];
}

/**
 * In a knockout: the round that an entrant went out in, or more for one who is still in, and most for the winner.
 * Winning the tie for third place is worth half a round.
 */
function progressIn(state: TournamentState): (entrant: Entrant) => number {
  const bracket = bracketIn(state);
  const [final, third] = bracket.at(-1) ?? [];
  const exits = exitsFrom(bracket);
  const ties = bracket.flat();
  return ({ number, status }) => {
    const last = ties.findLast(({ entrants }) => entrants.includes(number));
    if (!final || !last) return 0;
    if (number === final.winner) return final.round + 2;
    if (number === third?.winner) return final.round - 0.5;
    return exits.get(number) ?? (status === 'withdrawn' ? last.round : final.round + 1);
  };
}

/** Best first. One who left before they were drawn is left out, and whoever the host removed comes last. */
export function rank(state: TournamentState): Placing[] {
  const { format, hasPlainTiebreaks, playoff, games } = state;
  // The finals decide places, and give no points.
  const byEntrant = gamesByEntrant(playoff ? games.filter(({ leg }) => !leg) : games);
  const figuresOf = (format === 'swiss' && !hasPlainTiebreaks ? swissTiebreaks : plainTiebreaks)(byEntrant);
  const progressOf = progressIn(state);
  const directOf = state.headToHead ? headToHeadIn(byEntrant) : () => 0;
  const rows = bySeed(state)
    .filter((entrant) => !hasLeft(entrant) || isDrawn(state, entrant))
    .map((entrant) => {
      const figures = figuresOf(entrant.number);
      const { points, buchholz, sonnebornBerger } = figures;
      const merit =
        format === 'knockout'
          ? [progressOf(entrant)]
          : [progressOf(entrant), points, directOf(entrant.number), buchholz, sonnebornBerger];
      return { entrant: entrant.number, figures, merit: [Number(entrant.status !== 'removed'), ...merit] };
    });
  type Row = (typeof rows)[number];
  const compare = (a: Row, b: Row): number =>
    b.merit.map((value, index) => value - (a.merit[index] ?? 0)).find(Boolean) ?? 0;
  rows.sort((a, b) => compare(a, b) || b.figures.points - a.figures.points);
  let shared = 1;
  return rows.map((row, place) => {
    if (compare(rows[place - 1] ?? row, row) !== 0) shared = place + 1;
    return { entrant: row.entrant, ...row.figures, rank: shared };
  });
}

export function teamsOf(state: TournamentState, standings: Standing[]): TeamStanding[] {
  return teamStandings(
    standings.map(({ entrant, points }) => ({ team: teamOf(state, entrant.number), points })),
  );
}

/** Best first: as they stand, or for a finished tournament, as it announced them. */
export function standingsOf(state: TournamentState): Standing[] {
  const byEntrant = gamesByEntrant(state.games);
  return (state.standings ?? rank(state)).map((placing) => ({
    ...placing,
    entrant: itemAt(state.entrants, placing.entrant - 1),
    games: byEntrant.get(placing.entrant) ?? [],
  }));
}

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
