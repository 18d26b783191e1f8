import type { GameName } from '../../shared/room/game.js';
import { recall, remember } from './storage.js';

export interface Visit {
  room: string;
  game: GameName;
  role: 'Host' | 'Player' | 'Watcher';
  at: number;
}

const VISITS_KEPT = 12;

/** The rooms that this browser has been in, the latest first. */
export function visits(): Visit[] {
  return recall<Visit[]>('visits', []);
}

export function recordVisit(visit: Visit): void {
  remember('visits', [visit, ...visits().filter(({ room }) => room !== visit.room)].slice(0, VISITS_KEPT));
}

export function forgetVisit(code: string): void {
  remember(
    'visits',
    visits().filter(({ room }) => room !== code),
  );
}
