import type { Fold, Timed } from 'duelhall/game';
import { type DoorEvent, withDoor } from 'duelhall/game';
import { type Reporting, type SeasonEntryEvent, withSeason } from 'duelhall/kit';
import type { House } from '../../duel/dueler.js';
import { applyPredictions, movePredictions, NO_PREDICTIONS } from '../../duel/room/fold.js';
import { applyPace, delayPace, readyPace } from '../../duel/room/pace.js';
import { cupAfter, NEW_CUP } from '../cup.js';
import type { ClubEvent, ClubSetup } from './schemas.js';
import { type ClubState, type Entrant, entrantOf, hasTournamentToCome } from './state.js';

const DEFAULT_AWAY_MS = 15_000;

/** The revealed grid stays up before the first round: two ticks, but not so long that it looks stuck. */
const revealMs = (tickMs: number): number => Math.min(2 * tickMs, 5000);

const without = (numbers: number[], number: number): number[] => numbers.filter((each) => each !== number);

function nextTournament({ twist: _twist, notBefore: _notBefore, ...state }: ClubState): ClubState {
  return {
    ...state,
    ...readyPace(state.tickMs),
    gameNumber: state.gameNumber + 1,
    lineup: [],
    ready: [],
    deployed: [],
    predictions: {},
  };
}

function changeEntrant(state: ClubState, number: number, changes: Partial<Entrant>): ClubState {
  return {
    ...state,
    entrants: state.entrants.map((each) => (each.number === number ? { ...each, ...changes } : each)),
  };
}

function countTournament(state: ClubState, points: Record<House, number>): ClubState {
  const cup = cupAfter(state.cup, state.deployed, state.rounds, points);
  const playedFor = { ...state.playedFor };
  for (const { entrant, house } of state.deployed)
    if (entrant !== null) playedFor[entrant] = [...new Set(playedFor[entrant]).add(house)];
  return { ...state, cup, playedFor };
}

function apply(state: ClubState, event: Timed<ClubEvent>): ClubState {
  switch (event.type) {
    case 'entered': {
      const { entrant: number, person, house } = event;
      if (number < state.nextEntrant) return changeEntrant(state, number, { house });
      return {
        ...state,
        entrants: [...state.entrants, { number, person, house, nameIsLocked: false }],
        nextEntrant: number + 1,
      };
    }
    case 'entrant_renamed':
      return changeEntrant(state, event.entrant, { nameIsLocked: true });
    case 'entrant_removed': {
      const barred = state.entrants.filter(({ number }) => event.barred && number === event.entrant);
      return {
        ...state,
        entrants: state.entrants.filter(({ number }) => number !== event.entrant),
        barred: [...state.barred, ...barred.map(({ person }) => person)],
        lineup: without(state.lineup, event.entrant),
        ready: without(state.ready, event.entrant),
        removed: [...state.removed, ...barred],
      };
    }
    case 'readmitted': {
      const back = state.removed.find(({ number }) => number === event.entrant) as Entrant;
      return {
        ...state,
        entrants: [...state.entrants, back].sort((a, b) => a.number - b.number),
        barred: state.barred.filter((person) => person !== back.person),
        removed: state.removed.filter((each) => each !== back),
      };
    }
    case 'entry_set':
      return {
        ...state,
        entryOpen: event.open,
        ...(event.open && state.openingLiftsBars && { barred: [], removed: [] }),
      };
    case 'configured':
      return { ...state, settings: event.settings };
    case 'deployment_opened':
      return {
        ...(state.stage === 'entry' ? state : nextTournament(state)),
        ...(event.twist && { twist: event.twist }),
        stage: 'deployment',
        lineup: state.entrants.map(({ number }) => number),
        revealAt: event.at + state.settings.deployMs,
      };
    case 'planned':
      return {
        ...state,
        ready: [...without(state.ready, event.entrant), ...(event.ready ? [event.entrant] : [])],
      };
    case 'extended':
      return { ...delay(state, event.ms), ...(event.notBefore && { notBefore: event.notBefore }) };
    case 'revealed':
      return {
        ...state,
        stage: 'tournament',
        deployed: event.deployed,
        revealAt: null,
        phase: 'running',
        nextRoundAt: event.at + revealMs(state.tickMs),
      };
    case 'cup_finished':
      return { ...state, stage: 'finale' };
    case 'cup_opened':
      return {
        ...nextTournament(state),
        ...NO_PREDICTIONS,
        stage: 'entry',
        cup: NEW_CUP,
        playedFor: {},
      };
    case 'predicted':
      return applyPredictions(state, event);
    default: {
      const counted = event.type === 'finished' ? countTournament(state, event.points) : state;
      return applyPredictions(applyPace(counted, event), event);
    }
  }
}

function delay(state: ClubState, ms: number): ClubState {
  const { revealAt, notBefore } = state;
  if (revealAt === null) return delayPace(state, ms);
  return { ...state, revealAt: revealAt + ms, ...(notBefore && { notBefore: notBefore + ms }) };
}

/** A season counts the cup once its last tournament is over, or the host has ended it. */
export const reporting: Reporting<ClubState> = {
  statusOf: (state) =>
    state.stage === 'entry'
      ? 'waiting'
      : state.phase === 'finished' && !hasTournamentToCome(state)
        ? 'finished'
        : 'playing',
  corrections: ['entrant_removed', 'readmitted'],
};

const ownFold = withDoor<ClubState, ClubEvent, ClubSetup>({
  begin: ({ settings, tickMs, awayMs = DEFAULT_AWAY_MS, naming }) => ({
    ...readyPace(tickMs),
    ...NO_PREDICTIONS,
    gameNumber: 1,
    stage: 'entry',
    settings,
    entryOpen: true,
    entrants: [],
    nextEntrant: 1,
    barred: [],
    removed: [],
    lineup: [],
    ready: [],
    revealAt: null,
    deployed: [],
    cup: NEW_CUP,
    awayMs,
    playedFor: {},
    ...(!naming && { openingLiftsBars: true }),
  }),
  apply,
  delay,
  replacePerson: (state, from, to) => ({
    ...movePredictions(state, from, to),
    entrants: state.entrants.map((each) => (each.person === from ? { ...each, person: to } : each)),
    // One person can't be two entrants.
    removed: state.removed
      .filter(({ person }) => person !== to)
      .map((each) => (each.person === from ? { ...each, person: to } : each)),
    // A bar on a device that an entrant was moved to stays with that device.
    barred: entrantOf(state, from) ? state.barred : state.barred.map((each) => (each === from ? to : each)),
  }),
  players: ({ entrants }) => entrants.map(({ person }) => person),
  summary: ({ stage, phase, gameNumber }) => ({
    status: stage === 'entry' ? 'waiting' : phase === 'finished' ? 'finished' : 'playing',
    gameNumber,
    stage,
  }),
});

export const clubFold: Fold<ClubState, ClubEvent | DoorEvent | SeasonEntryEvent, ClubSetup> = withSeason(
  ownFold,
  reporting,
);
