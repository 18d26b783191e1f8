import type { Logger } from 'pino';
import type { Outage, Store } from '../store/store.js';

const BEAT_MS = 500;
/** A silence longer than this is an outage: the store was away, or this process was frozen. */
const TOLERANCE_MS = 2000;

/** The store's time, and the outages that must cost nobody any of it. */
export class StoreClock {
  private offsetMs = 0;
  private lastBeatAt = 0;
  private readonly outages: Outage[] = [];
  private beating: Promise<void> | null = null;
  private timer: NodeJS.Timeout | undefined;
  private failing = false;

  constructor(
    private readonly store: Store,
    private readonly log: Logger,
  ) {}

  async start(): Promise<void> {
    // However short the gap before a start, nobody was serving in it.
    await this.sendBeat(0);
    this.timer = setInterval(() => this.beat().catch(() => undefined), BEAT_MS);
  }

  stop(): void {
    clearInterval(this.timer);
  }

  now(): number {
    return Date.now() + this.offsetMs;
  }

  /** Whether the last write to the store worked. */
  get isHealthy(): boolean {
    return !this.failing;
  }

  /** Await this before deciding anything: a process that wakes may run a deadline before its heartbeat. */
  async accountForOutages(): Promise<void> {
    while (this.hasJumped()) await this.beat();
  }

  /** How much of the time since then was outage. */
  lostSince(time: number): number {
    let lost = 0;
    for (let index = this.outages.length - 1; index >= 0; index--) {
      const { from, to } = this.outages[index] as Outage;
      if (to <= time) break;
      lost += to - Math.max(from, time);
    }
    return lost;
  }

  /** Forwards in a freeze, or backwards when the machine's clock is set. */
  private hasJumped(): boolean {
    const sinceBeat = this.now() - this.lastBeatAt;
    return sinceBeat < 0 || sinceBeat > TOLERANCE_MS;
  }

  private beat(): Promise<void> {
    this.beating ??= this.beatAndReport().finally(() => {
      this.beating = null;
    });
    return this.beating;
  }

  private async beatAndReport(): Promise<void> {
    try {
      await this.sendBeat(TOLERANCE_MS);
      if (this.failing) this.log.info('The store is back');
      this.failing = false;
    } catch (error) {
      if (!this.failing) this.log.error({ err: error }, 'The store cannot be written');
      this.failing = true;
      throw error;
    }
  }

  private async sendBeat(toleranceMs: number): Promise<void> {
    const sentAt = Date.now();
    const { now, outages } = await this.store.beat(toleranceMs, this.outages.at(-1)?.to ?? 0);
    // The store read its clock between our sending and now. Change the offset only as far as that proves.
    this.offsetMs = Math.min(Math.max(this.offsetMs, now - Date.now()), now - sentAt);
    this.lastBeatAt = now;
    for (const outage of outages) this.outages.push(outage);
  }
}
