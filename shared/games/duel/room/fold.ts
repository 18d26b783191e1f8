import type { Fold } from '../../../room/game.js';
import type { Roster } from '../dueler.js';
import { applyPace, delayPace, type Pace, paceStatus, readyPace } from './pace.js';
import type { DuelEvent, DuelSetup } from './schemas.js';

export interface DuelState extends Pace {
  gameNumber: number;
  roster: Roster;
}

export const duelFold: Fold<DuelState, DuelEvent, DuelSetup> = {
  title: 'The Dueling Club',
  begin: ({ roster, tickMs }) => ({ gameNumber: 1, roster, ...readyPace(tickMs) }),
  apply(state, event): DuelState {
    switch (event.type) {
      case 'roster_set':
        return { ...state, roster: event.roster };
      case 'restarted':
        return { ...state, gameNumber: state.gameNumber + 1, ...readyPace(state.tickMs) };
      default:
        return applyPace(state, event);
    }
  },
  delay: delayPace,
  replacePerson: (state) => state,
  players: () => [],
  summary: (state) => ({ status: paceStatus(state), gameNumber: state.gameNumber }),
};
