import type { Context, Doored, Names, PersonId } from 'duelhall/game';
import { distinctNames, type InSeason, nameWords } from 'duelhall/kit';
import type { House, Roster } from '../../duel/dueler.js';
import type { Predictions } from '../../duel/room/fold.js';
import { MAX_ROOM_DUELERS } from '../../duel/room/fold.js';
import type { Pace } from '../../duel/room/pace.js';
import { type Cup, entrantStandings, type Ranked } from '../cup.js';
import { countIn, type Deployed, type SquadRules, squadsPerHouse } from '../squads.js';
import type { Twist } from '../twists.js';
import type { Settings } from './schemas.js';

/** One squad for each house fills the room. */
export const MAX_SQUAD_SIZE = MAX_ROOM_DUELERS / 4;
export const MAX_SQUAD_ENERGY = 1000;
export const MAX_TOURNAMENTS = 20;
export const MAX_DEPLOY_MS = 60 * 60_000;

export interface Entrant {
  /** Stays the same when the person moves to another device, and is never given to anybody else. */
  number: number;
  person: PersonId;
  house: House;
  /** The host has renamed them, and they can't change it back. */
  nameIsLocked: boolean;
}

export interface ClubState extends Pace, Predictions, Doored, InSeason {
  /** Counts the room's tournaments, across cups. */
  gameNumber: number;
  stage: 'entry' | 'deployment' | 'tournament' | 'finale';
  settings: Settings;
  entryOpen: boolean;
  entrants: Entrant[];
  nextEntrant: number;
  /** Removed by the host, who alone can let them back in. */
  barred: PersonId[];
  /** Those whose removal can be undone. */
  removed: Entrant[];
  /** In a stored log whose setup has no `naming`, opening entry let everybody back in. */
  openingLiftsBars?: true;
  /** The entrants in this tournament. Latecomers wait for the next. */
  lineup: number[];
  ready: number[];
  /** When deployment ends. Set exactly during it. */
  revealAt: number | null;
  /** Once the host has added time: nobody's absence brings the reveal before this. */
  notBefore?: number;
  /** Empty until the reveal. */
  deployed: Deployed[];
  cup: Cup;
  /** This tournament's, if it has one. */
  twist?: Twist;
  /** How long the room waits for an entrant who is away, once the rest are ready. */
  awayMs: number;
  /** By entrant, the houses that they have played for in this cup. */
  playedFor: Record<number, House[]>;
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

/** What this entrant's squad must keep to in this tournament. */
export function squadRulesOf({ settings, twist }: ClubState, entrant: number): SquadRules {
  const rules = { ...settings, ...twist };
  return { ...rules, energy: twist?.purses?.[twist.purseOf?.[entrant] ?? -1] ?? rules.energy };
}

export function isBetweenTournaments({ stage, phase }: ClubState): boolean {
  return stage === 'entry' || phase === 'finished';
}

/** Whether the cup has a tournament whose deployment has yet to open. */
export function hasTournamentToCome(state: ClubState): boolean {
  const begun = state.cup.played + Number(!isBetweenTournaments(state));
  return state.stage !== 'finale' && begun < state.settings.tournaments;
}

/** Those in the lineup who are not ready, during deployment. */
export function awaitedIn(state: ClubState): Entrant[] {
  return state.stage === 'deployment'
    ? lineupOf(state).filter(({ number }) => !state.ready.includes(number))
    : [];
}

/** When the room stops waiting, if only entrants who are away keep it from revealing before time is up. */
export function earlyRevealAt(state: ClubState, awaySince: Context['awaySince']): number | null {
  const { awayMs, revealAt, notBefore = 0, ready, settings } = state;
  if (revealAt === null || ready.length === 0) return null;
  const left = awaitedIn(state).map(({ person }) => awaySince(person) ?? Number.POSITIVE_INFINITY);
  // Counted from the opening at the earliest, for a phone that fell asleep waiting for it.
  const at = Math.max(notBefore, Math.max(revealAt - settings.deployMs, ...left) + awayMs);
  return at < revealAt ? at : null;
}

/** The computer's squads in this tournament or, between two, in the next. */
export function computerSquadsIn(state: ClubState, house: House): number {
  const isBetween = isBetweenTournaments(state);
  if (!isBetween && state.stage === 'tournament')
    return (
      countIn(
        house,
        state.deployed.filter(({ entrant }) => entrant === null),
      ) / state.settings.squadSize
    );
  const playing = isBetween ? state.entrants : lineupOf(state);
  return playing.length > 0 ? squadsPerHouse(playing) - countIn(house, playing) : 0;
}

/** Once a tournament has been played, only those who have played, with the houses that they played for. */
export function rankedEntrants({
  cup,
  entrants,
  playedFor,
}: ClubState): Ranked<Entrant & { houses: House[] }>[] {
  return entrantStandings(
    cup,
    entrants
      .filter(({ number }) => cup.played === 0 || number in cup.entrants)
      .map((entrant) => ({
        ...entrant,
        houses: playedFor[entrant.number] ?? [entrant.house],
      })),
  );
}

export function takesPredictions({ stage }: ClubState): boolean {
  return stage === 'entry' || stage === 'deployment';
}

/** Where an entrant's squad is among the sealed data. */
export function planKey({ gameNumber }: ClubState, entrant: number): string {
  return `plan:${gameNumber}:${entrant}`;
}

/** The roster with today's names, so that a name the host has changed is gone from old tournaments too. */
export function rosterOf(
  { deployed, entrants }: ClubState,
  names: Names,
  words: typeof nameWords = nameWords,
): Roster {
  const people = new Map(entrants.map(({ number, person }) => [number, person]));
  const removed = deployed.flatMap(({ entrant }) => (entrant === null || people.has(entrant) ? [] : entrant));
  for (const number of removed.sort((a, b) => a - b)) people.set(number, `removed ${number}`);
  const shown = distinctNames(
    [...people.values()].map((person) => ({ person })),
    names,
    words.nameless,
  );
  return deployed.map(({ entrant, member, house, energy, x, y }) => {
    const name =
      entrant === null
        ? words.computer({ house, member })
        : words.dueler({ name: shown[people.get(entrant) ?? ''] ?? '', member });
    return { name, house, energy, x, y };
  });
}

/** When the plans will be revealed, as things stand. `away` is the room's presence. */
export function expectedRevealAt(state: ClubState, away: Record<PersonId, number>): number | null {
  return earlyRevealAt(state, (person) => away[person] ?? null) ?? state.revealAt;
}
