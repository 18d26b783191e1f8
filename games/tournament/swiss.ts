import type { Think } from 'duelhall/game';
import { type Random, shuffled } from 'duelhall/game';
import { itemAt } from 'duelhall/kit';
import blossom from 'edmonds-blossom-fixed';
import { type Game, isMeeting, opponentIn, type Pairing, scoreIn } from './games.js';
import { findSchedule, type Pair } from './look-ahead.js';

/** What pairing needs to know of one who is to play. */
export interface Card {
  entrant: number;
  points: number;
  /** Those whom they have played. A forfeit is no meeting, and no side played. */
  opponents: number[];
  /** 1 for each game as Red and -1 for each as Blue, in order. */
  sides: number[];
  /** For each round that they were paired in: 1 if they floated down or got a free point, -1 if they floated up, or 0. */
  floats: number[];
  /** Their byes, and their wins by forfeit. */
  freePoints: number;
  team?: string | null;
}

export interface Field {
  cards: Card[];
  /** With the one that is to be paired. */
  roundsLeft: number;
}

// Each cost outweighs those below it.
const LEADERS_APART = 3e14;
const BROKEN_SIDE_RULE = 1e12;
const TEAM_MATES = 1e10;
const HALF_POINT_APART = 1e5;
/** For floating the same way as in the last round, and as in the one before. */
const FLOAT_AGAIN = { down: [2000, 200], up: [20, 0] };
const UNEVEN_SIDES = 1;
/** The matching takes a second for all the pairs of a full field, so it first tries only neighbours in the standings. */
const NEIGHBOURS = 24;
/** The largest field in which a round is chosen so that the later ones can be played. */
const LOOKS_AHEAD_UP_TO = 16;
/** How many of the best rounds are tried for that, before any that allows it is taken. */
const ROUNDS_TRIED = 40;

