import type { Fold } from 'duelhall/game';
import type { Roster } from '../dueler.js';
import { applyPace, delayPace, type Pace, paceStatus, readyPace } from './pace.js';
import { applyPredictions, movePredictions, NO_PREDICTIONS, type Predictions } from './predictions.js';
import type { DuelEvent, DuelSetup } from './schemas.js';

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
