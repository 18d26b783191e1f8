import pLimit from 'p-limit';
import type { Confirmation } from '../../shared/room/game.js';
import type { RoomLog } from '../log/room-log.js';
import { reportFailure, type Services } from '../services.js';
import type { OwedEffect } from '../store/store.js';
import { Backoff, STANDBY_MS } from './deadline-timer.js';

const AT_ONCE = 32;

export interface EffectSteps {
  /** Null if this server can't, and it must stay owed. A throw is tried again. */
  carryOut(effect: OwedEffect): Promise<Confirmation | null>;
  /** Calls `take` when the room's turn comes, and commits all that it gives together. */
  confirm(take: () => Confirmation[]): Promise<void>;
}

/**
 * Carries out what one room owes, outside the room's queue, until each effect is confirmed in its log.
 * Another server may do the same one meanwhile, so whatever receives it must know its key again.
 */
export class EffectRunner {
  /** The keys that are being tried, or are waiting for another try. */
  private readonly running = new Map<string, NodeJS.Timeout>();
  private readonly limit = pLimit(AT_ONCE);
  private stopped = false;
  private batch: { confirmations: Confirmation[]; done: Promise<void> } | undefined;

  constructor(
    private readonly room: string,
    private readonly log: RoomLog,
    private readonly services: Services,
    private readonly steps: EffectSteps,
  ) {}

  /** Call whenever the state has changed. */
  start(isOnStandby: boolean): void {
    for (const { key } of this.log.owed)
      if (!this.running.has(key)) this.schedule(key, isOnStandby ? STANDBY_MS : 0, new Backoff());
  }

  /** One last try at all that is owed. Throws if any fails. */
  async finish(): Promise<void> {
    for (const effect of this.log.owed) await this.steps.carryOut(effect);
  }

  stop(): void {
    this.stopped = true;
    for (const timer of this.running.values()) clearTimeout(timer);
  }

  private confirm(confirmation: Confirmation): Promise<void> {
    if (!this.batch) {
      const confirmations: Confirmation[] = [];
      const take = (): Confirmation[] => {
        this.batch = undefined;
        return confirmations;
      };
      this.batch = { confirmations, done: this.steps.confirm(take) };
    }
    this.batch.confirmations.push(confirmation);
    return this.batch.done;
  }

  private schedule(key: string, waitMs: number, backoff: Backoff): void {
    if (!this.stopped)
      this.running.set(
        key,
        setTimeout(() => void this.limit(() => this.run(key, backoff)), waitMs),
      );
  }

  private async run(key: string, backoff: Backoff): Promise<void> {
    const effect = this.log.owed.find((each) => each.key === key);
    try {
      if (effect && !this.stopped) {
        const confirmation = await this.steps.carryOut(effect);
        if (!confirmation || this.stopped) return;
        await this.confirm(confirmation);
      }
      this.running.delete(key);
    } catch (error) {
      if (!this.stopped) reportFailure(error, `the effect ${key} of ${this.room}`, this.services);
      this.schedule(key, backoff.after(error), backoff);
    }
  }
}
