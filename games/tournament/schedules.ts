import { itemAt, range } from 'duelhall/kit';
import { type Game, gamesByEntrant, type Pairing, roundsFor, scoreIn, walkoverUnless } from './games.js';

// The formats in which the lineup alone says who can meet when.

/** By the circle method, in which the sides alternate as far as they can. In an odd field, one rests in each round. */
export function pairRoundRobin(
  lineup: readonly number[],
  round: number,
  present: ReadonlySet<number>,
): Pairing[] {
  const circle = roundsFor('round_robin', lineup.length);
  const turn = round - 1;
  return range((circle + 1) / 2).flatMap((step) => {
    const ahead = lineup[(turn + step) % circle];
    const behind = lineup[step === 0 ? circle : (turn - step + circle) % circle];
    if (ahead === undefined || behind === undefined) return [];
    const [red, blue] = (step === 0 ? turn : step + 1) % 2 === 0 ? [ahead, behind] : [behind, ahead];
    return walkoverUnless(present, { red, blue });
  });
}

/** Two places in a knockout's bracket. A place is null if nobody will fill it, and undefined until that is known. */
export interface Tie<Each extends Game = Game> {
  round: number;
  entrants: [Place, Place];
  games: Each[];
  winner: Place;
  forThird?: true;
}
type Place = number | null | undefined;

/** After two level games. If it is drawn, Blue goes through, to make up for moving second. */
export const DECIDER = 3;

/** Seeds from 0, so placed that the best meet last, and the missing ones face the best. */
function seedOrder(rounds: number): number[] {
  return rounds === 0 ? [0] : seedOrder(rounds - 1).flatMap((seed) => [seed, 2 ** rounds - 1 - seed]);
}

/** Swaps lower seeds, the nearest first, so that team-mates don't meet in the first round. The upper half and the byes stay. */
export function keptApart(
  seeds: readonly number[],
  areMates: (one: number, other: number) => boolean,
): number[] {
  const size = 2 ** roundsFor('knockout', seeds.length);
  const lineup = [...seeds];
  const lower = range(seeds.length - size / 2, size / 2);
  const clashes = (place: number, from: number): boolean =>
    areMates(itemAt(lineup, size - 1 - place), itemAt(lineup, from));
  for (const place of lower) {
    if (!clashes(place, place)) continue;
    const other = lower
      .toSorted((a, b) => Math.abs(a - place) - Math.abs(b - place))
      .find((each) => !clashes(place, each) && !clashes(each, place));
    if (other) [lineup[place], lineup[other]] = [itemAt(lineup, other), itemAt(lineup, place)];
  }
  return lineup;
}

function winnerOf([one, other]: [Place, Place], games: Game[]): Place {
  if (one === undefined || other === undefined) return undefined;
  if (one === null || other === null) return one ?? other;
  const last = games.at(-1);
  if (!last?.result) return undefined;
  const lead = games.reduce((sum, game) => sum + scoreIn(game, one) - scoreIn(game, other), 0);
  if (!last.walkover && games.length > 1 && lead !== 0) return lead > 0 ? one : other;
  if (!last.walkover && games.length < DECIDER) return undefined;
  return last.result === 'none' ? null : last.result === 'red' ? last.red : last.blue;
}

function loserOf({ entrants, winner }: Tie): Place {
  return winner && entrants.find((entrant) => entrant !== winner);
}

export interface Draw {
  /** In the order of seeds. */
  lineup: readonly number[];
  /** How many rounds went before the knockout's first. */
  after: number;
  thirdPlace?: boolean;
}

/** Each round's ties, top to bottom. A tie for third place comes after the final, in the same round. */
export function bracketOf<Each extends Game>(
  { lineup, after, thirdPlace }: Draw,
  games: readonly Each[],
): Tie<Each>[][] {
  const rounds = roundsFor('knockout', lineup.length);
  const byEntrant = gamesByEntrant(games);
  const tieOf = (round: number, entrants: [Place, Place]): Tie<Each> => {
    const own = (byEntrant.get(entrants[0] ?? 0) ?? []).filter((game) => game.round === round);
    return { round, entrants, games: own, winner: winnerOf(entrants, own) };
  };
  let places: Place[] = seedOrder(rounds).map((seed) => lineup[seed] ?? null);
  const bracket = range(rounds, after + 1).map((round) => {
    const ties = range(places.length / 2).map((index) =>
      tieOf(round, [places[2 * index], places[2 * index + 1]]),
    );
    places = ties.map(({ winner }) => winner);
    return ties;
  });
  const [one, other] = bracket.at(-2) ?? [];
  if (thirdPlace && one && other)
    bracket.at(-1)?.push({ ...tieOf(after + rounds, [loserOf(one), loserOf(other)]), forThird: true });
  return bracket;
}

export function isDecided(bracket: Tie[][]): boolean {
  return bracket.flat().every(({ winner }) => winner !== undefined);
}

/** Those who have not gone out, or are yet to play for third place. */
export function stillIn(bracket: Tie[][]): number[] {
  const exits = exitsFrom(bracket);
  const third = bracket.at(-1)?.[1];
  return [
    ...(bracket[0] ?? []).flatMap(({ entrants }) => entrants.filter((entrant) => !exits.has(entrant ?? 0))),
    ...(third && third.winner === undefined ? third.entrants : []),
  ].flatMap((entrant) => entrant ?? []);
}

/** The next game of each open tie of the earliest open round. The better seed is Red in the first and in the decider. */
export function pairKnockout(
  draw: Draw,
  games: readonly Game[],
  present: ReadonlySet<number>,
): { round: number; pairings: Pairing[] } {
  const open = bracketOf(draw, games)
    .flat()
    .filter(({ winner }) => winner === undefined);
  const { round } = itemAt(open, 0);
  const pairings = open
    .filter((tie) => tie.round === round)
    .map(({ entrants, games: played, forThird }) => {
      const seeded = draw.lineup.filter((entrant) => entrants.includes(entrant));
      const first = played.length % 2;
      return walkoverUnless(present, {
        red: itemAt(seeded, first),
        blue: itemAt(seeded, 1 - first),
        leg: played.length + 1,
        ...(forThird && { forThird }),
      });
    });
  return { round, pairings };
}

/** The round in which each entrant went out. Those who are still in are not there. */
export function exitsFrom(bracket: Tie[][]): Map<number, number> {
  const exits = new Map<number, number>();
  for (const { entrants, winner, round } of bracket.flat().filter(({ forThird }) => !forThird))
    for (const entrant of entrants)
      if (entrant && winner !== undefined && entrant !== winner) exits.set(entrant, round);
  return exits;
}
