import { deployAll, randomSquad, withEnergy } from '../dist/games/club/squads.js';
import { drawTwist, TWISTS } from '../dist/games/club/twists.js';
import { GRID_SIZE, HOUSES, perHouse, startingStandings } from '../dist/games/duel/dueler.js';
import { housePoints, playTournament, winningHouses } from '../dist/games/duel/rules.js';
import { range } from '../dist/shared/lists.js';
import { pick, seededRandom, shuffled } from '../dist/shared/random.js';
import { boundedCommand } from './support/options.js';
import { printHeader, printRow } from './support/tables.js';

const { twists, all } = boundedCommand(
  'For each simple plan that three houses might play, finds the best reply of the fourth.',
  900,
)
  .option('--twists <names...>', 'which to try', ['none', ...TWISTS])
  .option('--all', "print every plan, and not only each twist's hardest")
  .parse()
  .opts();

const SETTINGS = { squadSize: 3, energy: 20 };
const SQUADS = 8;
/** How many replies go on to each stage, and how often each is played there. The last stage's figure is fresh. */
const STAGES = [
  [Number.POSITIVE_INFINITY, 8],
  [8, 40],
  [1, 400],
];
const LEVEL_TOURNAMENTS = 4000;

const SPLITS = [
  [20, 0, 0],
  [10, 10, 0],
  [10, 5, 5],
  [10, 7, 3],
  [7, 7, 6],
];
const ENTRANTS = HOUSES.flatMap((house, index) =>
  range(SQUADS, index * SQUADS).map((number) => ({ number, house })),
);
let random;

/** Each gives the lanes of one squad's duelers. */
function placings(open, single) {
  const together = (lanes) => () => Array(3).fill(pick(lanes, random));
  const middle = open.length / 2;
  return {
    'a lane a squad': together(open),
    scattered: () => shuffled(open, random),
    'the outer lanes': together([open[0], open.at(-1)]),
    'the middle lanes': together(open.slice(middle - 1, middle + 1)),
    ...Object.fromEntries(single.map((lane) => [`all in lane ${lane}`, together([lane])])),
  };
}

/** The split, as nearly as the rules allow. */
function energiesFor(split, rules) {
  const start = randomSquad(rules, seededRandom(1));
  return [0, 1]
    .reduce(
      (squad, index) =>
        withEnergy(
          squad,
          index,
          Math.round((split[index] * rules.energy) / SETTINGS.energy),
          range(index),
          rules,
        ),
      start,
    )
    .map(({ energy }) => energy)
    .sort((a, b) => b - a);
}

function plansFor(twist, open, single) {
  const plans = SPLITS.flatMap((split) => {
    const bySquad = range(SQUADS).map((slot) =>
      energiesFor(split, {
        ...SETTINGS,
        ...twist,
        energy: twist.purses?.[slot] ?? twist.energy ?? SETTINGS.energy,
      }),
    );
    const energies = (twist.purses ? split : bySquad[0]).join('/');
    return Object.entries(placings(open, single)).map(([placing, lanesOf]) => ({
      name: `${energies}, ${placing}`,
      placing,
      squad(slot) {
        const lanes = lanesOf();
        return bySquad[slot].map((energy, index) => ({ energy, lane: lanes[index] }));
      },
    }));
  });
  return [...new Map(plans.map((plan) => [plan.name, plan])).values()];
}

/** Each house's part of one tournament's win. */
function play(twist, squadOf) {
  const plans = ENTRANTS.map(({ number, house }) => ({
    entrant: number,
    house,
    purse: number % SQUADS,
    squad: squadOf(house, number % SQUADS),
  }));
  const standings = startingStandings(deployAll(plans, { ...SETTINGS, ...twist }, random));
  for (const round of playTournament(standings)) Array.from(round);
  const winners = winningHouses(housePoints(standings));
  return perHouse((house) => (winners.includes(house) ? 1 / winners.length : 0));
}

const percentOf = (times, win) => (100 * range(times).reduce((sum, time) => sum + win(time), 0)) / times;

function bestReply(twist, plan, replies) {
  let left = replies.map((reply) => ({ reply }));
  for (const [kept, times] of STAGES)
    left = left
      .slice(0, kept)
      .map(({ reply }) => ({
        reply,
        wins: percentOf(times, (time) => {
          const own = HOUSES[time % HOUSES.length];
          return play(twist, (house, slot) => (house === own ? reply : plan).squad(slot))[own];
        }),
      }))
      .sort((a, b) => b.wins - a.wins);
  return { plan, ...left[0] };
}

const HEADINGS = ['twist', 'plans answered', 'the hardest plan', 'its best reply', 'wins', 'by energy alone'];
printHeader(...HEADINGS, HOUSES.join(', '));
for (const name of twists) {
  random = seededRandom(1);
  const twist = name === 'none' ? {} : drawTwist(name, SETTINGS, ENTRANTS, random);
  const open = range(GRID_SIZE).filter((lane) => !twist.closed?.includes(lane));
  const replies = plansFor(twist, open, open);
  const found = plansFor(twist, open, [open[0], open[open.length / 2]])
    .map((plan) => bestReply(twist, plan, replies))
    .sort((a, b) => a.wins - b.wins);
  const drawn = range(LEVEL_TOURNAMENTS).map(() => play(twist, () => null));
  const level = HOUSES.map((house) => percentOf(drawn.length, (time) => drawn[time][house]).toFixed(1)).join(
    ', ',
  );
  const answered = found.filter(({ wins }) => wins >= 30).length;
  const unplanned = replies.filter(({ placing }) => placing === 'a lane a squad');
  const [stuck] = unplanned
    .map((plan) =>
      bestReply(
        twist,
        plan,
        unplanned.filter((other) => other !== plan),
      ),
    )
    .sort((a, b) => a.wins - b.wins);
  const byEnergy = `${stuck.wins.toFixed(0)}% against ${stuck.plan.name.split(',')[0]}`;
  for (const { plan, reply, wins } of all ? found : found.slice(0, 1))
    printRow(
      name,
      `${answered} of ${found.length}`,
      plan.name,
      reply.name,
      `${wins.toFixed(0)}%`,
      byEnergy,
      level,
    );
}
