import { availableParallelism } from 'node:os';
import { range } from '../../shared/lists.js';
import { RateLimiter } from '../base/rate-limiter.js';
import { WorkerChannel } from '../base/worker-channel.js';
import type { ThinkingJob } from './thinking-worker.js';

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

const MAX_THREADS = 4;
const MAX_WAITING = 2000;
/** All the games that nobody plays or watches share a twentieth of one thread. */
const UNATTENDED_SHARE = 1 / 20;
const UNATTENDED_BURST_MS = 2000;

type Thinker = WorkerChannel<ThinkingJob>;

/**
 * The share of a full think that a job gets, given how many of its owner's wait behind it for each thread.
 * Squared, so that one owner's queue drains in less than two full thinks plus each job's floor.
 */
export function effortFor(waitingPerThread: number): number {
  return 1 / (1 + waitingPerThread) ** 2;
}

/** Worker threads for the computer players. An owner with many games gets less depth in each, and nobody else does. */
export class ThinkingPool {
  private readonly threads: Thinker[];
  private readonly idle: Thinker[];
  private readonly waiting = new FairQueue<(thread: Thinker) => void>(MAX_WAITING);
  private readonly unattendedMs = new RateLimiter(UNATTENDED_BURST_MS, 1 / UNATTENDED_SHARE);

  /** One core is left for the sockets. */
  constructor(
    size = Math.min(MAX_THREADS, Math.max(1, availableParallelism() - 1)),
    private readonly maxMs?: number,
  ) {
    this.threads = range(size).map(() => new WorkerChannel('server/threads/thinking-worker.js'));
    this.idle = [...this.threads];
  }

  /** Whether a game that nobody plays or watches may think now. */
  get hasTimeToSpare(): boolean {
    return this.idle.length > 0 && this.unattendedMs.hasAny('');
  }

  think(owner: string, module: string, question: unknown): Promise<unknown> {
    return this.inTurn(owner, false, (effort, thread) =>
      thread.call({ module, question, effort, maxMs: this.maxMs }),
    );
  }

  /** Gives `work` a thread, or the time of one, when its owner's turn comes. */
  async inTurn(
    owner: string,
    isUnattended: boolean,
    work: (effort: number, thread: Thinker) => Promise<unknown>,
  ): Promise<unknown> {
    const thread = this.idle.pop() ?? (await this.nextFreeThread(owner));
    const startedAt = performance.now();
    try {
      return await work(effortFor(this.waiting.sizeOf(owner) / this.threads.length), thread);
    } finally {
      if (isUnattended) this.unattendedMs.charge('', performance.now() - startedAt);
      const next = this.waiting.take();
      if (next) next(thread);
      else this.idle.push(thread);
    }
  }

  async close(): Promise<void> {
    await Promise.all(this.threads.map((thread) => thread.close()));
  }

  private nextFreeThread(owner: string): Promise<Thinker> {
    return new Promise((resolve, reject) => {
      if (!this.waiting.add(owner, resolve)) reject(new Error('Too many rooms are waiting for the computer'));
    });
  }
}