export function cardsOf(entrants: readonly number[], games: readonly Game[]): Card[] {
  const cards = new Map<number, Card>();
  const cardOf = (entrant: number): Card => {
    const card = cards.get(entrant) ?? {
      entrant,
      points: 0,
      opponents: [],
      sides: [],
      floats: [],
      freePoints: 0,
    };
    cards.set(entrant, card);
    return card;
  };
  for (const game of games) {
    const { red, blue } = game;
    const redsLead = blue === null ? 0 : Math.sign(cardOf(red).points - cardOf(blue).points);
    for (const entrant of blue === null ? [red] : [red, blue]) {
      const [card, side, score] = [cardOf(entrant), entrant === red ? 1 : -1, scoreIn(game, entrant)];
      card.points += score;
      card.floats.push(isMeeting(game) ? side * redsLead : score);
      if (isMeeting(game)) {
        card.opponents.push(opponentIn(game, entrant) as number);
        card.sides.push(side);
      } else card.freePoints += score;
    }
  }
  return entrants.map(cardOf);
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

function costOfFloat({ floats }: Card, way: 'down' | 'up'): number {
  const float = way === 'down' ? 1 : -1;
  return FLOAT_AGAIN[way].reduce((sum, cost, ago) => sum + (floats.at(-1 - ago) === float ? cost : 0), 0);
}

interface Option {
  places: Pair;
  pairing: Pairing;
  cost: number;
}

const costOf = (round: Option[]): number => round.reduce((sum, { cost }) => sum + cost, 0);

/** Every allowed pair within `reach` places of each other, and every allowed bye. `cards` are best first. */
function optionsIn({ cards, roundsLeft }: Field, reach: number): Option[] {
  const sideCosts = cards.map((card) => ({ red: costOfSide(card, 1), blue: costOfSide(card, -1) }));
  const fewestFree = Math.min(...cards.map(({ freePoints }) => freePoints));
  const lowest = cards.at(-1)?.points ?? 0;
  const [best, second] = cards.map(({ points }) => points) as [number, number];
  const options: Option[] = [];
  cards.forEach((card, place) => {
    // In the last round a leader must meet their nearest rival, whatever that does to their sides.
    const isLastLeader = roundsLeft === 1 && card.points === best;
    const costOfDrop = (points: number): number =>
      costOfGap(card.points - points) +
      costOfFloat(card, 'down') +
      (isLastLeader && points < second ? LEADERS_APART : 0);
    const met = new Set(card.opponents);
    for (let other = place + 1; other < Math.min(cards.length, place + 1 + reach); other++) {
      const rival = itemAt(cards, other);
      const { entrant, points } = rival;
      if (met.has(entrant)) continue;
      const [own, theirs] = [itemAt(sideCosts, place), itemAt(sideCosts, other)];
      const [asRed, asBlue] = [own.red + theirs.blue, own.blue + theirs.red];
      options.push({
        places: [place, other],
        pairing:
          asRed <= asBlue ? { red: card.entrant, blue: entrant } : { red: entrant, blue: card.entrant },
        cost:
          Math.min(asRed, asBlue) +
          (card.team && card.team === rival.team ? TEAM_MATES : 0) +
          (points < card.points ? costOfDrop(points) + costOfFloat(rival, 'up') : 0),
      });
    }
    // A bye is a win, so it counts as a game against somebody a point below everybody.
    if (cards.length % 2 === 1 && card.freePoints === fewestFree)
      options.push({
        places: [place, cards.length],
        pairing: { red: card.entrant, blue: null },
        cost: costOfDrop(lowest - 1),
      });
  });
  return options;
}

/** The cheapest set of options that holds everybody once. */
function match(count: number, options: Option[]): Option[] | null {
  const edges = options.map(({ places, cost }) => [...places, 2 * LEADERS_APART - cost]);
  const partners = blossom(edges, true);
  const chosen = options.filter(({ places: [one, other] }) => partners[one] === other);
  return 2 * chosen.length >= count ? chosen : null;
}

/** Every possible round, the cheapest first, by Murty's method. */
function* roundsByCost(count: number, all: Option[]): Generator<Option[]> {
  const waiting: { round: Option[]; options: Option[]; cost: number }[] = [];
  const add = (options: Option[]): void => {
    const round = match(count, options);
    if (round) waiting.push({ round, options, cost: costOf(round) });
  };
  add(all);
  for (let next = waiting.pop(); next; next = waiting.sort((a, b) => b.cost - a.cost).pop()) {
    yield next.round;
    // Any other round keeps some of this one's first pairs, and lacks the pair after them.
    let { options } = next;
    for (const kept of next.round) {
      add(options.filter((option) => option !== kept));
      options = options.filter(
        (option) => option === kept || !option.places.some((place) => kept.places.includes(place)),
      );
    }
  }
}

/** The best round after which as many rounds can be played as could be now. */
function pairLookingAhead(field: Field, random: Random): Option[] | null {
  const { length } = field.cards;
  const options = optionsIn(field, length);
  const schedule = (among: Option[], rounds: number, tries: number): Pair[] | null =>
    findSchedule(
      length + (length % 2),
      among.map(({ places }) => places),
      rounds,
      random,
      tries,
    );
  for (let rounds = Math.min(field.roundsLeft, length); rounds > 1; rounds--) {
    const possible = schedule(options, rounds, 200);
    if (!possible) continue;
    let tried = 0;
    for (const round of roundsByCost(length, options)) {
      const rest = options.filter((option) => !round.includes(option));
      if (schedule(rest, rounds - 1, 5)) return round;
      if (++tried === ROUNDS_TRIED) break;
    }
    const first = possible.slice(0, Math.ceil(length / 2));
    return options.filter(({ places }) =>
      first.some((pair) => pair.every((place) => places.includes(place))),
    );
  }
  return match(length, options);
}

function pairNeighbours(field: Field): Option[] | null {
  const { length } = field.cards;
  const near = match(length, optionsIn(field, NEIGHBOURS));
  return near && costOf(near) < TEAM_MATES ? near : match(length, optionsIn(field, length));
}

/** The next round, top board first and any bye last. Null if there is none in which nobody meets again. */
export function pairSwiss({ cards, roundsLeft }: Field, random: Random): Pairing[] | null {
  const field = { cards: shuffled(cards, random).sort((a, b) => b.points - a.points), roundsLeft };
  const chosen = cards.length <= LOOKS_AHEAD_UP_TO ? pairLookingAhead(field, random) : pairNeighbours(field);
  const isBye = ({ blue }: Pairing): number => Number(blue === null);
  return chosen?.map(({ pairing }) => pairing).sort((a, b) => isBye(a) - isBye(b)) ?? null;
}

export const think: Think<Field, Pairing[] | null> = pairSwiss;
