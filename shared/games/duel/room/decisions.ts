import type { Refusal } from '../../../protocol/answers.js';
import { refuseFor } from '../../../protocol/refusals.js';
import type { Outcome } from '../../../room/game.js';
import type { PersonId } from '../../../room/people.js';
import { accept, type Decision } from '../../../room/referee.js';
import type { Roster } from '../dueler.js';
import { HOUSES, type House } from '../houses.js';
import { housePoints, isOver, playRound, standingsAfter } from '../rules.js';
import type { Pace } from './pace.js';
import type { Predictions } from './predictions.js';
import type { PaceCommand, PaceEvent, PredictedEvent } from './schemas.js';

// What the referees of a duel and of a club night both decide.

const MAX_PREDICTORS = 2000;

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

export function decidePrediction(
  { predictions }: Predictions,
  isOpen: boolean,
  house: House,
  person: PersonId,
): Decision<PredictedEvent> {
  if (!isOpen) return refuseFor('stale', 'predictions_closed');
  if (!(person in predictions) && Object.keys(predictions).length >= MAX_PREDICTORS)
    return refuseFor('forbidden', 'predictions_full', { most: MAX_PREDICTORS });
  return accept({ type: 'predicted', person, house });
}
