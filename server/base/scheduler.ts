import { setTimeout as sleep } from 'node:timers/promises';

/** How many connections are written to before the event loop gets a turn. */
const SLICE = 48;
/** Together these leave the crowds at least two thirds of the time, however many moves are being made. */
const LONGEST_PAUSE_MS = 3;
const BETWEEN_PAUSES_MS = 10;
const SEARCH_SLICE_MS = 1;
const SHORTEST_REST_MS = 2;
const LONGEST_REST_MS = 20;

/** Does long work, such as writing to a crowd or folding a log, without holding up anybody's move. */
export class Scheduler {
  private pause: Promise<unknown> | null = null;
  private pausedAt = Number.NEGATIVE_INFINITY;
  private crowds = 0;
  private steps: Promise<void> = Promise.resolve();

  /** A map's iterator follows the comings and goings meanwhile. */
  async visit<Item>(items: Iterable<Item>, visit: (item: Item) => void): Promise<void> {
    let count = 0;
    await new Promise(setImmediate);
    for (const item of items) {
      visit(item);
      if (++count % SLICE === 0) await this.nextTurn();
    }
  }

  /** Await this before each step of long work. However many wait, a turn of the event loop takes only one step. */
  nextStep(): Promise<void> {
    this.steps = this.steps.then(async () => {
      const startedAt = performance.now();
      await this.nextTurn();
      // That turn held the step before. A rest as long lets a move's several turns through, and frees the core.
      const tookMs = performance.now() - startedAt;
      if (tookMs >= SHORTEST_REST_MS) await sleep(Math.min(tookMs, LONGEST_REST_MS));
    });
    return this.steps;
  }

  /** Runs a search that yields often, a millisecond at a time. After `maxMs` of work it is told that its time is up. */
  async finish<Value>(steps: Generator<undefined, Value, number>, maxMs: number): Promise<Value> {
    for (let usedMs = 0; ; ) {
      await this.nextStep();
      const startedAt = performance.now();
      do {
        const step = steps.next(usedMs < maxMs ? usedMs : Number.POSITIVE_INFINITY);
        if (step.done) return step.value;
      } while (performance.now() - startedAt < SEARCH_SLICE_MS);
      usedMs += performance.now() - startedAt;
    }
  }

  /** With few cores, the store would otherwise wait for the system to take one from a sweep. */
  giveWayTo(commit: Promise<unknown>): void {
    if (this.crowds === 0 || performance.now() - this.pausedAt < BETWEEN_PAUSES_MS) return;
    this.pausedAt = performance.now();
    this.pause = Promise.race([commit.catch(() => undefined), sleep(LONGEST_PAUSE_MS)]);
  }

  private async nextTurn(): Promise<void> {
    this.crowds += 1;
    await new Promise(setImmediate);
    if (this.pause) {
      await this.pause;
      this.pause = null;
      // The move that was waited for is told first.
      await new Promise(setImmediate);
    }
    this.crowds -= 1;
  }
}

const TICK_MS = 50;
const PAUSES_KEPT = 1000;

/** The times when this process could hear nobody, by `performance.now()`: it was busy, or the system held it up. */
export class EventLoopPauses {
  private readonly pauses: { from: number; to: number }[] = [];
  private tickedAt = performance.now();
  private readonly timer = setInterval(() => this.tick(), TICK_MS);

  between(start: number, end: number): number {
    // Other timers may run before ours, straight after a stall.
    this.tick();
    let total = 0;
    for (let index = this.pauses.length - 1; index >= 0; index--) {
      const { from, to } = this.pauses[index] as { from: number; to: number };
      if (to <= start) break;
      total += Math.max(0, Math.min(to, end) - Math.max(from, start));
    }
    return total;
  }

  stop(): void {
    clearInterval(this.timer);
  }

  private tick(): void {
    const [from, to] = [this.tickedAt, performance.now()];
    this.tickedAt = to;
    if (to - from > 2 * TICK_MS && this.pauses.push({ from, to }) > PAUSES_KEPT) this.pauses.shift();
  }
}
