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
