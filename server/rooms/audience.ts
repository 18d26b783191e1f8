import { setTimeout as sleep } from 'node:timers/promises';
import type { Joined, Messages, Presence } from '../../shared/protocol/messages.js';
import type { PersonId } from '../../shared/room/people.js';
import type { Seal } from '../../shared/room/referee.js';
import { membersOf } from '../../shared/room/state.js';
import type { Services } from '../services.js';
import type { Report } from '../store/store.js';
import { Attendance } from './attendance.js';
import type { RoomLog } from './room-log.js';
import type { Delivery, Listener } from './wire.js';

/** How many watchers are written to before the event loop gets a turn. */
const SLICE = 16;
/** The longest that watchers wait between two sweeps, in a room that moves faster than they can be told. */
const LONGEST_REST_MS = 50;

interface Subscription extends Listener {
  /** The last event that this connection has been sent. */
  seq: number;
  audiences: string[];
}

/** The connections that have joined one room, and what each has been told. */
export class Audience {
  readonly attendance: Attendance;
  private readonly subscriptions = new Map<string, Subscription>();
  /** The host's and the players', kept apart so that telling them takes no longer before a crowd. */
  private readonly favoured = new Map<string, Subscription>();
  private members: PersonId[] = [];
  /** The latest events, encoded for each point that somebody has reached. */
  private encoded = { seq: 0, since: new Map<number, Delivery>() };
  private sweeping = false;
  private announced = '';

  constructor(
    private readonly room: string,
    private readonly log: RoomLog,
    private readonly services: Services,
  ) {
    this.attendance = new Attendance(services.clock, () => services.elsewhere.reportsOn(room));
  }

  get size(): number {
    return this.subscriptions.size;
  }

  /** The caller must send the answer before the event loop turns, or an event could overtake it. */
  join({ id, person }: Listener, since: number | undefined): Joined {
    const { log } = this;
    if (!this.subscriptions.has(id)) this.attendance.arrive(person);
    const audiences = log.audiencesOf(person);
    const subscription = { id, person, seq: log.seq, audiences };
    this.subscriptions.set(id, subscription);
    this.favourIfDue(subscription);
    // The newcomer's count may differ from the one last announced, even if the next matches it.
    this.announced = '';
    const events = since === undefined ? null : log.eventsSince(since);
    return {
      room: this.room,
      seq: log.seq,
      you: person,
      now: this.services.clock.now(),
      names: log.names,
      presence: this.presence(),
      sealed: log.sealedFor(audiences),
      ...(events ? { events } : { snapshot: log.state, ...(since !== undefined && { reset: true }) }),
    };
  }

  leave({ id, person }: Listener): void {
    if (!this.subscriptions.delete(id)) return;
    this.favoured.delete(id);
    this.attendance.depart(person);
    if (person && membersOf(this.log.state).includes(person))
      this.attendance.see(person, this.services.clock.now());
  }

  presence(): Presence {
    return this.attendance.presence(membersOf(this.log.state));
  }

  report(): Report {
    return this.attendance.report(membersOf(this.log.state));
  }

  announcePresence(): void {
    this.attendance.noteReports();
    if (this.size === 0) return;
    const presence = this.presence();
    const text = JSON.stringify(presence);
    if (text !== this.announced) this.broadcast('room:presence', { room: this.room, ...presence });
    this.announced = text;
  }

  broadcast<Name extends keyof Messages>(name: Name, message: Messages[Name]): void {
    if (this.size > 0) this.subscriptions.forEach(this.services.wire.prepare(name, message));
  }

  /** Tells of a commit: the host and the players at once, its sender last of them, and then the watchers. */
  publish(seals: Seal[], names: Record<PersonId, string | null>, sender?: PersonId): void {
    if (Object.keys(names).length > 0) this.broadcast('room:names', { room: this.room, names });
    this.noteMembers();
    for (const subscription of this.favoured.values()) this.sendSealed(subscription, seals);
    for (const subscription of this.favoured.values())
      if (subscription.person !== sender) this.sendEvents(subscription);
    for (const subscription of this.favoured.values()) this.sendEvents(subscription);
    if (this.favoured.size < this.size) void this.sweep();
    else if (this.size > 0) this.finishDelivery(this.log.state.at);
  }

  private noteMembers(): void {
    const members = membersOf(this.log.state);
    if (
      members.length === this.members.length &&
      members.every((member, index) => member === this.members[index])
    )
      return;
    this.members = members;
    for (const subscription of this.subscriptions.values()) this.favourIfDue(subscription);
  }

  /** One who has just stopped being a member must still be told that their sealed parts are gone. */
  private favourIfDue(subscription: Subscription): void {
    const { id, person, audiences } = subscription;
    if (audiences.length > 0 || (person !== null && this.members.includes(person)))
      this.favoured.set(id, subscription);
    else this.favoured.delete(id);
  }

  /** Brings the watchers up to date, a slice at a time. */
  private async sweep(): Promise<void> {
    if (this.sweeping) return;
    this.sweeping = true;
    for (let reached = -1; reached < this.log.seq; ) {
      reached = this.log.seq;
      const { at } = this.log.state;
      const startedAt = performance.now();
      let count = 0;
      await new Promise(setImmediate);
      // The map is read as it changes, so one who leaves or joins afresh meanwhile gets nothing stale.
      for (const subscription of this.subscriptions.values()) {
        this.sendEvents(subscription);
        if (++count % SLICE === 0) await new Promise(setImmediate);
      }
      this.finishDelivery(at);
      // Fewer and fuller messages leave the time to the players.
      if (reached < this.log.seq) await sleep(Math.min(LONGEST_REST_MS, 2 * (performance.now() - startedAt)));
    }
    this.sweeping = false;
  }

  private finishDelivery(eventAt: number): void {
    this.encoded.since.clear();
    const { metrics, clock } = this.services;
    metrics.deliverySeconds.observe(Math.max(0, clock.now() - eventAt) / 1000);
  }

  /** All that it lacks, in one message. */
  private sendEvents(subscription: Subscription): void {
    const since = subscription.seq;
    if (since === this.log.seq) return;
    subscription.seq = this.log.seq;
    this.deliveryOfEvents(since)(subscription);
  }

  private deliveryOfEvents(since: number): Delivery {
    const { seq } = this.log;
    if (this.encoded.seq !== seq) this.encoded = { seq, since: new Map() };
    const known = this.encoded.since.get(since);
    if (known) return known;
    const { wire } = this.services;
    const events = this.log.eventsSince(since);
    const delivery = events ? wire.prepare('room:events', { room: this.room, seq, events }) : wire.drop;
    this.encoded.since.set(since, delivery);
    return delivery;
  }

  private sendSealed(subscription: Subscription, seals: Seal[]): void {
    const audiences = this.log.audiencesOf(subscription.person);
    const reset = audiences.join() !== subscription.audiences.join();
    subscription.audiences = audiences;
    const sealed = reset ? this.log.sealedFor(audiences) : this.log.sealedFor(audiences, seals);
    if (reset || Object.keys(sealed).length > 0)
      this.services.wire.prepare('room:sealed', { room: this.room, sealed, reset })(subscription);
  }
}
