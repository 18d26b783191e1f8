import type { PersonId } from 'duelhall/game';
import type { House } from '../dueler.js';
import { winningHouses } from '../statistics.js';
import type { PaceEvent, PredictedEvent } from './schemas.js';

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
