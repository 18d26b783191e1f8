const FORGET_EVERY = 1000;

/** A token bucket for each key: a burst of `size`, and then one more each `refillMs`. */
export class RateLimiter {
  private readonly buckets = new Map<string, { left: number; at: number }>();
  private changes = 0;

  constructor(
    private readonly size: number,
    private readonly refillMs: number,
  ) {}

  hasAny(key: string): boolean {
    return this.left(key) >= 1;
  }

  /** False, and free, if there is nothing left. A large amount runs into debt. */
  spend(key: string, amount = 1): boolean {
    const hasAny = this.hasAny(key);
    if (hasAny) this.add(key, -amount);
    return hasAny;
  }

  /** May run into debt. */
  charge(key: string, amount = 1): void {
    this.add(key, -amount);
  }

  refund(key: string): void {
    this.add(key, 1);
  }

  left(key: string): number {
    const bucket = this.buckets.get(key);
    if (!bucket) return this.size;
    return Math.min(this.size, bucket.left + (performance.now() - bucket.at) / this.refillMs);
  }

  private add(key: string, amount: number): void {
    if (this.size === Number.POSITIVE_INFINITY) return;
    this.buckets.set(key, { left: this.left(key) + amount, at: performance.now() });
    if (++this.changes < Math.max(FORGET_EVERY, this.buckets.size)) return;
    this.changes = 0;
    // A full bucket is the same as none.
    for (const other of this.buckets.keys()) if (this.left(other) === this.size) this.buckets.delete(other);
  }
}

export function perSecond(count: number): RateLimiter {
  return new RateLimiter(Math.max(1, count), 1000 / count);
}

export function perMinute(count: number): RateLimiter {
  return new RateLimiter(Math.max(1, count), 60_000 / count);
}
