import type { PersonId } from '../../shared/room/people.js';
import {
  type Interest,
  type News,
  type Outage,
  type Peers,
  REPORT_MS,
  type Report,
  SILENCE_MS,
} from '../store/store.js';
import type { StoreClock } from './store-clock.js';

/** The most time that a server's failure gives back to a player who doesn't return. */
const RETURN_MS = 45_000;
const NOBODY: readonly Report[] = [];

/** Who is on the other servers in each room that this one has open, and which servers have failed. */
export class RemotePresence {
  /** Each lasts from a server's last report until its players have had time to return. */
  failures: (Outage & { server: string })[] = [];
  /** Every other server has either reported since this time, or is among the failures. */
  accountedUntil = Number.POSITIVE_INFINITY;
  private readonly reports = new Map<string, Report[]>();
  private heardAt = 0;

  constructor(
    private readonly peers: Peers | undefined,
    private readonly clock: StoreClock,
  ) {}

  /** Null when it isn't known. */
  reportsOn(room: string): readonly Report[] | null {
    if (!this.peers) return NOBODY;
    return this.clock.now() - this.heardAt > SILENCE_MS ? null : (this.reports.get(room) ?? NOBODY);
  }

  /** Call when a room has been loaded. Gives how long its log is now, or null if it is gone. */
  async follow(room: string, family: string | null): Promise<number | null | undefined> {
    const news = await this.peers?.follow(room, family);
    if (news) this.note(family ? [room, family] : [room], news);
    return news?.length;
  }

  async exchange(own: Interest): Promise<void> {
    if (!this.peers) return;
    const askedAt = this.clock.now();
    // This server may have been frozen itself.
    if (this.heardAt > 0 && askedAt - this.heardAt > SILENCE_MS)
      this.noteFailure('', this.heardAt + REPORT_MS);
    // What is heard meanwhile of a newly loaded room must stay.
    const outdated = [...this.reports.keys()];
    const news = await this.peers.exchange(own);
    this.note(outdated, news);
    this.accountedUntil = Number.POSITIVE_INFINITY;
    for (const { id, silentMs } of news.servers)
      if (silentMs > SILENCE_MS) this.noteFailure(id, askedAt - silentMs);
      else this.accountedUntil = Math.min(this.accountedUntil, askedAt - silentMs);
    this.failures = this.failures.filter(({ to }) => to > askedAt - RETURN_MS);
    this.heardAt = askedAt;
  }

  private note(outdated: string[], { servers, reports }: News): void {
    const alive = new Set(servers.flatMap(({ id, silentMs }) => (silentMs > SILENCE_MS ? [] : id)));
    for (const room of [...outdated, ...reports.map((each) => each.room)]) this.reports.delete(room);
    for (const { room, server, report } of reports)
      if (alive.has(server)) this.reports.set(room, [...(this.reports.get(room) ?? []), report]);
  }

  private noteFailure(server: string, from: number): void {
    const isKnown = this.failures.some((each) => each.server === server && from < each.from + SILENCE_MS);
    if (!isKnown) this.failures.push({ server, from: Math.round(from), to: Math.round(from) + RETURN_MS });
  }
}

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
