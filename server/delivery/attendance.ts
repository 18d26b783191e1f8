import type { Presence } from '../../shared/protocol/messages.js';
import type { PersonId } from '../../shared/room/people.js';
import type { Report } from '../cluster/peers.js';
import type { StoreClock } from '../cluster/store-clock.js';

/** Who is in a room. A person with several tabs or devices counts once. */
export class Attendance {
  private readonly connections = new Map<PersonId, number>();
  private readonly lastSeen = new Map<PersonId, number>();
  private tokenless = 0;
  /** Nobody counts as away for longer than the room has been in memory, so a restart forfeits no game. */
  private readonly openedAt: number;

  constructor(
    private readonly clock: StoreClock,
    /** The other servers' reports on this room, or null while they aren't known. */
    private readonly reports: () => readonly Report[] | null,
  ) {
    this.openedAt = clock.now();
  }

  arrive(person: PersonId | null): void {
    if (person) this.connections.set(person, (this.connections.get(person) ?? 0) + 1);
    else this.tokenless += 1;
  }

  depart(person: PersonId | null): void {
    const left = person ? (this.connections.get(person) ?? 1) - 1 : 0;
    if (!person) this.tokenless -= 1;
    else if (left > 0) this.connections.set(person, left);
    else this.connections.delete(person);
  }

  /** Also for a member who commands without joining. */
  see(member: PersonId, now: number): void {
    this.lastSeen.set(member, now);
  }

  /** Moved on by any outage since, in which they could not have come back. */
  awaySince(person: PersonId): number | null {
    // Without news of the other servers, nobody can be said to be away.
    if (
      this.connections.has(person) ||
      (this.reports()?.some(({ members }) => members.includes(person)) ?? true)
    )
      return null;
    const since = this.lastSeen.get(person) ?? this.openedAt;
    return since + this.clock.lostSince(since);
  }

  hasCome(member: PersonId): boolean {
    return this.lastSeen.has(member) || this.awaySince(member) === null;
  }

  /** Who is on this server. */
  report(members: PersonId[]): Report {
    const here = members.filter((member) => this.connections.has(member));
    return { watchers: this.tokenless + this.connections.size - here.length, members: here };
  }

  /** Call often: a member who leaves another server was last seen when they were last reported. */
  noteReports(): void {
    for (const { members } of this.reports() ?? [])
      for (const member of members) this.see(member, this.clock.now());
  }

  presence(members: PersonId[]): Presence {
    const away: Presence['away'] = {};
    for (const member of members) {
      const since = this.awaySince(member);
      if (since !== null) away[member] = since;
    }
    const reports = [this.report(members), ...(this.reports() ?? [])];
    return { watchers: reports.reduce((sum, { watchers }) => sum + watchers, 0), away };
  }
}
