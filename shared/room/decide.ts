import { foldOf } from '../games/folds.js';
import { REFEREES } from '../games/referees.js';
import { check, refuse } from '../protocol/answers.js';
import { issuePass, redeemPass } from './passes.js';
import type { PersonId } from './people.js';
import { accept, type Context, type Decision } from './referee.js';
import { type CommonCommand, type CommonEvent, roomCommandSchema } from './schemas.js';
import { membersOf, type RoomState, type UntimedEvent } from './state.js';

const COMMON_TYPES = new Set<string>(roomCommandSchema.options.map(({ shape }) => shape.type.value));

/** Checks a command against its schema and the room's state, and says what comes of it. */
export function decide(
  state: RoomState,
  command: { type: string },
  sender: PersonId,
  context: Context,
): Decision<UntimedEvent> {
  if (COMMON_TYPES.has(command.type)) {
    const checked = check(roomCommandSchema, command);
    return checked.ok ? decideCommon(state, checked.value, sender, context) : checked;
  }
  const referee = REFEREES[state.game];
  const checked = check(referee.commandSchema, command);
  return checked.ok ? referee.decide(state.play, checked.value, sender, context) : checked;
}

function decideCommon(
  state: RoomState,
  command: CommonCommand,
  sender: PersonId,
  context: Context,
): Decision<CommonEvent> {
  const members = membersOf(state);
  if (command.type === 'redeem_pass') return redeemPass(members, command.secret, sender, context);
  if (!members.includes(sender)) return refuse('forbidden', 'Only the host and the players can do that.');
  switch (command.type) {
    case 'rename': {
      if (sender !== state.host && REFEREES[state.game].isNameLocked?.(state.play, sender))
        return refuse('forbidden', 'The host has chosen your name in this room.');
      const name = REFEREES[state.game].nameFor?.(state.play, context.names, sender, command.name);
      return { ...accept({ type: 'renamed', person: sender }), names: { [sender]: name ?? command.name } };
    }
    case 'issue_pass':
      return issuePass(command.secret, sender, context);
    case 'make_host':
      if (sender !== state.host) return refuse('forbidden', 'Only the host can hand over hosting.');
      if (!members.includes(command.person))
        return refuse('not_found', 'The new host must take part in the room.');
      return accept({ type: 'host_set', person: command.person });
    case 'set_listed':
      if (sender !== state.host) return refuse('forbidden', 'Only the host can list or unlist the room.');
      return accept({ type: 'listed_set', listed: command.listed });
  }
}

/** Without `awaySince`, the deadline that follows from the log alone. */
export function deadlineOf({ game, play }: RoomState, awaySince?: Context['awaySince']): number | null {
  const referee = REFEREES[game];
  return (awaySince && referee.absenceDeadline?.(play, awaySince)) ?? referee.deadline(play);
}

/** The event that gives back time lost to an outage, if anything in the room was being timed. */
export function delayFor(state: RoomState, ms: number): CommonEvent | null {
  const isTimed = ms > 0 && foldOf(state.game).delay(state.play, ms) !== state.play;
  return isTimed ? { type: 'delayed', ms } : null;
}
