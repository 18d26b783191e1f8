import { Worker, type WorkerOptions } from 'node:worker_threads';
import { messageOf } from './errors.js';
import { builtPath } from './settings.js';

const CALLS_A_MESSAGE = 128;

// Tuples, because copying the names of an object's fields between threads costs more than their values.
export type Call<Request> = [id: number, request: Request];
export type Reply = [id: number, result: unknown, error?: string];

export const failed = (id: number, error: unknown): Reply => [id, undefined, messageOf(error)];

interface Pending {
  resolve(result: unknown): void;
  reject(error: Error): void;
}

/** Requests and replies to one worker thread, which is started on demand and again after a crash. */
export class WorkerChannel<Request> {
  private worker: Worker | null = null;
  private readonly pending = new Map<number, Pending>();
  private readonly unsent: Call<Request>[] = [];
  private nextId = 1;
  private closed = false;

  /** `script` is a path under the build folder, because a worker can't load TypeScript. */
  constructor(
    private readonly script: string,
    private readonly options: WorkerOptions = {},
  ) {}

  call<Result>(request: Request): Promise<Result> {
    if (this.closed) return Promise.reject(new Error('The worker has been closed'));
    return new Promise((resolve, reject) => {
      const id = this.nextId++;
      this.pending.set(id, { resolve: resolve as Pending['resolve'], reject });
      this.unsent.push([id, request]);
      // An idle worker starts at once. A busy one gets several calls in a message, which costs both threads less.
      if (this.pending.size === 1 || this.unsent.length === CALLS_A_MESSAGE) this.post();
      else if (this.unsent.length === 1) setImmediate(() => this.post());
    });
  }

  async close(): Promise<void> {
    this.closed = true;
    await this.worker?.terminate();
  }

  private post(): void {
    const calls = this.unsent.splice(0);
    if (calls.length > 0) this.send(calls);
  }

  private send(calls: Call<Request>[]): void {
    try {
      if (this.closed) throw new Error('The worker has been closed');
      this.worker ??= this.start();
      this.worker.postMessage(calls);
    } catch (error) {
      // One call that can't be copied must not fail the others.
      if (calls.length > 1) for (const call of calls) this.send([call]);
      else for (const [id] of calls) this.settle(failed(id, error));
    }
  }

  private start(): Worker {
    // No inherited flags: some of an embedding program's, such as --input-type, stop a worker from starting.
    const worker = new Worker(builtPath(this.script), { execArgv: [], ...this.options });
    let cause = new Error('The worker stopped');
    worker.on('message', (replies: Reply[]) => {
      for (const reply of replies) this.settle(reply);
    });
    worker.on('error', (error) => {
      cause = error;
    });
    worker.on('exit', () => {
      this.worker = null;
      for (const { reject } of this.pending.values()) reject(cause);
      this.pending.clear();
      this.unsent.length = 0;
    });
    return worker;
  }

  private settle([id, result, error]: Reply): void {
    const pending = this.pending.get(id);
    this.pending.delete(id);
    if (error === undefined) pending?.resolve(result);
    else pending?.reject(new Error(error));
  }
}
