import type { Presence } from '../../shared/protocol/messages.js';
import type { PersonId } from '../../shared/room/people.js';
import type { Services } from '../services.js';
import type { Outage, Report } from '../store/store.js';

/** Somebody who was last seen this long before a failure had left already, and wasn't cut off by it. */
const LEFT_EARLIER_MS = 3000;

/** Who is in a room. A person with several tabs or devices counts once. */
export class Attendance {
  private readonly connections = new Map<PersonId, number>();
  private readonly lastSeen = new Map<PersonId, number>();
  /** When each member last joined or sent a command through this server. */
  private readonly lastHeard = new Map<PersonId, number>();
  private tokenless = 0;
  /** Nobody counts as away for longer than the room has been in memory, so a restart forfeits no game. */
  private readonly openedAt: number;

  constructor(
    private readonly room: string,
    /** Null for a room that neither makes rooms nor was made by one. */
    readonly family: string | null,
    private readonly services: Pick<Services, 'clock' | 'remotePresence' | 'familyPresence'>,
  ) {
    this.openedAt = services.clock.now();
  }

  /** Call when a connection joins, and again when it leaves. A display is nobody, but it does watch. */
  count({ person, isDisplay }: { person: PersonId | null; isDisplay?: boolean }, change: 1 | -1): void {
    if (this.family) this.services.familyPresence.count(this.family, person, change);
    const connections = person ? (this.connections.get(person) ?? 0) + change : 0;
    if (!person) this.tokenless += isDisplay ? 0 : change;
    else if (connections > 0) this.connections.set(person, connections);
    else this.connections.delete(person);
  }

  see(member: PersonId): void {
    this.lastSeen.set(member, this.services.clock.now());
  }

  hear(member: PersonId): void {
    this.see(member);
    this.lastHeard.set(member, this.services.clock.now());
  }

  isConnectedHere(person: PersonId): boolean {
    return (
      this.connections.has(person) ||
      (this.family !== null && this.services.familyPresence.has(this.family, person))
    );
  }

  /** Whether anybody at all follows this room or another of its family, on any server. */
  get isFollowed(): boolean {
    const { familyPresence, remotePresence } = this.services;
    if (remotePresence.reportsOn(this.family ?? this.room)?.length) return true;
    return this.family !== null && familyPresence.hasAnybody(this.family);
  }

  /** Moved on by any outage or failed server since, in which they could not have come back. */
  awaySince(person: PersonId): number | null {
    const { clock, remotePresence } = this.services;
    // Without news of the other servers, nobody can be said to be away.
    if (this.isConnectedHere(person) || (this.isConnectedElsewhere(person) ?? true)) return null;
    const since = this.lastSeen.get(person) ?? this.openedAt;
    const cutOffUntil = remotePresence.failures.map((failure) => this.cutOffUntil(person, failure) ?? 0);
    return Math.max(since + clock.lostSince(since), ...cutOffUntil);
  }

  /** Until when a failure kept this member out, or may yet keep them out. Null if it didn't touch them. */
  cutOffUntil(member: PersonId, { from, to }: Outage): number | null {
    if ((this.lastSeen.get(member) ?? this.openedAt) < from - LEFT_EARLIER_MS) return null;
    const heardAt = this.lastHeard.get(member) ?? 0;
    if (heardAt > from) return Math.min(heardAt, to);
    return this.isConnectedHere(member) || this.isConnectedElsewhere(member) ? null : to;
  }

  hasCome(member: PersonId): boolean {
    return this.lastSeen.has(member) || this.awaySince(member) === null;
  }

  /** Who is on this server. */
  report(members: PersonId[]): Report {
    const here = members.filter((member) => this.connections.has(member));
    return { watchers: this.tokenless + this.connections.size - here.length, members: here };
  }

  /** Call often: nothing tells this room when a member leaves another server, or another room of the family. */
  noteConnected(members: PersonId[]): void {
    for (const member of members)
      if (this.isConnectedHere(member) || this.isConnectedElsewhere(member)) this.see(member);
  }

  presence(members: PersonId[]): Presence {
    const away: Presence['away'] = {};
    for (const member of members) {
      const since = this.awaySince(member);
      if (since !== null) away[member] = since;
    }
    const reports = [this.report(members), ...(this.services.remotePresence.reportsOn(this.room) ?? [])];
    return { watchers: reports.reduce((sum, { watchers }) => sum + watchers, 0), away };
  }

  /** Undefined when it isn't known. */
  private isConnectedElsewhere(person: PersonId): boolean | undefined {
    const reports = this.services.remotePresence.reportsOn(this.family ?? this.room);
    return reports?.some(({ members }) => members.includes(person));
  }
}
