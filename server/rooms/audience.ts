import type { Joined, Messages, Presence } from '../../shared/protocol/messages.js';
import type { PersonId } from '../../shared/room/people.js';
import type { Seal } from '../../shared/room/referee.js';
import { membersOf } from '../../shared/room/state.js';
import type { Services } from '../services.js';
import type { Report } from '../store/store.js';
import { Attendance } from './attendance.js';
import type { RoomLog } from './room-log.js';
import type { Listener } from './wire.js';

/** How many watchers are written to before the event loop gets a turn. */
const SLICE = 100;

interface Subscription extends Listener {
  /** The last event that this connection has been sent. */
  seq: number;
  audiences: string[];
}

/** The connections that have joined one room, and what each has been told. */
export class Audience {
  readonly attendance: Attendance;
  private readonly subscriptions = new Map<string, Subscription>();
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
    this.subscriptions.set(id, { id, person, seq: log.seq, audiences });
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
    this.services.wire.send([...this.subscriptions.values()], name, message);
  }

  /** Tells of a commit: the host and the players at once, then the watchers a slice at a time. */
  publish(seals: Seal[], names: Record<PersonId, string | null>): void {
    if (Object.keys(names).length > 0) this.broadcast('room:names', { room: this.room, names });
    const members = new Set<PersonId | null>(membersOf(this.log.state));
    const first: Subscription[] = [];
    for (const subscription of this.subscriptions.values()) {
      const isMember = members.has(subscription.person);
      if (isMember) first.push(subscription);
      if (isMember || subscription.audiences.length > 0) this.sendSealed(subscription, seals);
    }
    this.sendEvents(first);
    if (first.length < this.size) void this.sweep();
    else if (first.length > 0) this.noteDelivery(this.log.state.at);
  }

  private async sweep(): Promise<void> {
    if (this.sweeping) return;
    this.sweeping = true;
    for (let reached = -1; reached < this.log.seq; ) {
      reached = this.log.seq;
      const { at } = this.log.state;
      const everyone = [...this.subscriptions.values()];
      for (let start = 0; start < everyone.length; start += SLICE) {
        await new Promise(setImmediate);
        // One who has left or joined afresh meanwhile has another subscription, or none.
        this.sendEvents(
          everyone.slice(start, start + SLICE).filter((each) => this.subscriptions.get(each.id) === each),
        );
      }
      this.noteDelivery(at);
    }
    this.sweeping = false;
  }

  private noteDelivery(eventAt: number): void {
    const { metrics, clock } = this.services;
    metrics.deliverySeconds.observe(Math.max(0, clock.now() - eventAt) / 1000);
  }

  /** Each gets all that it lacks in one message. */
  private sendEvents(subscriptions: Subscription[]): void {
    const { seq } = this.log;
    const bySeq = new Map<number, Subscription[]>();
    for (const subscription of subscriptions) {
      if (subscription.seq === seq) continue;
      const group = bySeq.get(subscription.seq) ?? [];
      bySeq.set(subscription.seq, group);
      group.push(subscription);
      subscription.seq = seq;
    }
    for (const [since, group] of bySeq) {
      const events = this.log.eventsSince(since);
      if (events) this.services.wire.send(group, 'room:events', { room: this.room, seq, events });
      else for (const listener of group) this.services.wire.drop(listener);
    }
  }

  private sendSealed(subscription: Subscription, seals: Seal[]): void {
    const audiences = this.log.audiencesOf(subscription.person);
    const reset = audiences.join() !== subscription.audiences.join();
    subscription.audiences = audiences;
    const sealed = reset ? this.log.sealedFor(audiences) : this.log.sealedFor(audiences, seals);
    if (reset || Object.keys(sealed).length > 0)
      this.services.wire.send([subscription], 'room:sealed', { room: this.room, sealed, reset });
  }
}
