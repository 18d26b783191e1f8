import { z } from 'zod';
import { range } from '../lists.js';
import type { Refusal } from '../protocol/answers.js';
import { refuseFor } from '../protocol/refusals.js';
import { isRude } from '../text/rudeness.js';
import { type Door, type DoorEvent, type Doored, isWaiting, MAX_WAITING, NAMINGS } from './door.js';
import { HELD_NAMES, held, type Names, nickname, type PersonId } from './people.js';
import { accept, type Context, type Decision } from './referee.js';
import { nameSchema, personIdSchema as person } from './schemas.js';

export const namingSchema = z.enum(NAMINGS);

export const doorCommandSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('set_naming'), naming: namingSchema }),
  // With the name that the host saw, so that one changed at the last second doesn't slip in.
  z.object({ type: z.literal('admit'), person, name: nameSchema }),
  z.object({ type: z.literal('turn_away'), person }),
]);
export type DoorCommand = z.infer<typeof doorCommandSchema>;

export const doorEventSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('naming_set'), naming: namingSchema }),
  z.object({ type: z.literal('knocked'), person, entry: z.looseObject({}), flagged: z.boolean() }),
  z.object({ type: z.literal('turned_away'), person }),
]);

interface Enter {
  type: 'enter';
  name: string;
}

/** A game's own rules, which know nothing of approval or of the filter. */
interface Inside<State, Command, Event> {
  decide(state: State, command: Command, sender: PersonId, context: Context): Decision<Event>;
  hasEntered(state: State, person: PersonId): boolean;
  /** Undoes a removal. Null if this person has not been removed. */
  readmit(state: State, person: PersonId, name: string, context: Context): Decision<Event> | null;
}

/** Why an entrant may not give themselves this name. */
export function refuseAtDoor({ door }: Doored, wanted: string): Refusal | null {
  if (door.naming !== 'typed') return refuseFor('forbidden', 'name_is_hosts');
  return isRude(wanted) ? refuseFor('forbidden', 'name_filtered') : null;
}

/** Only the host still sees a removed entrant's name, so as to undo the removal. */
export function nameOnRemoval(name: string | undefined): string | null {
  return name ? held(name) : null;
}

function freshNickname({ random, names }: Context): string {
  const drawn = range(20).map(() => nickname(random));
  return drawn.find((name) => !Object.values(names).includes(name)) ?? nickname(random);
}

/** A name that the host corrects sticks, as after any renaming. This is for a game that numbers its entrants. */
function lockingName<Event>(admission: Decision<Event>): Decision<Event> {
  if (!admission.ok) return admission;
  const { entrant } = (admission.events[0] ?? {}) as { entrant?: number };
  return entrant
    ? { ...admission, ...accept(...admission.events, { type: 'entrant_renamed', entrant } as never) }
    : admission;
}

/** A game's `decide`, with the door's commands, and with each `enter` passing through the door. */
export function keepingDoor<State extends Doored, Command extends { type: string }, Event>(
  inside: Inside<State, Command, Event>,
): Inside<State, Command | DoorCommand, Event | DoorEvent>['decide'] {
  const enter = (state: State, fields: object, who: PersonId, context: Context): Decision<Event> =>
    inside.decide(state, { ...fields, type: 'enter' } as Command, who, context);

  function decideEnter(
    state: State,
    { naming, waiting }: Door,
    { type: _type, name, ...entry }: Enter,
    who: PersonId,
    context: Context,
  ): Decision<Event | DoorEvent> {
    const isKnown = inside.hasEntered(state, who);
    const given = context.names[who];
    if (naming === 'generated' || (isKnown && naming === 'approved'))
      return enter(state, { ...entry, name: (isKnown && given) || freshNickname(context) }, who, context);
    const decision = enter(state, { ...entry, name }, who, context);
    const refusal = name === given ? null : refuseAtDoor(state, name);
    if (!decision.ok || !refusal) return decision;
    if (isKnown) return refusal;
    // A filter takes some real names for rude ones, so it asks the host, and refuses nobody.
    if (waiting.length >= MAX_WAITING && !isWaiting(state, who))
      return refuseFor('forbidden', 'door_crowded');
    return {
      ...accept({ type: 'knocked', person: who, entry, flagged: isRude(name) }),
      names: { [who]: held(name) },
    };
  }

  function decideAsHost(
    state: State,
    { waiting }: Door,
    command: DoorCommand,
    context: Context,
  ): Decision<Event | DoorEvent> {
    if (command.type === 'set_naming') return accept({ type: 'naming_set', naming: command.naming });
    const { person } = command;
    const entry = waiting.find((each) => each.person === person)?.entry;
    const gone = refuseFor('stale', 'not_waiting');
    if (command.type === 'turn_away')
      return entry ? { ...accept({ type: 'turned_away', person }), names: { [person]: null } } : gone;
    const { name } = command;
    const admission = entry
      ? enter(state, { ...entry, name }, person, context)
      : (inside.readmit(state, person, name, context) ?? gone);
    const isCorrected = name !== (context.unseal(HELD_NAMES) as Names | undefined)?.[person];
    return isCorrected ? lockingName(admission) : admission;
  }

  return (state, command, sender, context) => {
    const { door } = state;
    const isHost = sender === context.host;
    if (command.type === 'enter' && !isHost)
      return decideEnter(state, door, command as unknown as Enter, sender, context);
    if (!['set_naming', 'admit', 'turn_away'].includes(command.type))
      return inside.decide(state, command as Command, sender, context);
    if (!isHost) return refuseFor('forbidden', 'host_only');
    return decideAsHost(state, door, command as DoorCommand, context);
  };
}
