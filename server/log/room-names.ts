import { HELD_NAMES, held, type Names, type PersonId, unheld } from '../../shared/room/people.js';
import type { Seal } from '../../shared/room/referee.js';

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
