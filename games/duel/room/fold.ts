import type { Fold, PersonId } from 'duelhall/game';
import type { House, Roster } from '../dueler.js';
import type { RosterLimits } from '../roster-file.js';
import { winningHouses } from '../rules.js';
import { applyPace, delayPace, type Pace, paceStatus, readyPace } from './pace.js';
import type { DuelEvent, DuelSetup, PaceEvent, PredictedEvent } from './schemas.js';

export const MAX_ROOM_DUELERS = 500;

export const ROOM_ROSTER_LIMITS: RosterLimits = {
  maxDuelers: MAX_ROOM_DUELERS,
  advice: 'Play a larger roster in the terminal, with "duelhall duel FILE".',
};

export const MIN_TICK_MS = 20;
export const MAX_TICK_MS = 24 * 60 * 60_000;
export const DEFAULT_TICK_MS = 1500;

export interface Predictions {
  /** For this tournament. */
  predictions: Record<PersonId, House>;
  /** Over the room's finished tournaments. Naming any of the houses that share a win is right. */
  foresight: Record<PersonId, { right: number; made: number }>;
}

export const NO_PREDICTIONS: Predictions = { predictions: {}, foresight: {} };

export function applyPredictions<State extends Predictions>(
  state: State,
  event: PredictedEvent | PaceEvent,
): State {
  if (event.type === 'predicted')
    return { ...state, predictions: { ...state.predictions, [event.person]: event.house } };
  if (event.type !== 'finished') return state;
  const winners = winningHouses(event.points);
  const foresight = { ...state.foresight };
  for (const [person, house] of Object.entries(state.predictions)) {
    const { right, made } = foresight[person] ?? { right: 0, made: 0 };
    foresight[person] = { right: right + Number(winners.includes(house)), made: made + 1 };
  }
  return { ...state, foresight };
}

export function movePredictions<State extends Predictions>(
  state: State,
  from: PersonId,
  to: PersonId,
): State {
  const moved = <Value>({ [from]: value, ...rest }: Record<PersonId, Value>): Record<PersonId, Value> =>
    value === undefined ? rest : { ...rest, [to]: value };
  return { ...state, predictions: moved(state.predictions), foresight: moved(state.foresight) };
}

export interface DuelState extends Pace, Predictions {
  gameNumber: number;
  roster: Roster;
}

export const duelFold: Fold<DuelState, DuelEvent, DuelSetup> = {
  begin: ({ roster, tickMs }) => ({ gameNumber: 1, roster, ...readyPace(tickMs), ...NO_PREDICTIONS }),
  apply(state, event): DuelState {
    switch (event.type) {
      case 'roster_set':
        return { ...state, roster: event.roster };
      case 'restarted':
        return { ...state, gameNumber: state.gameNumber + 1, ...readyPace(state.tickMs), predictions: {} };
      case 'predicted':
        return applyPredictions(state, event);
      default:
        return applyPredictions(applyPace(state, event), event);
    }
  },
  delay: delayPace,
  replacePerson: movePredictions,
  players: () => [],
  summary: (state) => ({ status: paceStatus(state), gameNumber: state.gameNumber }),
};
