import { deployAll } from '../dist/games/club/squads.js';
import { HOUSE_NAMES, HOUSES, perHouse, startingStandings } from '../dist/games/duel/dueler.js';
import { housePoints, playTournament, winningHouses } from '../dist/games/duel/rules.js';
import { range } from '../dist/shared/lists.js';
import { seededRandom } from '../dist/shared/random.js';

/** Each house's percentage of the wins over random deployments of default squads. A shared win is split. */
export function houseShares(deployments, squadsPerHouse, seed) {
  const random = seededRandom(seed);
  // Entrants who never deploy, all in one house: the computer deploys for them and fills the other three.
  const plans = range(squadsPerHouse).map((entrant) => ({ entrant, house: 'G', squad: null }));
  const wins = perHouse(() => 0);
  for (let played = 0; played < deployments; played++) {
    const standings = startingStandings(deployAll(plans, { squadSize: 3, energy: 20 }, random));
    for (const round of playTournament(standings)) Array.from(round);
    const winners = winningHouses(housePoints(standings));
    for (const house of winners) wins[house] += 1 / winners.length;
  }
  return perHouse((house) => (100 * wins[house]) / deployments);
}

if (process.argv[1]?.endsWith('house-balance.js')) {
  console.log(`| squads a house | ${HOUSES.map((house) => HOUSE_NAMES[house]).join(' | ')} |`);
  for (const squads of [1, 3, 8]) {
    const shares = houseShares(10_000, squads, 1);
    console.log(`| ${squads} | ${HOUSES.map((house) => `${shares[house].toFixed(1)}%`).join(' | ')} |`);
  }
}
