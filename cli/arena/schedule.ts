import { seededRandom } from '../../shared/random.js';
import type { ArenaGame, Opening, Side } from './arena-game.js';
import type { Entrant } from './entrants.js';

export interface Plan {
  entrants: Entrant[];
  gamesEachPair: number;
  game: ArenaGame;
  /** How many random moves each side has made before a game begins. */
  openingMoves: number;
  seed: number;
}

/** One game that is to be played. */
export interface Pairing extends Record<Side, Entrant> {
  /** From 1. */
  number: number;
  opening: Opening;
  /** For a level's choices. */
  seeds: Record<Side, number>;
}

/** A game may have few openings, and they are then used again. */
const TRIES_FOR_NEW_OPENING = 50;

export function gameCount({ entrants: { length }, gamesEachPair }: Plan): number {
  return (gamesEachPair * length * (length - 1)) / 2;
}

/**
 * Every pair plays each opening with both sides. All pairs play an opening before any plays the next, so a contest
 * that is cut short is still even.
 */
export function* pairingsOf(plan: Plan): Generator<Pairing> {
  const { entrants, gamesEachPair, game, openingMoves } = plan;
  const openings = seededRandom(plan.seed);
  const luck = seededRandom(openings() * 2 ** 32);
  const used = new Set<string>();
  let number = 0;
  for (let left = gamesEachPair; left > 0; left -= 2) {
    let opening = game.drawOpening(openingMoves, openings);
    for (let tries = 1; used.has(opening.key) && tries < TRIES_FOR_NEW_OPENING; tries++)
      opening = game.drawOpening(openingMoves, openings);
    used.add(opening.key);
    for (let gap = 1; gap < entrants.length; gap++)
      for (const [index, one] of entrants.entries()) {
        const other = entrants[index + gap];
        if (!other) break;
        const both = [
          { red: one, blue: other },
          { red: other, blue: one },
        ];
        // Of an odd game, everybody has Red about as often as Blue.
        if (gap % 2 === 0) both.reverse();
        for (const sides of both.slice(0, left))
          yield {
            number: ++number,
            ...sides,
            opening,
            seeds: { red: luck() * 2 ** 32, blue: luck() * 2 ** 32 },
          };
      }
  }
}
