import { REFEREES } from '../../shared/games/referees.js';
import { deadlineOf, delayFor } from '../../shared/room/decide.js';
import { accept, type Change, type Context } from '../../shared/room/referee.js';
import type { UntimedEvent } from '../../shared/room/state.js';
import type { Services } from '../services.js';
import { reportFailure } from '../services.js';
import type { LagCompensation } from './lag-compensation.js';
import type { RoomLog } from './room-log.js';

const RETRY_MS = 500;
/** A longer wait would overflow setTimeout. */
const MAX_WAIT_MS = 60 * 60_000;
/**
 * Any server may fire a deadline, and the compare-and-set lets one win. So that they don't all do the work,
 * those that didn't write the room's last event wait this much longer.
 */
const STANDBY_MS = 700;

/** Runs in the room's queue, and commits the change if there is one. */
export type Attempt = (decide: (context: Context) => Change<UntimedEvent> | null) => Promise<void>;

/** Makes what happens by itself in one room happen: a round, a flag falling, the computer's move. */
export class DeadlineTimer {
  isOnStandby: boolean;
  private timer: NodeJS.Timeout | undefined;
  private waking = false;
  private mustRetry = false;
  private stopped = false;

  constructor(
    private readonly room: string,
    private readonly log: RoomLog,
    private readonly lag: LagCompensation,
    private readonly services: Services,
    private readonly awaySince: Context['awaySince'],
    private readonly attempt: Attempt,
  ) {
    this.isOnStandby = services.store.peers !== undefined;
  }

  /** Call whenever the state has changed. */
  arm(): void {
    clearTimeout(this.timer);
    if (this.stopped) return;
    const { clock } = this.services;
    const { state } = this.log;
    const deadline = delayFor(state, clock.lostSince(state.at))
      ? state.at
      : deadlineOf(state, this.awaySince);
    if (deadline === null && !this.mustRetry) return;
    const waitMs = this.mustRetry
      ? RETRY_MS
      : (deadline ?? 0) + Math.max(this.isOnStandby ? STANDBY_MS : 0, this.lag.graceMs) - clock.now();
    this.timer = setTimeout(() => void this.wake(), Math.min(Math.max(0, waitMs), MAX_WAIT_MS));
  }

  /** Call when people may have come or gone. */
  notePresence(): void {
    if (REFEREES[this.log.state.game].absenceDeadline && !this.mustRetry) this.arm();
  }

  /** Has the room look at the store again soon, deadline or not. */
  retrySoon(): void {
    this.mustRetry = true;
    this.arm();
  }

  stop(): void {
    this.stopped = true;
    clearTimeout(this.timer);
  }

  private async wake(): Promise<void> {
    if (this.waking) return;
    this.waking = true;
    this.mustRetry = false;
    try {
      await this.fire();
    } catch (error) {
      if (!this.stopped) reportFailure(error, `the deadline of ${this.room}`, this.services);
      this.mustRetry = true;
    }
    this.waking = false;
    this.arm();
  }

  /** Thinks outside the room's queue, so that commands go on meanwhile. A thought they outdate is dropped. */
  private async fire(): Promise<void> {
    const { log } = this;
    const { game, host } = log.state;
    const referee = REFEREES[game];
    const ask = (): unknown => referee.thinking?.question(log.state.play) ?? null;
    const question = ask();
    const thought = question === null ? undefined : await this.services.thinkers.think(host, game, question);
    if (this.stopped) return;
    await this.attempt((context) => {
      const isDue =
        (deadlineOf(log.state, context.awaySince) ?? Number.POSITIVE_INFINITY) + this.lag.graceMs <=
        context.now;
      const isSameQuestion = JSON.stringify(ask()) === JSON.stringify(question);
      return isDue && isSameQuestion ? accept(...referee.onDeadline(log.state.play, context, thought)) : null;
    });
  }
}
