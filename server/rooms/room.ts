import { setTimeout as sleep } from 'node:timers/promises';
import type { Answer, Refusal } from '../../shared/protocol/answers.js';
import { refuseFor } from '../../shared/protocol/refusals.js';
import { deadlineOf, delayFor, refuseName } from '../../shared/room/decide.js';
import type { Confirmation } from '../../shared/room/game.js';
import type { PersonId } from '../../shared/room/people.js';
import {
  accept,
  type Change,
  type Consulted,
  type Context,
  changeOf,
  type Draft,
  type Question,
  type Seal,
  sealsIn,
} from '../../shared/room/referee.js';
import type { UntimedEvent } from '../../shared/room/state.js';
import { StoreError } from '../base/errors.js';
import { digest, type Identity } from '../base/identity.js';
import { Audience } from '../delivery/audience.js';
import { newCode } from '../log/creation.js';
import { dryRun } from '../log/dry-run.js';
import type { NameChanges } from '../log/names.js';
import { followPerson, isPersonNews, notePersonNews } from '../log/names.js';
import { type DryRun, entriesOf, type RoomLog } from '../log/room-log.js';
import type { Services } from '../services.js';
import { reportFailure } from '../services.js';
import {
  type Entry,
  idempotencyKeyOf,
  type OwedEffect,
  readSteps,
  type Store,
  senderOf,
  TOLERANCE_MS,
} from '../store/store.js';
import { DeadlineTimer } from './deadline-timer.js';
import { EffectRunner } from './effect-runner.js';
import { refuseIfFull } from './full-log.js';
import { type Arrival, LagCompensation, LEAST_MS } from './lag-compensation.js';
import { LostTime } from './lost-time.js';

const DELETED = refuseFor('not_found', 'room_deleted');
/** How often a room looks again while it doesn't know whether its player's server has failed. */
const DOUBT_MS = 100;
/** A lone server loads each room before its deadline, and counts all of a restart as an outage. */
const LATE_MS = 500;

/** How a room reaches the others. */
export interface Neighbours {
  find(code: string): Promise<Room | null>;
  consult(question: Question): Promise<Consulted>;
  /** Null if this server can't, and it must stay owed. */
  carryOut(effect: OwedEffect, from: Room): Promise<Confirmation | null>;
}

/** One room in memory: it takes one change at a time, commits it, and only then tells anybody. */
export class Room {
  readonly audience: Audience;
  private queue: Promise<unknown> = Promise.resolve();
  /** Set when the store may hold events that this copy lacks. */
  private maybeBehind = false;
  private readonly timer: DeadlineTimer;
  private readonly lag: LagCompensation;
  private readonly lostTime: LostTime;
  /** Most rooms never need one. */
  private effects: EffectRunner | undefined;
  /** A read of the store that is queued and hasn't begun, which all who ask meanwhile can share. */
  private nextRead: Promise<void> | null = null;
  private deleted = false;
  private erasing: Promise<void> | undefined;
  /** It was loaded long after its deadline, so no server can have been able to open it, as when its game wasn't loaded. */
  private wasShut: boolean;

  constructor(
    readonly code: string,
    readonly log: RoomLog,
    private readonly services: Services,
    private readonly neighbours: Neighbours,
  ) {
    this.audience = new Audience(
      code,
      this.log,
      services,
      async (other) => (await neighbours.find(other))?.log,
    );
    this.lostTime = new LostTime(log, this.audience.attendance, services);
    this.lag = new LagCompensation(log, this.audience, services);
    this.timer = new DeadlineTimer(
      code,
      log,
      this.lag,
      this.lostTime,
      this.audience,
      services,
      (decideDeadline) =>
        this.inTurn(async () => {
          const context = await this.prepare();
          const change = context && decideDeadline(context);
          if (change && !(await this.commit(change, context.now))) await this.catchUp();
        }),
    );
    const { clock, store } = services;
    const lateMs =
      clock.now() - clock.lostSince(log.state.at) - (deadlineOf(log.game, log.state) ?? clock.now());
    this.wasShut = lateMs > (store.peers ? 2 * TOLERANCE_MS : LATE_MS);
    this.timer.arm();
    this.startEffects();
  }

  command(
    sender: Identity & { address: string },
    command: { id: string; type: string },
    arrival: Arrival,
  ): Promise<Answer<{ seq: number }>> {
    return this.inTurn(async () => {
      try {
        const answer = await this.answer(sender, command, arrival);
        this.lostTime.noteAnswered(sender.person);
        return answer;
      } catch (error) {
        const arrivedAt = this.services.clock.now() - (performance.now() - arrival.at);
        if (error instanceof StoreError) this.lostTime.noteUnstored(sender.person, arrivedAt);
        throw error;
      }
    });
  }

