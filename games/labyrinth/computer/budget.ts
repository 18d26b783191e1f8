export interface Limits {
  timeMs?: number;
  positions?: number;
}

const POSITIONS_BETWEEN_CLOCK_READINGS = 4096;

/** Thrown through a search to end it. One for all, as making a stack trace is slow. */
const SPENT = new Error('The search has spent its budget');

/** Counts the positions that the stages of one search visit, and stops each stage at its share. */
export class Budget {
  spent = 0;
  private readonly startedAt = Date.now();
  private lastPosition = Infinity;
  private deadline = Infinity;
  private nextCheck = Infinity;

  constructor(private readonly limits: Limits) {}

  spend(): void {
    if (++this.spent >= this.nextCheck) this.check();
  }

  /** Runs a stage until it ends or this share of the whole budget is gone, earlier stages included. */
  runUpTo(share: number, stage: () => void): void {
    this.lastPosition = share * (this.limits.positions ?? Infinity);
    this.deadline = this.startedAt + share * (this.limits.timeMs ?? Infinity);
    try {
      this.check();
      stage();
    } catch (error) {
      if (error !== SPENT) throw error;
    } finally {
      this.nextCheck = Infinity;
    }
  }

  private check(): void {
    // Written so that a limit that is not a number ends the stage too.
    if (!(this.spent < this.lastPosition && Date.now() < this.deadline)) throw SPENT;
    this.nextCheck = Math.min(this.lastPosition, this.spent + POSITIONS_BETWEEN_CLOCK_READINGS);
  }
}
