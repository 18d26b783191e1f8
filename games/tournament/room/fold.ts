import type { Confirmation, Fold, Status, Summary, Timed } from 'duelhall/game';
import { type DoorEvent, withDoor } from 'duelhall/game';
import { type Reporting, type SeasonEntryEvent, withSeason } from 'duelhall/kit';
import { rank } from '../standings.js';
import { changed, withFreed, withNewBoards } from './boards.js';
import { unpack } from './packing.js';
import type { TournamentEvent, TournamentSetup } from './schemas.js';
import {
  breakEndsAt,
  type Entrant,
  entrantNumbered,
  gameAt,
  gameOfKey,
  latestGames,
  type Match,
  type TournamentState,
  withGame,
} from './state.js';

function withEntrant(state: TournamentState, number: number, changes: Partial<Entrant>): TournamentState {
  return changed(state, {
    entrants: state.entrants.map((each) => (each.number === number ? { ...each, ...changes } : each)),
  });
}

function unskipped({ skipped: _skipped, ...state }: TournamentState): TournamentState {
  return state;
}

function breakIfAllEnded(state: TournamentState, at: number): TournamentState {
  if (state.rolling?.isOver === false) return state;
  const isOver = state.stage === 'round' && latestGames(state).every(({ result }) => result);
  return isOver ? { ...state, stage: 'break', nextAt: at + state.breakMs } : state;
}

function withResult(
  state: TournamentState,
  game: number,
  changes: Partial<Match>,
  at: number,
): TournamentState {
  const { red, blue, result } = gameAt(state, game) as Match;
  return breakIfAllEnded(withFreed(withGame(state, game, changes), result ? [] : [red, blue], at), at);
}

function firstOwing({ games, owedFrom }: TournamentState): number {
  const place = games.slice(owedFrom).findIndex(({ toMake, toStop, room }) => toMake || (toStop && room));
  return place === -1 ? games.length : owedFrom + place;
}

/** All that an event does, but for the final standings. */
export function advance(state: TournamentState, event: Timed<TournamentEvent>): TournamentState {
  switch (event.type) {
    case 'entered': {
      const { type: _type, at: _at, entrant: number, ...entrant } = event;
      const entrants: Entrant[] = [...state.entrants, { number, status: 'in', ...entrant }];
      return withFreed(changed(state, { entrants }), [number], event.at);
    }
    case 'status_set': {
      const { entrant, status, at } = event;
      const wasIn = entrantNumbered(state, entrant)?.status === 'in';
      return withFreed(withEntrant(state, entrant, { status }), wasIn ? [] : [entrant], at);
    }
    case 'entrant_renamed':
      return withEntrant(state, event.entrant, { nameIsLocked: true });
    case 'seeded':
      return { ...state, seeds: event.order };
    case 'teams_set':
      return { ...state, teams: { ...state.teams, ...event.teams } };
    case 'start_due':
      return { ...state, isOverdue: true };
    case 'started': {
      const { at, lineup, rounds } = event;
      const started: TournamentState = { ...state, stage: 'break', nextAt: at, lineup, rounds };
      if (state.format !== 'rolling') return started;
      const endsAt = at + (state.durationMs ?? 0);
      return {
        ...started,
        stage: 'round',
        rolling: { endsAt, isOver: false, count: 0, boards: [], forms: {} },
      };
    }
    case 'time_up':
      return breakIfAllEnded(
        { ...state, rolling: state.rolling && { ...state.rolling, isOver: true } },
        event.at,
      );
    case 'finals_began': {
      const { rolling: _rolling, ...rest } = state;
      return { ...rest, playoff: { lineup: event.lineup, after: state.round }, rounds: event.rounds };
    }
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
      const { rolling } = state;
      if (rolling)
        return changed(withNewBoards(state, rolling, paired), {
          round,
          latestFrom: rolling.count,
          nextAt: at,
        });
      const games = state.games.concat(paired);
      return breakIfAllEnded(
        {
          ...unskipped(state),
          stage: 'round',
          round,
          games,
          latestFrom: state.games.length,
          owedFrom: firstOwing(state),
        },
        at,
      );
    }
    case 'reported': {
      const { game, room, result, reason, at } = event;
      return withResult(state, game, { room, result, reason }, at);
    }
    case 'ruled': {
      const { game, result, at } = event;
      const isLive = !gameAt(state, game)?.result;
      return withResult(state, game, { result, reason: 'ruling', ...(isLive && { toStop: true }) }, at);
    }
    case 'finished':
      return { ...state, stage: 'finished', ending: event.ending };
  }
}

export function changesStandings(event: {
  type: string;
}): event is Extract<TournamentEvent, { type: 'finished' | 'ruled' | 'status_set' }> {
  return ['finished', 'ruled', 'status_set'].includes(event.type);
}

function apply(state: TournamentState, event: Timed<TournamentEvent>): TournamentState {
  const after = advance(state, event);
  if (after.stage !== 'finished' || !changesStandings(event)) return after;
  if (event.standings) return { ...after, standings: event.standings };
  // An older log records no standings. What it announced came from plain tiebreaks.
  const old: TournamentState = { ...after, hasPlainTiebreaks: true };
  return { ...old, standings: rank(old) };
}

function confirm(state: TournamentState, { key, room }: Confirmation): TournamentState {
  const index = gameOfKey(key);
  if (key.startsWith('stop')) return withGame(state, index, { toStop: false });
  return withGame(state, index, { toMake: false, room: room ?? null });
}

const statusOf = ({ stage }: TournamentState): Status =>
  stage === 'entry' ? 'waiting' : stage === 'finished' ? stage : 'playing';

export const reporting: Reporting<TournamentState> = { statusOf, corrections: ['ruled', 'status_set'] };

const ownFold = withDoor<TournamentState, TournamentEvent, TournamentSetup>({
  begin: ({ naming: _naming, season, ...setup }) => ({
    ...setup,
    gameNumber: 1,
    stage: 'entry',
    rounds: setup.rounds ?? null,
    ...(season && setup.rounds && { askedRounds: setup.rounds }),
    round: 0,
    entrants: [],
    lineup: [],
    games: [],
    latestFrom: 0,
    owedFrom: 0,
    nextAt: 0,
    paused: false,
    ending: null,
  }),
  apply,
  confirm,
  unpack,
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
  summary(state): Summary & Record<string, unknown> {
    const { format, round, rounds, ending } = state;
    return { status: statusOf(state), gameNumber: 1, format, round, rounds, ending };
  },
});

export const tournamentFold: Fold<
  TournamentState,
  TournamentEvent | DoorEvent | SeasonEntryEvent,
  TournamentSetup
> = withSeason(ownFold, reporting);
