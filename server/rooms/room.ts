import type { Logger } from 'pino';
import { REFEREES } from '../../shared/games/referees.js';
import { type Answer, refuse } from '../../shared/protocol/answers.js';
import { deadlineOf, decide, delayFor } from '../../shared/room/decide.js';
import type { Names, PersonId } from '../../shared/room/people.js';
import { accept, type Change, type Context, type Decision } from '../../shared/room/referee.js';
import { membersOf, type RoomState, type UntimedEvent } from '../../shared/room/state.js';
import { digest, type Sender } from '../identity.js';
import { type Entry, receiptOf, type Store, type StoredRoom } from '../store/store.js';
import type { ThinkingPool } from '../threads/thinking-pool.js';
import { Audience } from './audience.js';
import { entriesOf, indexOf, RoomLog, stateAfter } from './room-log.js';
import type { StoreClock } from './store-clock.js';
import type { Wire } from './wire.js';

const RETRY_MS = 500;
/** A longer wait would overflow setTimeout. */
const MAX_WAIT_MS = 60 * 60_000;
const DELETED = refuse('not_found', 'This room has been deleted.');

export interface RoomServices {
  store: Store;
  clock: StoreClock;
  wire: Wire;
  thinkers: ThinkingPool;
  logger: Logger;
}

type NameChanges = Record<PersonId, string | null>;

/** One room in memory: it takes one change at a time, commits it, and only then tells anybody. */
export class Room {
  readonly log: RoomLog;
  readonly audience: Audience;
  private queue: Promise<unknown> = Promise.resolve();
  /** Set when the store may hold events that this copy lacks. */
  private maybeBehind = false;
  private timer: NodeJS.Timeout | undefined;
  private waking = false;
  private closed = false;
  private deleted = false;

  constructor(
    readonly code: string,
    stored: StoredRoom,
    private readonly services: RoomServices,
  ) {
    this.log = new RoomLog(stored);
    this.audience = new Audience(code, this.log, services.wire, services.clock);
    this.arm();
  }

  command(sender: Sender, command: { id: string; type: string }): Promise<Answer<{ seq: number }>> {
    const receipt = receiptOf(sender.person, command.id);
    return this.inTurn(async () => {
      for (;;) {
        const context = await this.prepare();
        if (!context) return DELETED;
        const earlier = this.log.seqOfReceipt(receipt);
        if (earlier !== undefined) return { ok: true, seq: earlier };
        const decision = decide(this.log.state, command, sender.person, context);
        if (!decision.ok) return decision;
        if (await this.commit(decision, context.now, { sender, receipt }))
          return { ok: true, seq: this.log.seq };
      }
    });
  }

  /** Erases the room, if `person` is its host. */
  delete(person: PersonId): Promise<Answer> {
    return this.inTurn(async () => {
      const context = await this.prepare();
      if (!context) return DELETED;
      if (person !== context.host) return refuse('forbidden', 'Only the host can delete the room.');
      await this.write((store) => store.remove(this.code));
      this.markDeleted();
      return { ok: true };
    });
  }

  get isDeleted(): boolean {
    return this.deleted;
  }

  /** Stops the room's timer, and waits for what is in flight. */
  async close(): Promise<void> {
    this.closed = true;
    clearTimeout(this.timer);
    await this.queue;
  }

  private inTurn<Result>(task: () => Promise<Result>): Promise<Result> {
    const result = this.queue.then(task);
    this.queue = result.catch(() => undefined);
    return result;
  }

  /** Brings the room up to date with the store and with any outage. Null if it no longer exists. */
  private async prepare(): Promise<Context | null> {
    const { clock } = this.services;
    for (;;) {
      if (this.maybeBehind && !this.deleted) await this.catchUp();
      // The last wait before the clock is read, so that no outage can come between the two.
      await clock.accountForOutages();
      if (this.deleted) return null;
      const { state, names } = this.log;
      const now = Math.max(clock.now(), state.at);
      const delay = delayFor(state, clock.lostSince(state.at));
      if (!delay)
        return {
          now,
          names,
          host: state.host,
          random: Math.random,
          digest,
          unseal: (key) => this.log.unseal(key),
          awaySince: (person) => this.audience.attendance.awaySince(person),
        };
      await this.commit(accept(delay), now);
    }
  }

