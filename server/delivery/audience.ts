import { setTimeout as sleep } from 'node:timers/promises';
import type { Joined, Messages, Presence } from '../../shared/protocol/messages.js';
import type { CheckedRequest } from '../../shared/protocol/requests.js';
import type { PersonId } from '../../shared/room/people.js';
import type { Seal } from '../../shared/room/referee.js';
import type { RoomState } from '../../shared/room/state.js';
import { VERSION } from '../../shared/version.js';
import type { RoomLog } from '../log/room-log.js';
import { reportFailure, type Services } from '../services.js';
import type { Report } from '../store/store.js';
import { Attendance } from './attendance.js';
import type { Connection } from './feed.js';
import { Feed, type Subscriber } from './feed.js';
import { encodeEvent, type WithJsonText } from './frames.js';
import { type FindLog, Wall } from './wall.js';

/** Watchers are sent events at most this often. Fewer and fuller messages leave a fast room's time to its players. */
const REST_MS = 50;
/** For a move to reach a player on another server, which may share its cores with this one and the database. */
const HEAD_START_MS = 2;
/** Between two messages of a room with a wall, so that nobody is sent more than four in any second. */
const WALL_REST_MS = 300;

/** So few are told at once, since a sweep would cost more than they do. */
const FEW_WATCHERS = 3;
/** What a room may send in a second for its count of watchers, and as much again for each kind of reaction. */
export const SIDE_DELIVERIES_A_SECOND = 1000;

/** The connections that have joined one room, and the order in which they are told. */
export class Audience {
  readonly attendance: Attendance;
  private readonly subscribers = new Map<string, Subscriber>();
  /** The host's and the players', kept apart so that telling them takes no longer before a crowd. */
  private readonly favoured = new Map<string, Subscriber>();
  private members: PersonId[];
  private readonly feed: Feed;
  /** The last event that everybody has been sent. */
  private delivered: number;
  private sweeping = false;
  /** By `performance.now()`, when the watchers may next be sent events. */
  private restUntil = 0;
  private announced = '';
  private announcedToMembers = '';
  private presenceAllowance = 0;
  private readonly wall: Wall | undefined;
  private isShowingWall = false;

  constructor(
    private readonly room: string,
    private readonly log: RoomLog,
    private readonly services: Services,
    findLog: FindLog,
  ) {
    this.wall = log.game.wall && new Wall(log, findLog);
    this.feed = new Feed(room, log);
    this.members = log.members;
    this.delivered = log.seq;
    this.attendance = new Attendance(room, log.state.parent ?? (log.game.effects ? room : null), services);
  }

  get size(): number {
    return this.subscribers.size;
  }

  /** The caller must send the answer before the event loop turns, or an event could overtake it. */
  join(
    connection: Connection,
    { since, at, folds, version }: CheckedRequest<'room:join'>,
  ): WithJsonText<Joined> {
    const { log } = this;
    const { id, person } = connection;
    const needsState = folds !== undefined && !(version === VERSION && folds.includes(log.game.name));
    const subscriber = this.feed.subscribe(connection, needsState);
    if (!this.subscribers.has(id)) this.attendance.count(connection, 1);
    if (person && log.members.includes(person)) this.attendance.hear(person);
    this.subscribers.set(id, subscriber);
    this.favourIfDue(subscriber);
    // The newcomer's count may differ from the one last announced, even if the next matches it.
    this.announced = '';
    void this.showWall();
    // After a backup is restored, the same number can stand for another event.
    const isSameHistory = since !== undefined && (at === undefined || at === log.timeOf(since));
    const events = isSameHistory ? log.eventsSince(since) : null;
    const canUnpack = !events && folds !== undefined && !needsState;
    const snapshot =
      canUnpack && log.game.pack
        ? ({ ...log.state, play: log.game.pack(log.state.play) } as RoomState)
        : log.state;
    return {
      room: this.room,
      seq: log.seq,
      you: person,
      now: this.services.clock.now(),
      version: VERSION,
      names: log.names,
      presence: this.presence(),
      sealed: log.sealedFor(subscriber.audiences),
      ...(needsState && { folded: log.folded }),
      ...(this.wall && { boards: this.wall.boards }),
      ...(events ? { events } : { snapshot, ...(since !== undefined && { reset: true }) }),
    };
  }

  leave(connection: Connection): void {
    const { id, person } = connection;
    if (!this.subscribers.delete(id)) return;
    this.favoured.delete(id);
    this.attendance.count(connection, -1);
    if (person && this.log.members.includes(person)) this.attendance.see(person);
  }

  /** The slowest of a member's connections here, if they have any. */
  roundTripOf(member: PersonId): number | undefined {
    const theirs = [...this.favoured.values()].filter(({ person }) => person === member);
    return theirs.length > 0 ? Math.max(...theirs.map(({ transport }) => transport.roundTripMs)) : undefined;
  }

  presence(): Presence {
    return this.attendance.presence(this.log.members);
  }

  report(): Report {
    return this.attendance.report(this.log.members);
  }

