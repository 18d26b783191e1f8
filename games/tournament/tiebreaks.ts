import { type Game, isMeeting, opponentIn, scoreIn } from './games.js';

export interface Figures {
  points: number;
  /** The sum of the opponents' points. */
  buchholz: number;
  /** The same, with each opponent's weighed by the score against them. */
  sonnebornBerger: number;
}

/** Takes each entrant's games, and gives a way to work out any entrant's figures. */
export type Tiebreaks = (byEntrant: ReadonlyMap<number, Game[]>) => (entrant: number) => Figures;

export function pointsIn(games: readonly Game[], entrant: number): number {
  return games.reduce((sum, game) => sum + scoreIn(game, entrant), 0);
}

/** What an entrant scored against those who are level with them on points. */
export function headToHeadIn(byEntrant: ReadonlyMap<number, Game[]>): (entrant: number) => number {
  const points = new Map([...byEntrant].map(([entrant, games]) => [entrant, pointsIn(games, entrant)]));
  return (entrant) => {
    const isLevel = (game: Game): boolean =>
      points.get(opponentIn(game, entrant) ?? 0) === points.get(entrant);
    return pointsIn((byEntrant.get(entrant) ?? []).filter(isLevel), entrant);
  };
}

function figuresOf(games: readonly Game[], entrant: number, worthOf: (game: Game) => number): Figures {
  const figures = { points: 0, buchholz: 0, sonnebornBerger: 0 };
  for (const game of games) {
    if (!game.result) continue;
    const [score, worth] = [scoreIn(game, entrant), worthOf(game)];
    figures.points += score;
    figures.buchholz += worth;
    figures.sonnebornBerger += score * worth;
  }
  return figures;
}

/** Every opponent counts with their points, even after a walkover. It suits pairings that are fixed at the start. */
export const plainTiebreaks: Tiebreaks = (byEntrant) => {
  const points = new Map([...byEntrant].map(([entrant, games]) => [entrant, pointsIn(games, entrant)]));
  return (entrant) =>
    figuresOf(
      byEntrant.get(entrant) ?? [],
      entrant,
      (game) => points.get(opponentIn(game, entrant) ?? 0) ?? 0,
    );
};

/** For their opponents' sake, the rounds that an entrant has missed since they last turned up count as draws. */
function adjustedPoints(games: readonly Game[], entrant: number, rounds: number): number {
  const lastSeen = games.findLast((game) => isMeeting(game) || scoreIn(game, entrant) > 0)?.round ?? 0;
  const forfeitsSince = games.filter(({ round }) => round > lastSeen).length;
  return pointsIn(games, entrant) + (rounds - lastSeen - forfeitsSince) / 2;
}

/** Article 16 of FIDE's tie-break regulations, C.07 (2026): an unplayed round counts as a game against a dummy. */
export const swissTiebreaks: Tiebreaks = (byEntrant) => {
  // A last round in which everything was called off doesn't count.
  const rounds = Math.max(
    0,
    ...[...byEntrant.values()].map((games) => games.findLast(({ result }) => result !== 'none')?.round ?? 0),
  );
  const gamesOf = (entrant: number): Game[] =>
    (byEntrant.get(entrant) ?? []).filter(({ round }) => round <= rounds);
  const adjusted = new Map(
    [...byEntrant.keys()].map((entrant) => [entrant, adjustedPoints(gamesOf(entrant), entrant, rounds)]),
  );
  return (entrant) => {
    const games = gamesOf(entrant);
    const own = pointsIn(games, entrant);
    const dummy = Math.min(own, rounds / 2);
    const figures = figuresOf(games, entrant, (game) => {
      const theirs = adjusted.get(opponentIn(game, entrant) ?? 0);
      if (theirs === undefined) return dummy;
      return isMeeting(game) ? theirs : Math.min(own, theirs);
    });
    return { ...figures, buchholz: figures.buchholz + (rounds - games.length) * dummy };
  };
};
