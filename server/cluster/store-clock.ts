import type { Logger } from 'pino';
import type { Outage, Store } from '../store/store.js';
import { lostSince, TOLERANCE_MS } from '../store/store.js';

const BEAT_MS = 500;
/** A full disk may still take the heartbeat's small write, so any failure counts for this long. */
const UNHEALTHY_MS = 3000;

/** The store's time, and the outages that must cost nobody any of it. */
export class StoreClock {
  private offsetMs = 0;
  private lastBeatAt = 0;
  private readonly outages: Outage[] = [];
  private beating: Promise<void> | null = null;
  private timer: NodeJS.Timeout | undefined;
  private failedAt: number | null = null;
  private missedBeat = false;

  constructor(
    private readonly store: Store,
    private readonly log: Logger,
  ) {}

  async start(): Promise<void> {
    // With no other servers, nobody was serving in the gap before a start, however short.
    await this.sendBeat(this.store.peers ? TOLERANCE_MS : 0);
    this.timer = setInterval(() => this.beat().catch(() => undefined), BEAT_MS);
  }

  stop(): void {
    clearInterval(this.timer);
  }

  now(): number {
    return Date.now() + this.offsetMs;
  }

  get isHealthy(): boolean {
    return this.failedAt === null && this.now() - this.lastBeatAt < 2 * TOLERANCE_MS;
  }

  /** Logs the first failure of a run, and not the flood that follows. */
  noteFailure(error: unknown): void {
    if (this.failedAt === null) this.log.error({ err: error }, 'The store cannot be used');
    this.failedAt = performance.now();
  }

  /** Await this before deciding anything: a process that wakes may run a deadline before its heartbeat. */
  async accountForOutages(): Promise<void> {
    while (this.missedBeat || this.hasJumped()) await this.beat();
  }

  get lastOutage(): Outage | undefined {
    return this.outages.at(-1);
  }

  /** How much of the time since then was outage. */
  lostSince(time: number): number {
    return lostSince(this.outages, time);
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
      // A store that refused a beat was away, for however short a time.
      await this.sendBeat(this.missedBeat ? 0 : TOLERANCE_MS);
      this.missedBeat = false;
    } catch (error) {
      this.missedBeat = true;
      this.noteFailure(error);
      throw error;
    }
    if (this.failedAt === null || performance.now() - this.failedAt < UNHEALTHY_MS) return;
    this.failedAt = null;
    this.log.warn('The store is back');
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
