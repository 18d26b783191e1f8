import type { Refusal } from '../protocol/answers.js';
import { check, refuseFor } from '../protocol/refusals.js';
import { isRude } from '../text/rudeness.js';
import type { Game } from './define-game.js';
import type { Fold } from './game.js';
import { issuePass, redeemPass } from './passes.js';
import { NO_HOST, type PersonId } from './people.js';
import { accept, type Context, type Decision } from './referee.js';
import { COMMON_COMMANDS, type CommonCommand, type CommonEvent, roomCommandSchema } from './schemas.js';
import { membersOf, type RoomState, type UntimedEvent } from './state.js';

/** Checks a command against its schema and the room's state, and says what comes of it. */
export function decide(
  game: Game,
  state: RoomState,
  command: { type: string },
  sender: PersonId,
  context: Context,
): Decision<UntimedEvent> {
  if (COMMON_COMMANDS.has(command.type)) {
    const checked = check(roomCommandSchema, command);
    return checked.ok ? decideCommon(game, state, checked.value, sender, context) : checked;
  }
  const checked = check(game.commandSchema, command);
  return checked.ok
    ? (game.decide(state.play, checked.value, sender, context) as Decision<UntimedEvent>)
    : checked;
}

function decideCommon(
  game: Game,
  state: RoomState,
  command: CommonCommand,
  sender: PersonId,
  context: Context,
): Decision<UntimedEvent> {
  if (command.type === 'redeem_pass') return redeemPass(game, state, command.secret, sender, context);
  const members = membersOf(game, state);
  if (!members.includes(sender)) return refuseFor('forbidden', 'member_only');
  switch (command.type) {
    case 'rename': {
      const refusal = refuseName(game, state, sender, command.name);
      if (refusal) return refusal;
      const name = game.nameFor?.(state.play, context.names, sender, command.name);
      return { ...accept({ type: 'renamed', person: sender }), names: { [sender]: name ?? command.name } };
    }
    case 'issue_pass': {
      const { secret, person = sender } = command;
      if (state.host === NO_HOST) return refuseFor('forbidden', 'seats_fixed');
      if (person !== sender && (sender !== state.host || !game.hostGivesPlaces))
        return refuseFor('forbidden', 'own_pass_only');
      return members.includes(person)
        ? issuePass(secret, person, sender, context)
        : refuseFor('not_found', 'no_place');
    }
    case 'make_host':
      if (sender !== state.host) return refuseFor('forbidden', 'host_only_hands_over');
      if (!members.includes(command.person)) return refuseFor('not_found', 'new_host_absent');
      return accept({ type: 'host_set', person: command.person });
    case 'set_listed':
      if (sender !== state.host) return refuseFor('forbidden', 'host_only_lists');
      return accept({ type: 'listed_set', listed: command.listed });
  }
}

/** In a room that another made, the names are that room's. */
export function refuseName(game: Game, state: RoomState, person: PersonId, wanted: string): Refusal | null {
  if (state.parent) return refuseFor('forbidden', 'name_is_parents');
  // Between strangers there is no host to take a name down.
  if (state.host === NO_HOST && isRude(wanted)) return refuseFor('forbidden', 'name_unfit');
  return person === state.host ? null : (game.refuseName?.(state.play, person, wanted) ?? null);
}

/** Without `awaySince`, the deadline that follows from the log alone. */
export function deadlineOf(game: Game, { play }: RoomState, awaySince?: Context['awaySince']): number | null {
  return (awaySince && game.absenceDeadline?.(play, awaySince)) ?? game.deadline(play);
}

/** The event that gives back time lost to an outage, if anything in the room was being timed. */
export function delayFor(fold: Fold, state: RoomState, ms: number): CommonEvent | null {
  const isTimed = ms > 0 && fold.delay(state.play, ms) !== state.play;
  return isTimed ? { type: 'delayed', ms } : null;
}
