import type { Answer } from 'duelhall/game';
import { accept, type Decision, defineGame, type Game } from 'duelhall/game';
import { counted, refuseFile, refuseFor, schemaParts } from 'duelhall/kit';
import type { Dueler } from '../dueler.js';
import { readRoster } from '../roster-file.js';
import { decidePace, decidePrediction, nextRoundEvents, paceOutcome, refuseIfOutdated } from './decisions.js';
import { tournamentDownloads, tournamentPicture } from './downloads.js';
import type { DuelState } from './fold.js';
import { duelFold, ROOM_ROSTER_LIMITS } from './fold.js';
import {
  type DuelCommand,
  type DuelEvent,
  type DuelRequest,
  type DuelSetup,
  duelSchemas,
} from './schemas.js';

function checkRoster(text: string): Answer<{ roster: Dueler[] }> {
  const reading = readRoster(text, ROOM_ROSTER_LIMITS);
  return reading.ok ? { ok: true, roster: [...reading.value] } : refuseFile(reading.problems);
}

function decideAsHost(
  state: DuelState,
  command: Exclude<DuelCommand, { type: 'predict' }>,
  now: number,
): Decision<DuelEvent> {
  switch (command.type) {
    case 'set_roster': {
      if (state.phase !== 'ready') return refuseFor('stale', 'roster_fixed');
      const checked = checkRoster(command.roster);
      return checked.ok ? accept({ type: 'roster_set', roster: checked.roster }) : checked;
    }
    case 'restart':
      if (state.phase === 'ready') return refuseFor('stale', 'not_begun');
      return command.start
        ? accept({ type: 'restarted' }, { type: 'started' })
        : accept({ type: 'restarted' });
    default:
      return decidePace(state.roster, state, command, now);
  }
}

export const duel: Game = defineGame<DuelState, DuelEvent, DuelSetup, DuelRequest, DuelCommand>({
  name: 'duel',
  title: 'The Dueling Club',
  words: {
    de: { title: 'Der Duellierclub' },
    es: { title: 'El Club de Duelo' },
    fr: { title: 'Le Club de duel' },
    pt: { title: 'O Clube de Duelos' },
  },
  ...duelFold,
  freezesState: false,
  ...schemaParts(duelSchemas),
  setUp({ roster, tickMs }): Answer<{ setup: DuelSetup }> {
    const checked = checkRoster(roster);
    return checked.ok ? { ok: true, setup: { roster: checked.roster, tickMs } } : checked;
  },
  decide(state, command, sender, { host, now }): Decision<DuelEvent> {
    if (command.type === 'predict')
      return (
        refuseIfOutdated(state, command) ??
        decidePrediction(state, state.phase === 'ready', command.house, sender)
      );
    if (sender !== host) return refuseFor('forbidden', 'host_only_steers');
    return refuseIfOutdated(state, command) ?? decideAsHost(state, command, now);
  },
  deadline: ({ nextRoundAt }) => nextRoundAt,
  onDeadline: (state) => nextRoundEvents(state.roster, state),
  outcome: (state) => paceOutcome(state.roster, state),
  isPlayed: ({ gameNumber, rounds }) => gameNumber > 1 || rounds.length > 0,
  advertise: ({ roster }) => ({
    detail: counted(roster.length, 'dueler'),
    facts: { duelers: roster.length },
    joinable: false,
  }),
  picture: (state) => tournamentPicture(state.roster, state),
  downloads: tournamentDownloads<DuelState>(({ roster }) => roster),
});
