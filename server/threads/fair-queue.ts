/** A bounded queue that serves its owners in rotation, so that one with many jobs can't starve the rest. */
export class FairQueue<Job> {
  private readonly byOwner = new Map<string, Job[]>();
  private count = 0;

  constructor(private readonly capacity: number) {}

  get size(): number {
    return this.count;
  }

  sizeOf(owner: string): number {
    return this.byOwner.get(owner)?.length ?? 0;
  }

  /** False if the queue is full. */
  add(owner: string, job: Job): boolean {
    if (this.count >= this.capacity) return false;
    const jobs = this.byOwner.get(owner) ?? [];
    jobs.push(job);
    this.byOwner.set(owner, jobs);
    this.count += 1;
    return true;
  }

  take(): Job | undefined {
    for (const [owner, jobs] of this.byOwner) {
      // A Map keeps insertion order, so putting the owner back sends them to the end.
      this.byOwner.delete(owner);
      if (jobs.length > 1) this.byOwner.set(owner, jobs);
      this.count -= 1;
      return jobs.shift();
    }
    return undefined;
  }
}
