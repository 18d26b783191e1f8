export const ROUND_FORMATS = ['swiss', 'round_robin', 'knockout'] as const;
export const FORMATS = [...ROUND_FORMATS, 'rolling'] as const;
export type Format = (typeof FORMATS)[number];

/** `none` is for a game that neither side came to, or that was called off. */
export const RESULTS = ['red', 'blue', 'draw', 'none'] as const;
export type Result = (typeof RESULTS)[number];

export const MAX_ENTRANTS = 256;

/** Two entrants, by their numbers. `red` has the first seat. */
export interface Pairing {
  red: number;
  /** Null for a bye. */
  blue: number | null;
  /** In a knockout: which of the tie's games, from 1. */
  leg?: number;
  /** Between the losers of the semi-finals. */
  forThird?: true;
  /** In a rolling tournament: one more than either side's last. */
  round?: number;
  /** A walkover: it is not played, because a side is not there to be paired. */
  walkover?: Result;
}

export interface Game extends Pairing {
  round: number;
  result: Result | null;
  /** How it ended, in its own game's word, or `ruling`. */
  reason?: string;
}

/** False for a bye, a walkover, a forfeit and a game that was called off. A game in play counts as a meeting. */
export function isMeeting({ blue, walkover, result, reason }: Game): boolean {
  return blue !== null && !walkover && reason !== 'no_show' && result !== 'none';
}

/** Red's score, and Blue's. */
export const SCORES: Record<Result, [number, number]> = {
  red: [1, 0],
  blue: [0, 1],
  draw: [0.5, 0.5],
  none: [0, 0],
};

export function scoreIn({ red, result }: Game, entrant: number): number {
  return result ? SCORES[result][entrant === red ? 0 : 1] : 0;
}

/** False for one who only missed their games. */
export function hasPlayed(games: readonly Game[], entrant: number): boolean {
  return games.some((game) => isMeeting(game) || scoreIn(game, entrant) > 0);
}

export function opponentIn({ red, blue }: Pairing, entrant: number): number | null {
  return entrant === red ? blue : red;
}

/** Each entrant's games, in order. */
export function gamesByEntrant<Each extends Pairing>(games: readonly Each[]): Map<number, Each[]> {
  const lists = new Map<number, Each[]>();
  for (const game of games)
    for (const entrant of [game.red, game.blue]) {
      if (entrant === null) continue;
      const list = lists.get(entrant);
      if (list) list.push(game);
      else lists.set(entrant, [game]);
    }
  return lists;
}

/** The pairing, as a walkover if either side is not among those `present`. */
export function walkoverUnless(present: ReadonlySet<number>, pairing: Pairing & { blue: number }): Pairing {
  const [hasRed, hasBlue] = [present.has(pairing.red), present.has(pairing.blue)];
  if (hasRed && hasBlue) return pairing;
  return { ...pairing, walkover: hasRed ? 'red' : hasBlue ? 'blue' : 'none' };
}

/** For a Swiss, enough to leave one winner. */
export function roundsFor(format: Format, entrants: number): number {
  if (format === 'round_robin') return entrants - 1 + (entrants % 2);
  return Math.max(1, Math.ceil(Math.log2(entrants)));
}
