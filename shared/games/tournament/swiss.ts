import blossom from 'edmonds-blossom-fixed';
import { itemAt } from '../../lists.js';
import { type Random, shuffled } from '../../random.js';
import type { Think } from '../../room/referee.js';
import { type Game, gamesByEntrant, opponentIn, type Pairing, scoreIn } from './games.js';

/** What pairing needs to know of one who is to play. */
export interface Card {
  entrant: number;
  points: number;
  opponents: number[];
  /** 1 for each game as Red and -1 for each as Blue, in order. */
  sides: number[];
  byes: number;
}

// Each cost outweighs all of those below it, in a field of any size that we take.
const BROKEN_SIDE_RULE = 1e12;
const HALF_POINT_APART = 1e4;
const UNEVEN_SIDES = 1;
/** The matching takes a second for all the pairs of a full field, so it first tries only neighbours in the standings. */
const NEIGHBOURS = 24;

export function cardsOf(entrants: readonly number[], games: readonly Game[]): Card[] {
  const byEntrant = gamesByEntrant(games);
  return entrants.map((entrant) => {
    const own = byEntrant.get(entrant) ?? [];
    const met = own.filter(({ blue }) => blue !== null);
    return {
      entrant,
      points: own.reduce((sum, game) => sum + scoreIn(game, entrant), 0),
      opponents: met.map((game) => opponentIn(game, entrant) as number),
      sides: met.map(({ red }) => (red === entrant ? 1 : -1)),
      byes: own.length - met.length,
    };
  });
}

function costOfSide({ sides }: Card, side: number): number {
  const balance = Math.abs(sides.reduce((sum, each) => sum + each, side));
  const isRepeat = sides.at(-1) === side;
  const breaksRule = balance > 2 || (isRepeat && sides.at(-2) === side);
  return (breaksRule ? BROKEN_SIDE_RULE : 0) + UNEVEN_SIDES * (2 * balance + Number(isRepeat));
}

function costOfGap(points: number): number {
  return HALF_POINT_APART * (2 * points) ** 2;
}

interface Option {
  places: [number, number];
  pairing: Pairing;
  cost: number;
}

/** Every allowed pair within `reach` places of each other, and every allowed bye. `cards` are best first. */
function optionsIn(cards: Card[], reach: number): Option[] {
  const sideCosts = cards.map((card) => ({ red: costOfSide(card, 1), blue: costOfSide(card, -1) }));
  const fewestByes = Math.min(...cards.map(({ byes }) => byes));
  const lowest = cards.at(-1)?.points ?? 0;
  const options: Option[] = [];
  cards.forEach((card, place) => {
    const met = new Set(card.opponents);
    for (let other = place + 1; other < Math.min(cards.length, place + 1 + reach); other++) {
      const { entrant, points } = itemAt(cards, other);
      if (met.has(entrant)) continue;
      const [own, theirs] = [itemAt(sideCosts, place), itemAt(sideCosts, other)];
      const [asRed, asBlue] = [own.red + theirs.blue, own.blue + theirs.red];
      options.push({
        places: [place, other],
        pairing:
          asRed <= asBlue ? { red: card.entrant, blue: entrant } : { red: entrant, blue: card.entrant },
        cost: Math.min(asRed, asBlue) + costOfGap(card.points - points),
      });
    }
    // A bye is a win, so it counts as a game against somebody a point below everybody.
    if (cards.length % 2 === 1 && card.byes === fewestByes)
      options.push({
        places: [place, cards.length],
        pairing: { red: card.entrant, blue: null },
        cost: costOfGap(card.points - lowest + 1),
      });
  });
  return options;
}

/** The cheapest set of options that holds everybody once. */
function match(count: number, options: Option[]): Option[] | null {
  const edges = options.map(({ places, cost }) => [...places, 3 * BROKEN_SIDE_RULE - cost]);
  const partners = blossom(edges, true);
  const chosen = options.filter(({ places: [one, other] }) => partners[one] === other);
  return 2 * chosen.length >= count ? chosen : null;
}

/** The next round, top board first and any bye last. Null if there is none in which nobody meets again. */
export function pairSwiss(cards: readonly Card[], random: Random): Pairing[] | null {
  const ranked = shuffled(cards, random).sort((a, b) => b.points - a.points);
  const near = match(ranked.length, optionsIn(ranked, NEIGHBOURS));
  const isSound = near?.every(({ cost }) => cost < BROKEN_SIDE_RULE);
  const chosen = isSound ? near : match(ranked.length, optionsIn(ranked, ranked.length));
  const isBye = ({ blue }: Pairing): number => Number(blue === null);
  return chosen?.map(({ pairing }) => pairing).sort((a, b) => isBye(a) - isBye(b)) ?? null;
}

export const think: Think<Card[], Pairing[] | null> = pairSwiss;
