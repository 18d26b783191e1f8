import { type Answer, refuse } from '../../../protocol/answers.js';
import { accept, type Decision, type Referee } from '../../../room/referee.js';
import { describeProblems } from '../../../text/reading.js';
import { counted } from '../../../text/words.js';
import type { Dueler } from '../dueler.js';
import { readRoster } from '../roster-file.js';
import { tournamentDownloads } from './downloads.js';
import type { DuelState } from './fold.js';
import { ROOM_ROSTER_LIMITS } from './limits.js';
import { decidePace, nextRoundEvents, refuseIfOutdated } from './pace.js';
import { decidePrediction } from './predictions.js';
import {
  type DuelCommand,
  type DuelEvent,
  type DuelRequest,
  type DuelSetup,
  duelCommandSchema,
  duelRequestSchema,
} from './schemas.js';

function checkRoster(text: string): Answer<{ roster: Dueler[] }> {
  const reading = readRoster(text, ROOM_ROSTER_LIMITS);
  return reading.ok
    ? { ok: true, roster: [...reading.value] }
    : refuse('bad_request', describeProblems(reading.problems));
}

function decideAsHost(
  state: DuelState,
  command: Exclude<DuelCommand, { type: 'predict' }>,
): Decision<DuelEvent> {
  switch (command.type) {
    case 'set_roster': {
      if (state.phase !== 'ready') return refuse('stale', 'The roster can change only before the start.');
      const checked = checkRoster(command.roster);
      return checked.ok ? accept({ type: 'roster_set', roster: checked.roster }) : checked;
    }
    case 'restart':
      if (state.phase === 'ready') return refuse('stale', 'The tournament has not begun.');
      return command.start
        ? accept({ type: 'restarted' }, { type: 'started' })
        : accept({ type: 'restarted' });
    default:
      return decidePace(state.roster, state, command);
  }
}

export const duelReferee: Referee<DuelState, DuelEvent, DuelSetup, DuelRequest, DuelCommand> = {
  requestSchema: duelRequestSchema,
  commandSchema: duelCommandSchema,
  setUp({ roster, tickMs }): Answer<{ setup: DuelSetup }> {
    const checked = checkRoster(roster);
    return checked.ok ? { ok: true, setup: { roster: checked.roster, tickMs } } : checked;
  },
  decide(state, command, sender, { host }): Decision<DuelEvent> {
    if (command.type === 'predict')
      return (
        refuseIfOutdated(state, command) ??
        decidePrediction(state, state.phase === 'ready', command.house, sender)
      );
    if (sender !== host) return refuse('forbidden', 'Only the host can steer the tournament.');
    return refuseIfOutdated(state, command) ?? decideAsHost(state, command);
  },
  deadline: ({ nextRoundAt }) => nextRoundAt,
  onDeadline: (state) => nextRoundEvents(state.roster, state),
  isPlayed: ({ gameNumber, rounds }) => gameNumber > 1 || rounds.length > 0,
  advertise: ({ roster }) => ({ detail: counted(roster.length, 'dueler'), joinable: false }),
  downloads: tournamentDownloads<DuelState>(({ roster }) => roster),
};
