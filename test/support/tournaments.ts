import { playAll } from '../../games/duel/rules.js';
import { crowdedRosters } from './arbitraries.js';

export const tournaments = crowdedRosters.map((roster) => ({ roster, rounds: playAll(roster) }));
