import type { Database } from './database.js';

const MAX_BATCH = 200;
const MAX_BATCH_LENGTH = 4_000_000;
/** PostgreSQL's classes of errors that are about one value or one row, and not about the database. */
const FAULT_OF_ONE = /^2[23]/;

interface Waiting {
  code: string;
  change: string;
  resolve(appended: boolean): void;
  reject(error: unknown): void;
}

/** Appends that arrive while a commit is under way share the next one. */
export class AppendBatches {
  private readonly waiting: Waiting[] = [];
  private draining: Promise<void> | null = null;

  constructor(
    private readonly database: Database,
    private readonly sender: string,
  ) {}

  add(code: string, change: string): Promise<boolean> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ code, change, resolve, reject });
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
      const over = this.waiting.findIndex(({ change }, index) => {
        length += change.length;
        return index >= MAX_BATCH || (index > 0 && length > MAX_BATCH_LENGTH);
      });
      await this.commit(this.waiting.splice(0, over === -1 ? MAX_BATCH : over));
    }
    this.draining = null;
  }

  private async commit(batch: Waiting[]): Promise<void> {
    // Every server locks rooms in the same order, so two batches can't deadlock.
    batch.sort((a, b) => (a.code < b.code ? -1 : Number(a.code > b.code)));
    try {
      const results = await this.database.value<boolean[]>(
        'SELECT array(SELECT duelhall.append(change, $2) FROM jsonb_array_elements($1) AS change)',
        `[${batch.map(({ change }) => change).join()}]`,
        this.sender,
      );
      for (const [index, { resolve }] of batch.entries()) resolve(results[index] === true);
    } catch (error) {
      const isFaultOfOne = FAULT_OF_ONE.test(((error as Error).cause as { code?: string })?.code ?? '');
      if (isFaultOfOne && batch.length > 1) for (const one of batch) await this.commit([one]);
      else for (const { reject } of batch) reject(error);
    }
  }
}
