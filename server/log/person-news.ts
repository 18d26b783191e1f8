import type { Names, PersonId } from '../../shared/room/people.js';
import type { Change } from '../../shared/room/referee.js';
import { CORE_KEY, type RoomState, type UntimedEvent } from '../../shared/room/state.js';
import type { Entry, OwedEffect } from '../store/store.js';
import type { RoomLog } from './room-log.js';
import type { NameChanges } from './room-names.js';

// A name that a tournament's host takes down must leave its games too, and a place that is given back includes the seat.

const TYPE = `${CORE_KEY}person`;

/** It holds no name, since a log is never rewritten. */
interface PersonNews {
  type: typeof TYPE;
  person: PersonId;
  /** Who they were, if they have moved to another device. */
  from?: PersonId;
}

export function isPersonNews(message: unknown): message is PersonNews {
  return (message as PersonNews | null)?.type === TYPE;
}

/** Notes, in entries that are about to be written, what the rooms made by this one must be told. */
export function notePersonNews(log: RoomLog, after: RoomState, entries: Entry[], names: NameChanges): void {
  const { roomsWith } = log.game;
  const [first] = entries;
  if (!roomsWith || !first) return;
  const pass = first.event.type === 'pass_redeemed' ? first.event : undefined;
  const people = pass
    ? [pass.to, ...(pass.swapped ? [pass.from] : [])]
    : Object.keys(names).filter((each) => names[each] !== log.names[each]);
  const effects = people.flatMap((person) =>
    roomsWith(after.play, person).map((room): OwedEffect => {
      const message: PersonNews = { type: TYPE, person, from: person === pass?.from ? pass.to : pass?.from };
      return { key: `${TYPE}:${log.seq}:${person}:${room}`, type: 'tell_room', room, message };
    }),
  );
  if (effects.length > 0)
    first.notes = { ...first.notes, effects: [...(first.notes?.effects ?? []), ...effects] };
}

export function followPerson(
  log: RoomLog,
  { person, from }: PersonNews,
  parents: Names,
): Change<UntimedEvent> {
  const names = { [person]: parents[person] ?? null };
  if (!from) return { events: [{ type: 'renamed', person }], names };
  // One who was the opponent here can't hold both seats.
  if (log.members.includes(person)) return { events: [{ type: 'renamed', person }] };
  return { events: [{ type: 'pass_redeemed', from, to: person }], names: { ...names, [from]: null } };
}
