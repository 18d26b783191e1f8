import type { Names, PersonId } from '../../../room/people.js';
import type { Roster } from '../../duel/dueler.js';
import type { House } from '../../duel/houses.js';
import type { Pace } from '../../duel/room/pace.js';
import type { Predictions } from '../../duel/room/predictions.js';
import type { Cup } from '../cup.js';
import { distinctNames } from '../namesakes.js';
import type { Deployed } from '../squads.js';
import type { Settings } from './schemas.js';

export interface Entrant {
  /** Stays the same when the person moves to another device, and is never given to anybody else. */
  number: number;
  person: PersonId;
  house: House;
  /** The host has renamed them, and they can't change it back. */
  nameIsLocked: boolean;
}

export interface ClubState extends Pace, Predictions {
  /** Counts the room's tournaments, across cups. */
  gameNumber: number;
  stage: 'entry' | 'deployment' | 'tournament' | 'finale';
  settings: Settings;
  entryOpen: boolean;
  entrants: Entrant[];
  nextEntrant: number;
  /** Removed by the host, and kept out until entry is next opened. */
  barred: PersonId[];
  /** The entrants in this tournament. Latecomers wait for the next. */
  lineup: number[];
  ready: number[];
  /** When deployment ends. Set exactly during it. */
  revealAt: number | null;
  /** Empty until the reveal. */
  deployed: Deployed[];
  cup: Cup;
}

export function entrantOf({ entrants }: ClubState, person: PersonId | null): Entrant | undefined {
  return entrants.find((entrant) => entrant.person === person);
}

export function lineupOf({ entrants, lineup }: ClubState): Entrant[] {
  return entrants.filter(({ number }) => lineup.includes(number));
}

/** This person as an entrant who has a squad to deploy right now. */
export function deployerOf(state: ClubState, person: PersonId | null): Entrant | undefined {
  const entrant = entrantOf(state, person);
  return state.stage === 'deployment' && entrant && state.lineup.includes(entrant.number)
    ? entrant
    : undefined;
}

export function isBetweenTournaments({ stage, phase }: ClubState): boolean {
  return stage === 'entry' || phase === 'finished';
}

export function takesPredictions({ stage }: ClubState): boolean {
  return stage === 'entry' || stage === 'deployment';
}

/** Where an entrant's squad is among the sealed data. */
export function planKey({ gameNumber }: ClubState, entrant: number): string {
  return `plan:${gameNumber}:${entrant}`;
}

/** The roster with today's names, so that a name the host has changed is gone from old tournaments too. */
export function rosterOf({ deployed, entrants }: ClubState, names: Names): Roster {
  const people = new Map(entrants.map(({ number, person }) => [number, person]));
  const shown = distinctNames(entrants, names);
  return deployed.map(({ entrant, member, house, energy, x, y }) => {
    const name =
      entrant === null
        ? `Computer ${house}${member}`
        : `${shown[people.get(entrant) ?? ''] ?? 'Entrant'} ${member}`;
    return { name, house, energy, x, y };
  });
}
