import { messageOf } from './errors.js';

const CALLS_A_MESSAGE = 128;

// Tuples, because copying the names of an object's fields between threads costs more than their values.
export type Call<Request> = [id: number, request: Request];
export type Reply = [id: number, result: unknown, error?: string];

export const failed = (id: number, error: unknown): Reply => [id, undefined, messageOf(error)];

interface Pending {
  resolve(result: unknown): void;
  reject(error: Error): void;
}

/** Requests to another thread or process, which wait for their replies. */
export abstract class Calls<Request> {
  private readonly pending = new Map<number, Pending>();
  private readonly unsent: Call<Request>[] = [];
  private nextId = 1;

  protected abstract send(calls: Call<Request>[]): void;

  get isIdle(): boolean {
    return this.pending.size === 0;
  }

  call<Result>(request: Request): Promise<Result> {
    return new Promise((resolve, reject) => {
      const id = this.nextId++;
      this.pending.set(id, { resolve: resolve as Pending['resolve'], reject });
      this.unsent.push([id, request]);
      // An idle worker starts at once. A busy one gets several calls in a message, which costs both threads less.
      if (this.pending.size === 1 || this.unsent.length === CALLS_A_MESSAGE) this.post();
      else if (this.unsent.length === 1) setImmediate(() => this.post());
    });
  }

  settle([id, result, error]: Reply): void {
    const pending = this.pending.get(id);
    this.pending.delete(id);
    if (error === undefined) pending?.resolve(result);
    else pending?.reject(new Error(error));
  }

  protected failAll(cause: Error): void {
    for (const { reject } of this.pending.values()) reject(cause);
    this.pending.clear();
    this.unsent.length = 0;
  }

  private post(calls = this.unsent.splice(0)): void {
    try {
      if (calls.length > 0) this.send(calls);
    } catch (error) {
      // One call that can't be copied must not fail the others.
      if (calls.length > 1) for (const call of calls) this.post([call]);
      else for (const [id] of calls) this.settle(failed(id, error));
    }
  }
}