  /** Takes another room's message, once for each key. Gives the refusal, if it never can. */
  hear(from: string, key: string, message: unknown): Promise<Refusal | null> {
    const idempotencyKey = idempotencyKeyOf(from, key);
    const { game } = this.log;
    return this.inTurn(async () => {
      for (;;) {
        const context = await this.prepare();
        if (!context) return DELETED;
        if (this.log.seqOfKey(idempotencyKey) !== undefined) return null;
        if (isPersonNews(message) && from === this.log.state.parent) {
          const names = (await this.neighbours.find(from))?.log.names ?? {};
          await this.commit(followPerson(this.log, message, names), context.now, { idempotencyKey });
          continue;
        }
        if (!game.hear) return refuseFor('forbidden', 'hears_nothing');
        if (game.consults) await this.consult(message, context);
        const heard = game.hear(this.log.state.play, message, from, context);
        const { events, names } = changeOf(heard) as Change<UntimedEvent>;
        // Even a message that changes nothing must be known again.
        await this.commit(
          { events: events.length > 0 ? events : [{ type: 'heard', from }], names },
          context.now,
          {
            idempotencyKey,
          },
        );
      }
    });
  }

  /** By an event, so that every server and every watcher hears of it. */
  eraseName(person: PersonId): Promise<void> {
    return this.inTurn(async () => {
      for (;;) {
        const context = await this.prepare();
        if (!context || this.log.allNames.storedOf(person) === undefined) return;
        const more = (this.log.game.onForget?.(this.log.state.play, person) ?? []) as Draft<UntimedEvent>[];
        const events: Draft<UntimedEvent>[] = [{ type: 'renamed', person }, ...more];
        await this.commit({ events, names: { [person]: null } }, context.now);
      }
    });
  }

  /** For the operator. */
  unlist(): Promise<void> {
    return this.inTurn(async () => {
      this.maybeBehind = true;
      for (;;) {
        const context = await this.prepare();
        if (!context || !this.log.state.listed) return;
        await this.commit(accept({ type: 'listed_set', listed: false }), context.now);
      }
    });
  }

  /** An import that didn't have the room's game leaves it due, perhaps for nothing. */
  correctIndexRow(): Promise<unknown> {
    return this.inTurn(() =>
      this.services.store.append({
        code: this.code,
        after: this.log.seq,
        entries: [],
        names: {},
        index: this.log.indexRow(),
      }),
    );
  }

  /** Catches up with all that other servers have committed by now. */
  async hearOtherServers(): Promise<void> {
    if (this.services.store.peers) await this.readAgain();
  }

  /** Takes a hint of how long the stored log is. Null means that the room may be gone. */
  noteLength(seq: number | null): void {
    if (seq === null || seq > this.log.seq)
      this.readAgain().catch((error) => reportFailure(error, `catching up ${this.code}`, this.services));
  }

  /** Takes what another server has committed, which spares a read if it is the very next in the log. */
  noteEntries(after: number, entries: Entry[]): void {
    this.inTurn(async () => {
      if (this.deleted || after + entries.length <= this.log.seq) return;
      if (after !== this.log.seq) return this.noteLength(after + entries.length);
      this.timer.isOnStandby = true;
      this.publish(entries, {});
    }).catch((error) => reportFailure(error, `catching up ${this.code}`, this.services));
  }

  /** Call each second. */
  notePresence(): void {
    this.audience.announcePresence();
    this.timer.notePresence();
  }

  /** Erases the room and all that it has made, if `person` is its host, or null for the operator. */
  async delete(person: PersonId | null): Promise<Answer> {
    const answer = await this.inTurn(async (): Promise<Answer> => {
      for (;;) {
        // Hosting may just have changed hands on another server.
        this.maybeBehind = true;
        const context = await this.prepare();
        if (!context) return DELETED;
        if (person !== null && person !== context.host) return refuseFor('forbidden', 'host_only_deletes');
        if (this.log.owed.length > 0) return refuseFor('unavailable', 'room_owes');
        if (!this.log.game.effects && !this.log.game.onDelete) return this.remove();
        // From here on any server finishes it, so a kill leaves no room without its maker.
        if (await this.commit(accept({ type: 'deletion_begun' }), context.now)) return { ok: true };
      }
    });
    if (answer.ok && !this.deleted) await this.erase();
    return answer;
  }

