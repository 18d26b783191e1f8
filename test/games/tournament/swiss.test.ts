import { expect, test } from 'vitest';
import { cardsOf, pairSwiss } from '../../../games/tournament/swiss.js';
import { range } from '../../../shared/lists.js';
import { pick, seededRandom } from '../../../shared/random.js';

const breaksSideRule = ({ sides }, side) =>
  Math.abs([...sides, side].reduce((sum, each) => sum + each)) > 2 ||
  (sides.at(-1) === side && sides.at(-2) === side);

/** What is wrong with a round, the worst first: broken rules of sides, and then gaps in points. */
function faultsOf(pairs, cards) {
  const lowest = Math.min(...cards.map(({ points }) => points));
  const sumOf = (term) => pairs.reduce((sum, pair) => sum + term(pair), 0);
  return [
    sumOf(([red, blue]) => (blue ? breaksSideRule(red, 1) + breaksSideRule(blue, -1) : 0)),
    sumOf(([red, blue]) => (red.points - (blue?.points ?? lowest - 1)) ** 2),
  ];
}

/** Every round in which nobody meets again, and a bye goes to one of those with the fewest. */
function* allRounds([first, ...rest], fewestByes, hasBye) {
  if (!first) return yield [];
  if (hasBye && first.freePoints === fewestByes)
    for (const round of allRounds(rest, fewestByes, false)) yield [[first], ...round];
  for (const other of rest.filter(({ entrant }) => !first.opponents.includes(entrant))) {
    const better = [
      [first, other],
      [other, first],
    ].sort((a, b) => faultsOf([a], a)[0] - faultsOf([b], b)[0])[0];
    for (const round of allRounds(
      rest.filter((card) => card !== other),
      fewestByes,
      hasBye,
    ))
      yield [better, ...round];
  }
}

function bestByBruteForce(cards) {
  const rounds = [
    ...allRounds(cards, Math.min(...cards.map(({ freePoints }) => freePoints)), cards.length % 2 === 1),
  ];
  return rounds.map((round) => faultsOf(round, cards)).sort((a, b) => a[0] - b[0] || a[1] - b[1])[0] ?? null;
}

/** Plays a Swiss with withdrawals, returns and latecomers, and gives each round as it is paired with no thought of later ones. */
function* swissRounds(seed, size, rounds) {
  const random = seededRandom(seed);
  const games = [];
  for (let round = 1; round <= rounds; round++) {
    const present = range(size, 1).filter(
      (entrant) => random() > (entrant === size && round < 3 ? 0.7 : 0.08),
    );
    if (present.length < 2) continue;
    const cards = cardsOf(present, games);
    const pairings = pairSwiss({ cards, roundsLeft: 0 }, random);
    const cardOf = (number) => cards.find(({ entrant }) => entrant === number);
    yield { cards, pairs: pairings?.map(({ red, blue }) => [cardOf(red), cardOf(blue)]) };
    for (const pairing of pairings ?? [])
      games.push({
        ...pairing,
        round,
        result: pairing.blue ? pick(['red', 'red', 'blue', 'blue', 'draw', 'none'], random) : 'red',
      });
  }
}

function brokenRules({ cards, pairs }) {
  const fewestByes = Math.min(...cards.map(({ freePoints }) => freePoints));
  const paired = pairs.flat().filter(Boolean);
  return [
    (paired.length !== cards.length || new Set(paired).size !== cards.length) && 'not everybody once',
    pairs.filter(([, blue]) => !blue).length !== cards.length % 2 && 'byes',
    pairs.some(([red, blue]) =>
      blue ? red.opponents.includes(blue.entrant) : red.freePoints > fewestByes,
    ) && 'again',
  ].filter(Boolean);
}

test('in 2,000 small tournaments each round is as good as brute force finds, and is found whenever there is one', () => {
  const seen = { none: 0, sidesBroken: 0 };
  const wrong = [];
  for (const seed of range(2000)) {
    const size = 2 + (seed % 7);
    for (const round of swissRounds(seed, size, size + 1)) {
      const [found, best] = [
        round.pairs ? faultsOf(round.pairs, round.cards) : null,
        bestByBruteForce(round.cards),
      ];
      if (String(found) !== String(best) || (round.pairs && brokenRules(round).length > 0))
        wrong.push({ seed, found, best });
      seen.none += best === null;
      seen.sidesBroken += best?.[0] > 0;
    }
  }
  expect(wrong).toEqual([]);
  expect(Math.min(seen.none, seen.sidesBroken)).toBeGreaterThan(20);
});

