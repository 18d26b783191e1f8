import type { PersonId } from '../../shared/room/people.js';

/**
 * Who is connected, on this server, anywhere in each family: a room and the rooms that it made, such as a tournament
 * and its games. A family has the code of the room that made the others.
 */
export class FamilyPresence {
  /** Connections by person. Null counts those without a token. */
  private readonly families = new Map<string, Map<PersonId | null, number>>();

  count(family: string, person: PersonId | null, change: 1 | -1): void {
    const people = this.families.get(family) ?? new Map<PersonId | null, number>();
    const connections = (people.get(person) ?? 0) + change;
    if (connections > 0) people.set(person, connections);
    else people.delete(person);
    if (people.size > 0) this.families.set(family, people);
    else this.families.delete(family);
  }

  has(family: string, person: PersonId): boolean {
    return this.families.get(family)?.has(person) ?? false;
  }

  hasAnybody(family: string): boolean {
    return this.families.has(family);
  }

  *all(): Generator<[family: string, people: PersonId[]]> {
    for (const [family, people] of this.families)
      yield [family, [...people.keys()].filter((person) => person !== null)];
  }
}
