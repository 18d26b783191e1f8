import { deadlineOf, delayFor } from '../../shared/room/decide.js';
import {
  type Change,
  type Context,
  type Draft,
  quietContext,
  type Thinking,
} from '../../shared/room/referee.js';
import type { UntimedEvent } from '../../shared/room/state.js';
import { StoreError } from '../base/errors.js';
import type { Audience } from '../delivery/audience.js';
import { entriesOf, type RoomLog, stateAfter } from '../log/room-log.js';
import type { Services } from '../services.js';
import { reportFailure } from '../services.js';
import type { LagCompensation } from './lag-compensation.js';
import type { LostTime } from './lost-time.js';

const RETRY_MS = 500;
const SLOWEST_RETRY_MS = 30_000;
/** Lost time is given back in pieces of this much, so that the clocks on the screens stay true. */
const TOLD_LOSS_MS = 1000;
/** A longer wait would overflow setTimeout. */
const MAX_WAIT_MS = 60 * 60_000;
/**
 * Any server may fire a deadline, and the compare-and-set lets one win. So that they don't all do the work,
 * those that didn't write the room's last event wait this much longer.
 */
export const STANDBY_MS = 700;

/** The store is asked again soon. A game or an app that keeps throwing is asked ever more seldom, to spare the log. */
export class Backoff {
  private failures = 0;

  after(error: unknown): number {
    return error instanceof StoreError
      ? RETRY_MS
      : Math.min(SLOWEST_RETRY_MS, RETRY_MS * 2 ** this.failures++);
  }
}

/** Runs in the room's queue, and commits the change if there is one. */
export type Attempt = (decide: (context: Context) => Change<UntimedEvent> | null) => Promise<void>;

/** Makes what happens by itself in one room happen: a round, a flag falling, the computer's move. */
export class DeadlineTimer {
  isOnStandby: boolean;
  private timer: NodeJS.Timeout | undefined;
  private waking = false;
  private retryMs: number | null = null;
  private backoff: Backoff | undefined;
  private stopped = false;

  constructor(
    private readonly room: string,
    private readonly log: RoomLog,
    private readonly lag: LagCompensation,
    private readonly lostTime: LostTime,
    private readonly audience: Audience,
    private readonly services: Services,
    private readonly attempt: Attempt,
  ) {
    this.isOnStandby = services.store.peers !== undefined;
  }

  /** Call whenever the state has changed. */
  arm(): void {
    clearTimeout(this.timer);
    if (this.stopped) return;
    const waitMs = this.retryMs ?? this.untilDueMs();
    if (waitMs !== null)
      this.timer = setTimeout(() => void this.wake(), Math.min(Math.max(0, waitMs), MAX_WAIT_MS));
  }

  /** Call when people may have come or gone. */
  notePresence(): void {
    if (this.retryMs === null && (this.log.game.absenceDeadline || this.lostTime.ms >= TOLD_LOSS_MS))
      this.arm();
  }

  /** Has the room look at the store again soon, deadline or not. */
  retrySoon(): void {
    this.retryMs = RETRY_MS;
    this.arm();
  }

  stop(): void {
    this.stopped = true;
    clearTimeout(this.timer);
  }

  /** Only computers play here, and nobody is watching. */
  private get isUnattended(): boolean {
    const { log, audience } = this;
    return log.game.players(log.state.play).length + audience.size === 0 && !audience.attendance.isFollowed;
  }

  private untilDueMs(): number | null {
    const { clock } = this.services;
    const { game, state } = this.log;
    try {
      const lostMs = this.lostTime.ms;
      const deadline = delayFor(game, state, lostMs >= TOLD_LOSS_MS ? lostMs : clock.lostSince(state.at))
        ? state.at
        : deadlineOf(game, state, (person) => this.audience.attendance.awaySince(person));
      const graceMs = Math.max(this.isOnStandby ? STANDBY_MS : 0, this.lag.graceMs);
      return deadline === null ? null : deadline + graceMs - clock.now();
    } catch (error) {
      return this.noteFailure(error);
    }
  }

  private noteFailure(error: unknown): number {
    if (!this.stopped) reportFailure(error, `the deadline of ${this.room}`, this.services);
    this.backoff ??= new Backoff();
    this.retryMs = this.backoff.after(error);
    return this.retryMs;
  }

  private async wake(): Promise<void> {
    if (this.waking) return;
    this.waking = true;
    this.retryMs = null;
    try {
      await this.fire();
      this.backoff = undefined;
    } catch (error) {
      this.noteFailure(error);
    }
    this.waking = false;
    this.arm();
  }

  /** A thread can't be handed a game's functions, so a search over them runs here, between other work. */
  private think(
    { module, steps }: Thinking<unknown>,
    question: unknown,
    isUnattended: boolean,
  ): Promise<unknown> {
    const { thinkers, scheduler, limits, clock } = this.services;
    const { state, names } = this.log;
    const seals = this.log.allSeals();
    const context = {
      ...quietContext(Math.random),
      now: clock.now(),
      host: state.host,
      names,
      seals: () => seals,
    };
    return thinkers.inTurn(state.parent ?? state.host, isUnattended, (effort, thread) => {
      const search = steps?.(state.play, context, effort);
      const maxMs = limits.maxThinkMs;
      return search ? scheduler.finish(search, maxMs) : thread.call({ module, question, effort, maxMs });
    });
  }

  /** Thinks outside the room's queue, so that commands go on meanwhile. A thought they outdate is dropped. */
  private async fire(): Promise<void> {
    const { log } = this;
    const { game } = log;
    const ask = (): unknown => game.thinking?.question(log.state.play) ?? null;
    const question = ask();
    const { thinkers } = this.services;
    let thought: unknown;
    if (game.thinking && question !== null) {
      const { isUnattended } = this;
      if (isUnattended && !thinkers.hasTimeToSpare) {
        this.retryMs = RETRY_MS * (1 + Math.random());
        return;
      }
      thought = await this.think(game.thinking, question, isUnattended);
    }
    if (this.stopped) return;
    await this.attempt((context) => {
      const deadline = deadlineOf(game, log.state, context.awaySince) ?? Number.POSITIVE_INFINITY;
      const isDue = deadline + this.lag.graceMs <= context.now;
      if (!isDue || JSON.stringify(ask()) !== JSON.stringify(question)) return null;
      const events = game.onDeadline(log.state.play, context, thought) as Draft<UntimedEvent>[];
      const next = deadlineOf(game, stateAfter(game, log.state, entriesOf(events, context.now)));
      if (next !== null && next <= deadline && next < context.now)
        throw new Error(`In the game ${game.name}, onDeadline must move the deadline on`);
      return { events };
    });
  }
}