test.each([
  [24, 100],
  [65, 10],
  [256, 1],
])(
  'a field of %i always has a round in which like meets like and no rule of sides is broken',
  (size, seeds) => {
    for (const seed of range(seeds))
      for (const round of swissRounds(seed, size, Math.ceil(Math.log2(size)) + 1)) {
        const [sidesBroken, gaps] = faultsOf(round.pairs, round.cards);
        expect([brokenRules(round), sidesBroken]).toEqual([[], 0]);
        expect(gaps / round.pairs.length).toBeLessThan(0.75);
      }
  },
);

test('a pairing is found when the only one joins the top of a large field to the bottom', () => {
  const entrants = range(60, 1);
  const cards = entrants.map((entrant) => ({
    entrant,
    points: 60 - entrant,
    opponents: entrants.filter((other) => other + entrant !== 61),
    sides: [],
    floats: [],
    freePoints: 0,
  }));
  expect(pairSwiss({ cards, roundsLeft: 2 }, seededRandom(1)).map(({ red, blue }) => red + blue)).toEqual(
    Array(30).fill(61),
  );
});

/** Plays a Swiss that nobody leaves, and gives its rounds with the cards that each was paired from. */
function playSwiss(seed, size, rounds) {
  const random = seededRandom(seed);
  const [games, played] = [[], []];
  for (const round of range(rounds, 1)) {
    const cards = cardsOf(range(size, 1), games);
    const pairings = pairSwiss({ cards, roundsLeft: rounds - round + 1 }, random);
    if (!pairings) break;
    played.push({ cards, pairs: pairings.map(({ red, blue }) => [cards[red - 1], cards[blue - 1]]) });
    for (const pairing of pairings)
      games.push({
        ...pairing,
        round,
        result: !pairing.blue ? 'red' : random() < 0.1 ? 'draw' : pick(['red', 'blue'], random),
      });
  }
  return played;
}

test.each(range(13, 4))('a field of %i plays every round that there can be', (size) => {
  const most = size - 1 + (size % 2);
  for (const seed of range(18)) {
    const asked = most + (seed % 3) - 1;
    const rounds = playSwiss(seed, size, asked);
    expect([rounds.length, rounds.flatMap(brokenRules)]).toEqual([Math.min(asked, most), []]);
  }
});

test('in 100 tournaments of 13, few float down in two rounds running', () => {
  const floaters = ({ pairs }) =>
    pairs.flatMap(([red, blue]) =>
      !blue || red.points > blue.points ? red.entrant : blue.points > red.points ? blue.entrant : [],
    );
  const repeats = range(100).flatMap((seed) =>
    playSwiss(seed, 13, 5)
      .map(floaters)
      .flatMap((down, round, all) => down.filter((entrant) => all[round - 1]?.includes(entrant))),
  );
  expect(repeats.length).toBeLessThanOrEqual(110);
});

test('two sole leaders meet in the last round, though each has been Red twice, and in no earlier one', () => {
  const games = [
    ...[
      [1, 3],
      [2, 4],
      [5, 7],
      [6, 8],
    ].map(([red, blue]) => ({ round: 1, red, blue, result: 'red' })),
    ...[
      [1, 5],
      [2, 6],
      [3, 7],
      [4, 8],
    ].map(([red, blue]) => ({ round: 2, red, blue, result: 'red' })),
  ];
  const doMeet = (roundsLeft) =>
    pairSwiss({ cards: cardsOf(range(8, 1), games), roundsLeft }, seededRandom(1)).some(
      ({ red, blue }) => red + blue === 3 && blue,
    );
  expect([doMeet(1), doMeet(2)]).toEqual([true, false]);
});

test('a forfeit is no meeting and no side played', () => {
  const cards = cardsOf([1, 2], [{ round: 1, red: 1, blue: 2, result: 'red', reason: 'no_show' }]);
  expect(cards).toMatchObject([1, 0].map((points) => ({ points, opponents: [], sides: [] })));
  expect(pairSwiss({ cards, roundsLeft: 1 }, seededRandom(1))).toHaveLength(1);
});

test("a forfeit's winner gets no bye while another has had no free point", () => {
  const games = [
    { round: 1, red: 1, blue: 4, result: 'red', reason: 'no_show' },
    ...[1, 2].flatMap((round) =>
      [2, 3].map((red) => ({ round, red, blue: 3 + red + 2 * round, result: 'red' })),
    ),
  ];
  const pairings = pairSwiss({ cards: cardsOf([1, 2, 3], games), roundsLeft: 2 }, seededRandom(1));
  expect(pairings.at(-1)).toEqual({ red: expect.toBeOneOf([2, 3]), blue: null });
});
