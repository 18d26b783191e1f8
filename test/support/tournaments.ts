import { startingStandings } from '../../shared/games/duel/dueler.js';
import { playTournament } from '../../shared/games/duel/rules.js';
import { crowdedRosters } from './arbitraries.js';

export function roundsOf(roster) {
  return Array.from(playTournament(startingStandings(roster)), (round) => [...round]);
}

export const tournaments = crowdedRosters.map((roster) => ({ roster, rounds: roundsOf(roster) }));