  /** Erases the rooms that this one made, and then this one. */
  erase(): Promise<void> {
    const eraseAll = async (): Promise<void> => {
      for (const effect of this.log.game.onDelete?.(this.log.state.play) ?? [])
        await this.neighbours.carryOut(effect, this);
      for (const code of this.log.outbox.made) {
        await this.services.scheduler.nextStep();
        await (await this.neighbours.find(code))?.erase();
      }
      await this.readAgain();
      // A result that is on its way to a rating still gets there.
      if (!this.deleted && !this.log.outbox.isDeleting) await this.effects?.finish();
      await this.inTurn(() => this.remove());
    };
    this.erasing ??= eraseAll().finally(() => {
      this.erasing = undefined;
    });
    return this.erasing;
  }

  /** Whether a player's clock is running. */
  get isTimed(): boolean {
    return this.lag.isTiming;
  }

  get isDeleted(): boolean {
    return this.deleted;
  }

  /** Stops the room's timer, and waits for what is in flight. */
  async close(): Promise<void> {
    this.timer.stop();
    this.effects?.stop();
    await this.queue;
  }

  private inTurn<Result>(task: () => Promise<Result>): Promise<Result> {
    const result = this.queue.then(task);
    this.queue = result.catch(() => undefined);
    return result;
  }

  private readAgain(): Promise<void> {
    this.nextRead ??= this.inTurn(() => {
      this.nextRead = null;
      return this.catchUp();
    });
    return this.nextRead;
  }

  private async answer(
    sender: Identity & { address: string },
    command: { id: string; type: string },
    arrival: Arrival,
  ): Promise<Answer<{ seq: number }>> {
    const { log, services } = this;
    const idempotencyKey = idempotencyKeyOf(sender.person, command.id);
    // A success is checked by the compare-and-set, but a refusal must not rest on an old copy.
    for (let mayRefuse = !services.store.peers; ; mayRefuse = true) {
      const context = await this.prepare();
      if (!context) return DELETED;
      const earlier = log.seqOfKey(idempotencyKey);
      if (earlier !== undefined) return { ok: true, seq: earlier };
      if (log.game.consults) await this.consult(command, context, sender.person);
      const decided = this.lag.decide(command, sender.person, context, arrival);
      const decision = (decided.ok && refuseIfFull(log, decided, sender, context.now, services)) || decided;
      if (!decision.ok && mayRefuse) return decision;
      if (!decision.ok) this.maybeBehind = true;
      else if (await this.commit(decision, context.now, { sender, idempotencyKey }))
        return { ok: true, seq: log.seq };
    }
  }

  /** Asked afresh for each try, so that the compare-and-set also catches any news that the other room has sent since. */
  private async consult(input: unknown, context: Context, sender?: PersonId): Promise<void> {
    const question = this.log.game.consults?.(Object(input), this.log.state.play, sender === context.host);
    if (question) context.consulted = await this.neighbours.consult(question);
  }

  /** Brings the room up to date with the store and with any outage. Null if it no longer exists. */
  private async prepare(): Promise<Context | null> {
    const { clock } = this.services;
    for (let hasGivenBack = false; ; ) {
      if (this.maybeBehind) await this.catchUp();
      // The last wait before the clock is read, so that no outage can come between the two.
      await clock.accountForOutages();
      if (this.deleted || this.log.outbox.isDeleting) return null;
      const { state, names } = this.log;
      const now = Math.max(clock.now(), state.at);
      // A player who is still cut off has always lost a little more, so that is given back only once.
      const cutOffMs = hasGivenBack ? 0 : this.lostTime.ms;
      const lostMs = Math.max(clock.lostSince(state.at), cutOffMs < LEAST_MS ? 0 : cutOffMs);
      const delay = delayFor(this.log.game, state, this.wasShut ? now - state.at : lostMs);
      if (delay) hasGivenBack = await this.commit(accept(delay), now);
      else if (this.lostTime.isInDoubt(now)) {
        await sleep(DOUBT_MS);
        [hasGivenBack, this.maybeBehind] = [false, true];
      } else {
        this.wasShut = false;
        return {
          now,
          names,
          host: state.host,
          random: Math.random,
          digest,
          newCode,
          unseal: (key) => this.log.unseal(key),
          seals: () => this.log.allSeals(),
          awaySince: (person) => this.audience.attendance.awaySince(person),
          hasCome: (person) => this.audience.attendance.hasCome(person),
        };
      }
    }
  }

