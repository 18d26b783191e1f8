import { HELD_NAMES, held, type Names, type PersonId, unheld } from '../../shared/room/people.js';
import type { Change, Seal } from '../../shared/room/referee.js';
import { CORE_KEY, type RoomState, type UntimedEvent } from '../../shared/room/state.js';
import type { Entry, OwedEffect } from '../store/store.js';
import type { RoomLog } from './room-log.js';

/** Null erases a name. */
export type NameChanges = Record<PersonId, string | null>;

/** A room's stored names, parted into those that everybody is shown and those that are held for the host. */
export class RoomNames {
  readonly shown: Names = {};
  /** Null while no name is held, as in most rooms. */
  seal: (Seal & { audience: string; data: Names }) | null = null;

  storedOf(person: PersonId): string | undefined {
    const name = this.seal?.data[person];
    return name === undefined ? this.shown[person] : held(name);
  }

  /** What would make these names all that are stored. */
  changesTo(stored: Names): NameChanges {
    const people = Object.keys({ ...this.shown, ...this.seal?.data, ...stored });
    return Object.fromEntries(
      people.flatMap((person) =>
        this.storedOf(person) === stored[person] ? [] : [[person, stored[person] ?? null]],
      ),
    );
  }

  /** Gives what everybody is to be told. */
  change(changes: NameChanges): NameChanges {
    const told: NameChanges = {};
    for (const [person, stored] of Object.entries(changes)) {
      const isHeld = stored !== null && stored !== unheld(stored);
      if (isHeld || this.seal?.data[person]) this.hold(person, isHeld ? unheld(stored) : null);
      if (stored !== null && !isHeld) told[person] = this.shown[person] = stored;
      else if (person in this.shown) {
        told[person] = null;
        delete this.shown[person];
      }
    }
    return told;
  }

  private hold(person: PersonId, name: string | null): void {
    const { [person]: _earlier, ...data } = this.seal?.data ?? {};
    if (name !== null) data[person] = name;
    this.seal = Object.keys(data).length > 0 ? { audience: '@host', key: HELD_NAMES, data } : null;
  }
}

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
  const moves = entries.flatMap(({ event }): Omit<PersonNews, 'type'>[] => {
    if (event.type !== 'pass_redeemed') return [];
    const { from, to, swapped } = event;
    return [{ person: to, from }, ...(swapped ? [{ person: from, from: to }] : [])];
  });
  const renamed = Object.keys(names).filter(
    (each) => names[each] !== log.names[each] && !moves.some(({ person }) => person === each),
  );
  const effects = [...moves, ...renamed.map((person) => ({ person }))].flatMap((news) =>
    roomsWith(after.play, news.person).map((room): OwedEffect => {
      const message: PersonNews = { type: TYPE, ...news };
      return { key: `${TYPE}:${log.seq}:${news.person}:${room}`, type: 'tell_room', room, message };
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
