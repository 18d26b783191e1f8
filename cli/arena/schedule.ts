import { UserError } from '../../server/base/errors.js';
import { itemAt } from '../../shared/lists.js';
import { seededRandom } from '../../shared/random.js';
import type { ArenaGame, Opening, Side } from './arena-game.js';
import type { GameRecord } from './contest.js';
import type { Entrant } from './entrants.js';

export interface Plan {
  entrants: Entrant[];
  /** Each program plays each level, and nobody else. */
  gauntlet?: boolean;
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

/** The first of a pair has Red first. In a round robin's odd game, everybody has Red about as often as Blue. */
function pairsOf({ entrants, gauntlet }: Plan): [Entrant, Entrant][] {
  const pairs: [Entrant, Entrant][] = [];
  if (gauntlet) {
    for (const level of entrants)
      for (const program of entrants)
        if ('level' in level && 'command' in program) pairs.push([program, level]);
    return pairs;
  }
  for (let gap = 1; gap < entrants.length; gap++)
    for (const [index, other] of entrants.slice(gap).entries()) {
      const one = itemAt(entrants, index);
      pairs.push(gap % 2 === 0 ? [other, one] : [one, other]);
    }
  return pairs;
}

export function gameCount(plan: Plan): number {
  return plan.gamesEachPair * pairsOf(plan).length;
}

/**
 * Every pair plays each opening with both sides. All pairs play an opening before any plays the next, so a contest
 * that is cut short is still even.
 */
export function* pairingsOf(plan: Plan): Generator<Pairing> {
  const { gamesEachPair, game, openingMoves } = plan;
  const pairs = pairsOf(plan);
  const openings = seededRandom(plan.seed);
  const luck = seededRandom(openings() * 2 ** 32);
  const drawSeeds = (): Pairing['seeds'] => ({ red: luck() * 2 ** 32, blue: luck() * 2 ** 32 });
  const used = new Set<string>();
  let number = 0;
  for (let left = gamesEachPair; left > 0; left -= 2) {
    let opening = game.drawOpening(openingMoves, openings);
    for (let tries = 1; used.has(opening.key) && tries < TRIES_FOR_NEW_OPENING; tries++)
      opening = game.drawOpening(openingMoves, openings);
    used.add(opening.key);
    // In a gauntlet every program meets the same choices of a level, whoever else has entered.
    const common = plan.gauntlet && drawSeeds();
    for (const [one, other] of pairs)
      for (const sides of [
        { red: one, blue: other },
        { red: other, blue: one },
      ].slice(0, left))
        yield { number: ++number, ...sides, opening, seeds: common || drawSeeds() };
  }
}

/** The pairings that `games` lack. They take the numbers that are free, since extending an odd contest shifts its order. */
export function unplayed(plan: Plan, games: readonly GameRecord[]): IterableIterator<Pairing> {
  if (games.length === 0) return pairingsOf(plan);
  const keyOf = (red: string, blue: string, start: unknown): string => JSON.stringify([red, blue, start]);
  const played = new Map<string, number>();
  for (const { red, blue, start } of games)
    played.set(keyOf(red, blue, start), 1 + (played.get(keyOf(red, blue, start)) ?? 0));
  const taken = new Set(games.map(({ number }) => number));
  const left: Pairing[] = [];
  let number = 1;
  for (const pairing of pairingsOf(plan)) {
    const key = keyOf(pairing.red.name, pairing.blue.name, pairing.opening.start);
    const times = played.get(key) ?? 0;
    while (taken.has(number)) number++;
    if (times > 0) played.set(key, times - 1);
    else left.push({ ...pairing, number: number++ });
  }
  if (games.length + left.length > gameCount(plan))
    throw new UserError(
      "The saved games don't begin from this contest's openings. Has the game's file changed?",
    );
  return left.values();
}