  /** Call each second. */
  announcePresence(): void {
    this.attendance.noteConnected(this.log.members);
    if (this.size === 0) return;
    const presence = this.presence();
    const text = JSON.stringify(presence);
    this.presenceAllowance += SIDE_DELIVERIES_A_SECOND;
    if (text === this.announced && text === this.announcedToMembers) return;
    // A large room's watchers hear less often. A player must know at once that the opponent has gone.
    if (this.presenceAllowance < this.size && !this.isShowingWall) {
      const message = encodeEvent('room:presence', { room: this.room, ...presence });
      if (text !== this.announcedToMembers)
        for (const subscriber of this.favoured.values()) {
          this.feed.sendNotices(subscriber);
          subscriber.transport.send(message);
        }
    } else {
      this.broadcast('room:presence', { room: this.room, ...presence });
      this.presenceAllowance = 0;
      this.announced = text;
    }
    this.announcedToMembers = text;
  }

  broadcast<Name extends keyof Messages>(name: Name, message: Messages[Name]): void {
    if (this.size === 0 || (this.isShowingWall && this.wall?.hold(name, message))) return;
    this.feed.addNotice(name, message);
    for (const subscriber of this.favoured.values()) this.feed.sendNotices(subscriber);
    if (this.hasWatchers) void this.sweep();
  }

  /** Tells of a commit: the host and the players at once, its sender last of them, and then the watchers. */
  publish(seals: Seal[], names: Record<PersonId, string | null>, sender?: PersonId): void {
    void this.showWall();
    if (Object.keys(names).length > 0) this.broadcast('room:names', { room: this.room, names });
    this.noteMembers();
    if (this.isShowingWall) this.publishToSender(seals, names, sender);
    else this.publishToAll(seals, sender);
  }

  private publishToAll(seals: Seal[], sender?: PersonId): void {
    for (const subscriber of this.favoured.values()) {
      this.feed.sendNotices(subscriber);
      this.feed.sendSealed(subscriber, seals);
      if (subscriber.person !== sender) this.feed.sendEvents(subscriber);
    }
    for (const subscriber of this.favoured.values()) this.feed.sendEvents(subscriber, 'sendWithAnswer');
    const watchers = this.size - this.favoured.size;
    if (watchers > FEW_WATCHERS || (watchers > 0 && (this.sweeping || performance.now() < this.restUntil))) {
      void this.sweep();
      return;
    }
    for (const subscriber of this.subscribers.values()) this.bringUpToDate(subscriber);
    this.finishDelivery(this.log);
  }

  /** Everybody else hears with the wall. */
  private publishToSender(seals: Seal[], names: Record<PersonId, string | null>, sender?: PersonId): void {
    for (const subscriber of this.favoured.values()) {
      this.feed.sendSealed(subscriber, seals);
      if (subscriber.person === sender) this.feed.sendEvents(subscriber, 'sendWithAnswer', { names });
    }
  }

  /** Takes over from `sweep` for as long as there are boards, and somebody to see them. */
  private async showWall(): Promise<void> {
    const { wall, log, services } = this;
    if (!wall || this.isShowingWall || this.size === 0 || wall.codes.length === 0) return;
    this.isShowingWall = true;
    while (this.size > 0 && !(wall.isIdle && this.delivered === log.seq)) {
      const gathered = await wall
        .gather()
        .catch((error) => reportFailure(error, `the wall of ${this.room}`, services));
      const news = gathered && Object.keys(gathered).length > 0 ? gathered : undefined;
      const { seq, state } = log;
      if (news || seq > this.delivered)
        await services.scheduler.visit(this.subscribers.values(), (subscriber) => {
          this.feed.sendNotices(subscriber);
          this.feed.sendEvents(subscriber, 'send', news);
        });
      this.finishDelivery({ seq, state });
      await sleep(WALL_REST_MS, undefined, { ref: false });
    }
    wall.clear();
    this.isShowingWall = false;
  }

  private noteMembers(): void {
    const { members } = this.log;
    if (members === this.members) return;
    this.members = members;
    for (const subscriber of this.subscribers.values()) this.favourIfDue(subscriber);
  }

  /** One who has just stopped being a member must still be told that their sealed parts are gone. */
  private favourIfDue(subscriber: Subscriber): void {
    const { id, person, audiences } = subscriber;
    if (audiences.length > 0 || (person !== null && this.members.includes(person)))
      this.favoured.set(id, subscriber);
    else this.favoured.delete(id);
  }

  private get hasWatchers(): boolean {
    return this.favoured.size < this.size;
  }

  /** Brings the watchers up to date, a slice at a time. */
  private async sweep(): Promise<void> {
    if (this.sweeping) return;
    this.sweeping = true;
    for (let leastMs = this.services.store.peers ? HEAD_START_MS : 0; ; leastMs = 0) {
      const waitMs = Math.max(leastMs, this.restUntil - performance.now());
      if (waitMs > 0 && this.log.seq > this.delivered) await sleep(waitMs);
      const { seq, state } = this.log;
      const { noticeCount } = this.feed;
      await this.services.scheduler.visit(this.subscribers.values(), this.bringUpToDate);
      this.finishDelivery({ seq, state });
      if (seq === this.log.seq && noticeCount === this.feed.noticeCount) break;
    }
    this.sweeping = false;
  }

  private finishDelivery({ seq, state }: Pick<RoomLog, 'seq' | 'state'>): void {
    if (seq === this.delivered) return;
    this.delivered = seq;
    this.restUntil = performance.now() + REST_MS;
    this.feed.forgetEncodings();
    const { metrics, clock } = this.services;
    if (this.size > 0) metrics?.deliverySeconds.observe(Math.max(0, clock.now() - state.at) / 1000);
  }

  private readonly bringUpToDate = (subscriber: Subscriber): void => {
    this.feed.sendNotices(subscriber);
    this.feed.sendEvents(subscriber);
  };
}
