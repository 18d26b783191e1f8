/** A token bucket: a burst of `size`, and then one more each `refillMs`. */
export class Allowance {
  private left: number;
  private countedAt = Date.now();

  constructor(
    private readonly size: number,
    private readonly refillMs: number,
  ) {
    this.left = size;
  }

  get isFull(): boolean {
    return this.refill() === this.size;
  }

  spend(): boolean {
    if (this.refill() < 1) return false;
    this.left -= 1;
    return true;
  }

  private refill(): number {
    const now = Date.now();
    this.left = Math.min(this.size, this.left + Math.max(0, now - this.countedAt) / this.refillMs);
    this.countedAt = now;
    return this.left;
  }
}

const FORGET_EVERY = 1000;

/** One allowance for each key. A full one is the same as none, so those are forgotten. */
export class Allowances {
  private readonly byKey = new Map<string, Allowance>();
  private added = 0;

  constructor(
    private readonly size: number,
    private readonly refillMs: number,
  ) {}

  spend(key: string): boolean {
    let allowance = this.byKey.get(key);
    if (!allowance) {
      if (++this.added % FORGET_EVERY === 0)
        for (const [other, { isFull }] of this.byKey) if (isFull) this.byKey.delete(other);
      allowance = new Allowance(this.size, this.refillMs);
      this.byKey.set(key, allowance);
    }
    return allowance.spend();
  }
}
