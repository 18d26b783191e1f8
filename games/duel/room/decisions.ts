import type { Outcome, PersonId, Refusal } from 'duelhall/game';
import { accept, type Decision } from 'duelhall/game';
import { refuseFor } from 'duelhall/kit';
import type { Roster } from '../dueler.js';
import { HOUSES, type House } from '../dueler.js';
import { housePoints, isOver, playRound, standingsAfter } from '../rules.js';
import type { Predictions } from './fold.js';
import { type Pace, progressAt } from './pace.js';
import type { PaceCommand, PaceEvent, PredictedEvent } from './schemas.js';

// What the referees of a duel and of a club night both decide.

const MAX_PREDICTORS = 2000;

/** What is due next. The finish is apart from the last round, so that the host can pause that one too. */
export function nextRoundEvents(roster: Roster, { rounds, isLastRound }: Pace): PaceEvent[] {
  const standings = standingsAfter(roster, rounds);
  if (isLastRound) return [{ type: 'finished', points: housePoints(standings) }];
  const turns = [...playRound(standings)];
  return [{ type: 'round', round: rounds.length + 1, turns, ...(isOver(standings) && { last: true }) }];
}

/** While paused nothing falls due, so the last round brings its finish with it. */
function stepEvents(roster: Roster, pace: Pace): PaceEvent[] {
  const events = nextRoundEvents(roster, pace);
  const [next] = events;
  if (next?.type !== 'round' || !next.last) return events;
  return [
    next,
    ...nextRoundEvents(roster, { ...pace, rounds: [...pace.rounds, next.turns], isLastRound: true }),
  ];
}

/** The four houses are its sides, each with its points. */
export function paceOutcome(roster: Roster, { phase, rounds }: Pace): Outcome | null {
  if (phase !== 'finished') return null;
  const points = housePoints(standingsAfter(roster, rounds));
  return { reason: 'points', sides: HOUSES.map((house) => ({ person: null, score: points[house] })) };
}

export function decidePace(
  roster: Roster,
  pace: Pace,
  command: PaceCommand,
  now: number,
): Decision<PaceEvent> {
  const { steps, stepsLeft } = progressAt(pace, now);
  const midRound = stepsLeft > 0 && { shown: steps };
  if (command.type === 'set_speed') return accept({ type: 'speed_set', tickMs: command.tickMs, ...midRound });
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
      return accept({ type: 'paused', ...midRound });
    case 'finish_round':
      if (pace.phase === 'ready') return refuseFor('stale', 'not_begun');
      return accept({ type: 'paused' }, ...(pace.isLastRound ? nextRoundEvents(roster, pace) : []));
    case 'step': {
      const pause: PaceEvent[] = pace.phase === 'paused' ? [] : [{ type: 'paused' }];
      return accept(...pause, ...stepEvents(roster, pace));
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
