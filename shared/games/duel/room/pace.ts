import type { Status, Timed } from '../../../room/game.js';
import type { Round } from '../rules.js';
import type { PaceEvent } from './schemas.js';

/** A tournament played one round a tick. */
export interface Pace {
  phase: 'ready' | 'running' | 'paused' | 'finished';
  /** Only the rounds played so far. */
  rounds: Round[];
  tickMs: number;
  /** Set exactly while running. */
  nextRoundAt: number | null;
  /** Once finished: the step of the replay that the host has put on the projector. */
  spotlight: number | null;
}

export function readyPace(tickMs: number): Pace {
  return { phase: 'ready', rounds: [], tickMs, nextRoundAt: null, spotlight: null };
}

export function paceStatus({ phase }: Pace): Status {
  return phase === 'ready' ? 'waiting' : phase === 'finished' ? 'finished' : 'playing';
}

export function applyPace<State extends Pace>(state: State, event: Timed<PaceEvent>): State {
  const { nextRoundAt, tickMs } = state;
  switch (event.type) {
    case 'started':
      return { ...state, phase: 'running', nextRoundAt: event.at + tickMs };
    case 'paused':
      return { ...state, phase: 'paused', nextRoundAt: null };
    case 'spotlit':
      return { ...state, spotlight: event.step };
    case 'speed_set':
      return {
        ...state,
        tickMs: event.tickMs,
        nextRoundAt: nextRoundAt === null ? null : Math.max(event.at, nextRoundAt - tickMs + event.tickMs),
      };
    case 'round':
      // Counted from when this round was due, not from when it was played, so that lateness never adds up.
      return { ...delayPace(state, tickMs), rounds: [...state.rounds, event.turns] };
    case 'finished':
      return { ...state, phase: 'finished', nextRoundAt: null };
    default:
      return state;
  }
}

export function delayPace<State extends Pace>(state: State, ms: number): State {
  return state.nextRoundAt === null ? state : { ...state, nextRoundAt: state.nextRoundAt + ms };
}