  /** False if another writer got there first, and the change must be decided again. */
  private async commit(
    change: Change<UntimedEvent>,
    at: number,
    { sender, idempotencyKey }: { sender?: Identity & { address: string }; idempotencyKey?: string } = {},
  ): Promise<boolean> {
    const { log } = this;
    const entries = entriesOf(change.events, at, idempotencyKey);
    const tried = dryRun(log, entries, {
      room: this.code,
      hasApp: this.services.onResult !== undefined,
      sender,
    });
    const { state, isMember, record } = tried;
    const isNewName =
      isMember &&
      sender?.name &&
      !log.names[sender.person] &&
      !refuseName(log.game, state, sender.person, sender.name);
    const names = isNewName ? { [sender.person]: sender.name, ...change.names } : (change.names ?? {});
    notePersonNews(log, state, entries, names);
    const append = {
      code: this.code,
      after: log.seq,
      entries,
      names,
      index: log.indexRow(state, entries),
      record,
    };
    const startedAt = performance.now();
    const appending = this.write((store) => store.append(append));
    this.services.scheduler.giveWayTo(appending);
    if (!(await appending)) return false;
    this.maybeBehind = false;
    this.timer.isOnStandby = false;
    const seconds = (performance.now() - startedAt) / 1000;
    this.publish(entries, names, tried, sender?.person);
    const { storageQuota } = this.services;
    if (sender?.person === state.host) storageQuota.notePayer(this.code, sender.address);
    storageQuota.charge(state.parent ?? this.code, entries, sender?.address);
    this.services.metrics?.commitSeconds.observe(seconds);
    return true;
  }

  /** Until the store says yes, assumes the worst: a failed call may still have been written. */
  private async write<Result>(call: (store: Store) => Promise<Result>): Promise<Result> {
    this.maybeBehind = true;
    try {
      return await call(this.services.store);
    } catch (error) {
      this.timer.retrySoon();
      throw error;
    }
  }

  private async catchUp(): Promise<void> {
    if (this.deleted) return;
    const { store, scheduler } = this.services;
    for await (const { entries, names, more } of readSteps(store, this.code, this.log.seq)) {
      if (entries.length > 0) {
        this.timer.isOnStandby = store.peers !== undefined;
        this.publish(entries, this.log.allNames.changesTo(names));
      }
      this.maybeBehind = more === true;
      if (!more) return;
      await scheduler.nextStep();
    }
    this.markDeleted();
  }

  private publish(entries: Entry[], names: NameChanges, tried?: DryRun, sender?: PersonId): void {
    this.log.extend(entries, tried);
    this.wasShut = false;
    this.lag.noteCommit(entries);
    const { members } = this.log;
    const seals: Seal[] = [];
    for (const { receipt: idempotencyKey, seal } of entries) {
      const from = idempotencyKey && (sender ?? senderOf(idempotencyKey));
      // One who commands without joining is not away.
      if (from && members.includes(from)) this.audience.attendance[sender ? 'hear' : 'see'](from);
      for (const each of sealsIn(seal)) seals.push(this.log.standingSeal(each));
    }
    const { allNames } = this.log;
    const { seal: heldBefore } = allNames;
    const told = this.log.rename(names);
    if (allNames.seal && allNames.seal !== heldBefore) seals.push(allNames.seal);
    this.audience.publish(seals, told, sender);
    this.timer.arm();
    this.startEffects();
  }

  private startEffects(): void {
    if (this.log.outbox.isDeleting) this.timer.stop();
    if (this.log.owed.length === 0) return;
    this.effects ??= new EffectRunner(this.code, this.log, this.services, {
      carryOut: (effect) => this.neighbours.carryOut(effect, this),
      confirm: (take) => this.inTurn(() => this.confirm(take())),
    });
    this.effects.start(this.timer.isOnStandby);
  }

  private async confirm(confirmations: Confirmation[]): Promise<void> {
    for (;;) {
      const context = await this.prepare();
      const fresh = confirmations.filter(({ key }) => !this.log.outbox.isConfirmed(key));
      if (context && fresh.length > 0)
        await this.commit(
          accept(...fresh.map((each) => ({ type: 'effect_done', ...each }) as const)),
          context.now,
        );
      else {
        // A server that was behind may have made a room again after its maker's deletion.
        if (!context) for (const { room } of confirmations) if (room) await this.services.store.remove(room);
        return;
      }
    }
  }

  private async remove(): Promise<Answer> {
    await this.write((store) => store.remove(this.code));
    this.markDeleted();
    return { ok: true };
  }

  private markDeleted(): void {
    this.deleted = true;
    this.effects?.stop();
    this.timer.stop();
    this.audience.broadcast('room:deleted', { room: this.code });
  }
}
