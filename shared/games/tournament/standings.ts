import { gamesByEntrant, opponentIn, scoreIn } from './games.js';
import { type Entrant, hasLeft, isDrawn, type Match, type TournamentState } from './room/state.js';
import { bracketOf, exitsFrom } from './schedules.js';

export interface Standing {
  entrant: Entrant;
  /** Those who are level in every way share a rank. */
  rank: number;
  points: number;
  /** The sum of the opponents' points. */
  buchholz: number;
  /** The same, with each opponent's weighed by the score against them. */
  sonnebornBerger: number;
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
export function standingsOf(state: TournamentState): Standing[] {
  const byEntrant = gamesByEntrant(state.games);
  const sumFor = (entrant: number, term: (game: Match) => number): number =>
    (byEntrant.get(entrant) ?? []).reduce((sum, game) => sum + term(game), 0);
  const totals = new Map(
    state.entrants.map(({ number }) => [number, sumFor(number, (game) => scoreIn(game, number))]),
  );
  const progressOf = progressIn(state);
  const rows = state.entrants
    .filter((entrant) => !hasLeft(entrant) || isDrawn(state, entrant))
    .map((entrant) => {
      const { number, status } = entrant;
      const theirs = (game: Match): number => (game.result && totals.get(opponentIn(game, number) ?? 0)) || 0;
      const points = totals.get(number) ?? 0;
      const buchholz = sumFor(number, theirs);
      const sonnebornBerger = sumFor(number, (game) => scoreIn(game, number) * theirs(game));
      const merit = state.format === 'knockout' ? [progressOf(entrant)] : [points, buchholz, sonnebornBerger];
      const standing = { entrant, points, buchholz, sonnebornBerger, games: byEntrant.get(number) ?? [] };
      return { standing, merit: [Number(status !== 'removed'), ...merit] };
    });
  type Row = (typeof rows)[number];
  const compare = (a: Row, b: Row): number =>
    b.merit.map((value, index) => value - (a.merit[index] ?? 0)).find(Boolean) ?? 0;
  rows.sort((a, b) => compare(a, b) || b.standing.points - a.standing.points);
  let rank = 1;
  return rows.map((row, place) => {
    if (compare(rows[place - 1] ?? row, row) !== 0) rank = place + 1;
    return { ...row.standing, rank };
  });
}
