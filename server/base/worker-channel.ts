import { Worker, type WorkerOptions } from 'node:worker_threads';
import { type Call, Calls, type Reply } from './calls.js';
import { builtPath } from './settings.js';

/** Calls to one worker thread, which is started on demand and again after a crash. */
export class WorkerChannel<Request> extends Calls<Request> {
  private worker: Worker | null = null;
  private closed = false;

  /** `script` is a path under the build folder, because a worker can't load TypeScript. */
  constructor(
    private readonly script: string,
    private readonly options: WorkerOptions = {},
  ) {
    super();
  }

  async close(): Promise<void> {
    this.closed = true;
    await this.worker?.terminate();
  }

  protected send(calls: Call<Request>[]): void {
    if (this.closed) throw new Error('The worker has been closed');
    this.worker ??= this.start();
    this.worker.postMessage(calls);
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
      this.failAll(cause);
    });
    return worker;
  }
}
