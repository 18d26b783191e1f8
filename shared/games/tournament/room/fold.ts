import { type DoorEvent, withDoor } from '../../../room/door.js';
import type { Confirmation, Fold, Timed } from '../../../room/game.js';
import type { TournamentEvent, TournamentSetup } from './schemas.js';
import {
  breakEndsAt,
  type Entrant,
  gameOfKey,
  latestGames,
  type Match,
  type TournamentState,
} from './state.js';

function withEntrant(state: TournamentState, number: number, changes: Partial<Entrant>): TournamentState {
  return {
    ...state,
    entrants: state.entrants.map((each) => (each.number === number ? { ...each, ...changes } : each)),
  };
}

function withGame(state: TournamentState, index: number, changes: Partial<Match>): TournamentState {
  return { ...state, games: state.games.with(index, { ...(state.games[index] as Match), ...changes }) };
}

function unskipped({ skipped: _skipped, ...state }: TournamentState): TournamentState {
  return state;
}

function breakIfAllEnded(state: TournamentState, at: number): TournamentState {
  const isOver = state.stage === 'round' && latestGames(state).every(({ result }) => result);
  return isOver ? { ...state, stage: 'break', nextAt: at + state.breakMs } : state;
}

function apply(state: TournamentState, event: Timed<TournamentEvent>): TournamentState {
  switch (event.type) {
    case 'entered': {
      const { type: _type, at: _at, entrant: number, ...entrant } = event;
      return { ...state, entrants: [...state.entrants, { number, status: 'in', ...entrant }] };
    }
    case 'status_set':
      return withEntrant(state, event.entrant, { status: event.status });
    case 'entrant_renamed':
      return withEntrant(state, event.entrant, { nameIsLocked: true });
    case 'started':
      return { ...state, stage: 'break', nextAt: event.at, lineup: event.lineup, rounds: event.rounds };
    case 'break_set': {
      const { paused, skipped, at, ms } = event;
      return { ...unskipped(state), paused, ...(skipped && { skipped }), nextAt: at + ms };
    }
    case 'paired': {
      const { round, pairings, at } = event;
      const paired = pairings.map((pairing): Match => {
        const result = pairing.walkover ?? (pairing.blue === null ? 'red' : null);
        return { round, ...pairing, room: null, result, toMake: !result };
      });
      const games = [...state.games, ...paired];
      return breakIfAllEnded(
        { ...unskipped(state), stage: 'round', round, games, latestFrom: state.games.length },
        at,
      );
    }
    case 'reported': {
      const { game, room, result, reason, at } = event;
      return breakIfAllEnded(withGame(state, game, { room, result, reason }), at);
    }
    case 'ruled': {
      const { game, result, at } = event;
      const isLive = !state.games[game]?.result;
      return breakIfAllEnded(
        withGame(state, game, { result, reason: 'ruling', ...(isLive && { toStop: true }) }),
        at,
      );
    }
    case 'finished':
      return { ...state, stage: 'finished', ending: event.ending };
  }
}

function confirm(state: TournamentState, { key, room }: Confirmation): TournamentState {
  const index = gameOfKey(key);
  if (key.startsWith('stop')) return withGame(state, index, { toStop: false });
  return withGame(state, index, { toMake: false, room: room ?? null });
}

export const tournamentFold: Fold<TournamentState, TournamentEvent | DoorEvent, TournamentSetup> = withDoor<
  TournamentState,
  TournamentEvent,
  TournamentSetup
>({
  begin: ({ naming: _naming, ...setup }) => ({
    ...setup,
    gameNumber: 1,
    stage: 'entry',
    rounds: setup.rounds ?? null,
    round: 0,
    entrants: [],
    lineup: [],
    games: [],
    latestFrom: 0,
    nextAt: 0,
    paused: false,
    ending: null,
  }),
  apply,
  confirm,
  delay: (state, ms) => (breakEndsAt(state) === null ? state : { ...state, nextAt: state.nextAt + ms }),
  // The new device may have had an entry, since removed. The old device takes that over.
  replacePerson: (state, from, to) => ({
    ...state,
    entrants: state.entrants.map((each) =>
      [from, to].includes(each.person) ? { ...each, person: each.person === from ? to : from } : each,
    ),
  }),
  players: ({ entrants }) =>
    entrants.flatMap(({ person, status, computer }) => (computer || status === 'removed' ? [] : person)),
  summary: ({ stage, format, round, rounds, ending }) => ({
    status: stage === 'entry' ? 'waiting' : stage === 'finished' ? stage : 'playing',
    gameNumber: 1,
    format,
    round,
    rounds,
    ending,
  }),
});
