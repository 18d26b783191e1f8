import { itemAt } from '../../../shared/lists.js';

const MAX_BATCH = 200;
const MAX_BATCH_LENGTH = 4_000_000;
/** PostgreSQL's classes of errors that are about one value or one row, and not about the database. */
const FAULT_OF_ONE = /^2[23]/;

interface Waiting<Result> {
  code: string;
  json: string;
  resolve(result: Result): void;
  reject(error: unknown): void;
}

/** Calls that arrive while a statement is under way share the next one. */
export class Batches<Result> {
  private readonly waiting: Waiting<Result>[] = [];
  private draining: Promise<void> | null = null;

  /** `query` takes a JSON array, and gives a result for each item. */
  constructor(private readonly query: (items: string, count: number) => Promise<Result[]>) {}

  add(code: string, json: string): Promise<Result> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ code, json, resolve, reject });
      this.draining ??= this.drain();
    });
  }

  async finish(): Promise<void> {
    await this.draining;
  }

  private async drain(): Promise<void> {
    await new Promise(setImmediate);
    while (this.waiting.length > 0) {
      let length = 0;
      const over = this.waiting.findIndex(({ json }, index) => {
        length += json.length;
        return index >= MAX_BATCH || (index > 0 && length > MAX_BATCH_LENGTH);
      });
      await this.run(this.waiting.splice(0, over === -1 ? MAX_BATCH : over));
    }
    this.draining = null;
  }

  private async run(batch: Waiting<Result>[]): Promise<void> {
    // Every server locks rooms in the same order, so two batches can't deadlock.
    batch.sort((a, b) => (a.code < b.code ? -1 : Number(a.code > b.code)));
    try {
      const results = await this.query(`[${batch.map(({ json }) => json).join()}]`, batch.length);
      for (const [index, { resolve }] of batch.entries()) resolve(itemAt(results, index));
    } catch (error) {
      const isFaultOfOne = FAULT_OF_ONE.test(((error as Error).cause as { code?: string })?.code ?? '');
      if (isFaultOfOne && batch.length > 1) for (const one of batch) await this.run([one]);
      else for (const { reject } of batch) reject(error);
    }
  }
}
