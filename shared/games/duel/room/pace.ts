import { type Refusal, refuseFor } from '../../../protocol/answers.js';
import type { Outcome, Status, Timed } from '../../../room/game.js';
import { accept, type Decision } from '../../../room/referee.js';
import type { Roster } from '../dueler.js';
import { HOUSES } from '../houses.js';
import { housePoints, isOver, playRound, type Round, standingsAfter } from '../rules.js';
import type { PaceCommand, PaceEvent } from './schemas.js';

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

export function nextRoundEvents(roster: Roster, { rounds }: Pace): PaceEvent[] {
  const standings = standingsAfter(roster, rounds);
  const round: PaceEvent = { type: 'round', round: rounds.length + 1, turns: [...playRound(standings)] };
  return isOver(standings) ? [round, { type: 'finished', points: housePoints(standings) }] : [round];
}

/** The four houses are its sides, each with its points. */
export function paceOutcome(roster: Roster, { phase, rounds }: Pace): Outcome | null {
  if (phase !== 'finished') return null;
  const points = housePoints(standingsAfter(roster, rounds));
  return { reason: 'points', sides: HOUSES.map((house) => ({ person: null, score: points[house] })) };
}

export function decidePace(roster: Roster, pace: Pace, command: PaceCommand): Decision<PaceEvent> {
  if (command.type === 'set_speed') return accept({ type: 'speed_set', tickMs: command.tickMs });
  if (command.type === 'spotlight')
    return pace.phase === 'finished'
      ? accept({ type: 'spotlit', step: command.step })
      : refuseFor('stale', 'replay_too_soon');
  if (pace.phase === 'finished') return refuseFor('stale', 'tournament_over');
  switch (command.type) {
    case 'start':
      if (pace.phase === 'running') return refuseFor('stale', 'already_running');
      return accept({ type: 'started' });
    case 'pause':
      if (pace.phase !== 'running') return refuseFor('stale', 'not_running');
      return accept({ type: 'paused' });
    case 'step': {
      const pause: PaceEvent[] = pace.phase === 'paused' ? [] : [{ type: 'paused' }];
      return accept(...pause, ...nextRoundEvents(roster, pace));
    }
  }
}

/** Refuses a command that names another of the room's tournaments, as a click made while offline may. */
export function refuseIfOutdated(
  state: { gameNumber: number },
  { gameNumber }: { gameNumber?: number },
): Refusal | null {
  const isCurrent = gameNumber === undefined || gameNumber === state.gameNumber;
  return isCurrent ? null : refuseFor('stale', 'earlier_tournament');
}
