import { availableParallelism } from 'node:os';
import { range } from '../../shared/lists.js';
import { WorkerChannel } from './channel.js';
import { FairQueue } from './fair-queue.js';
import type { ThinkingJob } from './thinking-worker.js';

const MAX_THREADS = 4;
const MAX_WAITING = 2000;

type Thinker = WorkerChannel<ThinkingJob>;

/**
 * The share of a full think that a job gets, given how many wait behind it for each thread.
 * Squared, so that any queue drains in less than two full thinks plus each job's floor.
 */
export function effortFor(waitingPerThread: number): number {
  return 1 / (1 + waitingPerThread) ** 2;
}

/** Worker threads for the computer players. Under load they give up depth rather than keep people waiting. */
export class ThinkingPool {
  private readonly threads: Thinker[];
  private readonly idle: Thinker[];
  private readonly waiting = new FairQueue<(thread: Thinker) => void>(MAX_WAITING);

  /** One core is left for the sockets. */
  constructor(
    size = Math.min(MAX_THREADS, Math.max(1, availableParallelism() - 1)),
    private readonly maxMs?: number,
  ) {
    this.threads = range(size).map(() => new WorkerChannel('server/threads/thinking-worker.js'));
    this.idle = [...this.threads];
  }

  async think(owner: string, module: string, question: unknown): Promise<unknown> {
    const thread = this.idle.pop() ?? (await this.nextFreeThread(owner));
    try {
      return await thread.call({
        module,
        question,
        effort: effortFor(this.waiting.size / this.threads.length),
        maxMs: this.maxMs,
      });
    } finally {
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
