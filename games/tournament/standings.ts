import { itemAt } from 'duelhall/kit';
import { gamesByEntrant } from './games.js';
import type { Placing } from './room/schemas.js';
import { bySeed, type Entrant, hasLeft, isDrawn, type Match, type TournamentState } from './room/state.js';
import { bracketOf, exitsFrom } from './schedules.js';
import { type Figures, headToHeadIn, plainTiebreaks, swissTiebreaks } from './tiebreaks.js';

export interface Standing extends Figures {
  entrant: Entrant;
  /** Those who are level in every way share a rank. */
  rank: number;
  games: Match[];
}

/** In a knockout: the round that an entrant went out in, or more for one who is still in, and most for the winner. */
function progressIn({ format, lineup, games }: TournamentState): (entrant: Entrant) => number {
  if (format !== 'knockout' || lineup.length === 0) return () => 0;
  const bracket = bracketOf(lineup, games);
  const exits = exitsFrom(bracket);
  return ({ number, status }) => {
    if (number === bracket.at(-1)?.[0]?.winner) return bracket.length + 2;
    const leftIn =
      bracket.findLastIndex((ties) => ties.some(({ entrants }) => entrants.includes(number))) + 1;
    return exits.get(number) ?? (status === 'withdrawn' ? leftIn : bracket.length + 1);
  };
}

/** Best first. One who left before they were drawn is left out, and whoever the host removed comes last. */
export function rank(
  state: TournamentState,
  byEntrant: Map<number, Match[]> = gamesByEntrant(state.games),
): Placing[] {
  const { format, hasPlainTiebreaks } = state;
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
          : [points, directOf(entrant.number), buchholz, sonnebornBerger];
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

/** Best first: as they stand, or for a finished tournament, as it announced them. */
export function standingsOf(state: TournamentState): Standing[] {
  const byEntrant = gamesByEntrant(state.games);
  return (state.standings ?? rank(state, byEntrant)).map((placing) => ({
    ...placing,
    entrant: itemAt(state.entrants, placing.entrant - 1),
    games: byEntrant.get(placing.entrant) ?? [],
  }));
}