  /** False if another writer got there first, and the change must be decided again. */
  private async commit(
    change: Change<UntimedEvent>,
    at: number,
    by?: { sender: Sender; receipt: string },
  ): Promise<boolean> {
    const entries = entriesOf(change.events, at, by?.receipt);
    const state = stateAfter(this.log.state, entries);
    const member = by && membersOf(state).includes(by.sender.person) ? by.sender : null;
    const names = {
      ...(member?.name && !this.log.names[member.person] && { [member.person]: member.name }),
      ...change.names,
    };
    const append = { code: this.code, after: this.log.seq, entries, names, index: indexOf(state) };
    if (!(await this.write((store) => store.append(append)))) return false;
    this.maybeBehind = false;
    if (member) this.audience.attendance.see(member.person, at);
    this.publish(entries, state, names);
    return true;
  }

  /** Until the store says yes, assumes the worst: a failed call may still have been written. */
  private async write<Result>(call: (store: Store) => Promise<Result>): Promise<Result> {
    this.maybeBehind = true;
    try {
      return await call(this.services.store);
    } catch (error) {
      this.arm(RETRY_MS);
      throw error;
    }
  }

  private async catchUp(): Promise<void> {
    const stored = await this.services.store.read(this.code, this.log.seq);
    if (stored)
      this.publish(
        stored.entries,
        stateAfter(this.log.state, stored.entries),
        changesTo(this.log.names, stored.names),
      );
    else this.markDeleted();
    this.maybeBehind = false;
  }

  private publish(entries: Entry[], state: RoomState, names: NameChanges): void {
    this.log.extend(entries, state);
    for (const [person, name] of Object.entries(names)) {
      if (name === null) delete this.log.names[person];
      else this.log.names[person] = name;
    }
    this.audience.publish(
      entries.flatMap(({ seal }) => seal ?? []),
      names,
    );
    this.arm();
  }

  private markDeleted(): void {
    this.deleted = true;
    clearTimeout(this.timer);
    this.audience.broadcast('room:deleted', { room: this.code });
  }

  /** Sets the timer for the room's deadline, or for a retry. */
  private arm(retryMs?: number): void {
    clearTimeout(this.timer);
    if (this.closed || this.deleted) return;
    const { clock } = this.services;
    const { state } = this.log;
    const deadline = delayFor(state, clock.lostSince(state.at)) ? 0 : deadlineOf(state);
    const waitMs = retryMs ?? (deadline === null ? null : Math.max(0, deadline - clock.now()));
    if (waitMs !== null) this.timer = setTimeout(() => void this.wake(), Math.min(waitMs, MAX_WAIT_MS));
  }

  private async wake(): Promise<void> {
    if (this.waking) return;
    this.waking = true;
    try {
      const decideDeadline = await this.think();
      await this.inTurn(async () => {
        const context = this.closed ? null : await this.prepare();
        if (!context || (deadlineOf(this.log.state) ?? Number.POSITIVE_INFINITY) > context.now) return;
        const decision = decideDeadline(context);
        if (decision.ok) await this.commit(decision, context.now);
      });
      this.arm(this.maybeBehind ? 0 : undefined);
    } catch (error) {
      if (!this.closed && this.services.clock.isHealthy)
        this.services.logger.error(
          { err: error, room: this.code },
          'A deadline failed, and will be tried again',
        );
      this.arm(RETRY_MS);
    } finally {
      this.waking = false;
    }
  }

  /** Thinks outside the room's queue, so that commands go on meanwhile. A thought they outdate is dropped. */
  private async think(): Promise<(context: Context) => Decision<UntimedEvent>> {
    const { game, host } = this.log.state;
    const referee = REFEREES[game];
    const ask = (): unknown => referee.thinking?.question(this.log.state.play) ?? null;
    const question = ask();
    const thought = question === null ? undefined : await this.services.thinkers.think(host, game, question);
    return (context) =>
      JSON.stringify(ask()) === JSON.stringify(question)
        ? accept(...referee.onDeadline(this.log.state.play, context, thought))
        : refuse('stale', 'The position has changed.');
  }
}

function changesTo(before: Names, after: Names): NameChanges {
  const people = Object.keys({ ...before, ...after }).filter((person) => before[person] !== after[person]);
  return Object.fromEntries(people.map((person) => [person, after[person] ?? null]));
}
