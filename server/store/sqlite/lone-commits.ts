import { join } from 'node:path';
import { DatabaseSync, type DatabaseSyncInstance } from '@photostructure/sqlite';
import { DATABASE_FILE } from '../../base/settings.js';
import type { FlatAppend } from '../rows.js';
import { Queries } from './queries.js';
import { prepareDatabase } from './schema.js';

/** A disk that takes longer would hold up the sockets, and passing to the thread would be little of its wait. */
const QUICK_MS = 3;
/** After two appends have met, more are likely to, and they should share a commit. */
const BUSY_MS = 20;
const LARGEST_BYTES = 8000;

/** SQLite's thread, as far as an append needs it. */
export interface Thread {
  readonly isIdle: boolean;
  append(append: FlatAppend): Promise<boolean>;
}

/**
 * Commits an append on the calling thread when nothing else waits, which spares a lone move two passes between threads.
 * It is not for an embedding app: it would hold up the app's thread, and its files stay open until a garbage collection.
 */
export class LoneCommits {
  private readonly database: DatabaseSyncInstance;
  private readonly queries: Queries;
  private isDiskQuick = false;
  private restUntil = 0;
  private onThread = 0;

  constructor(
    folder: string,
    private readonly thread: Thread,
  ) {
    this.database = new DatabaseSync(join(folder, DATABASE_FILE));
    prepareDatabase(this.database);
    // Waiting for another process, and checkpoints, are left to the thread.
    this.database.exec('PRAGMA busy_timeout = 0; PRAGMA wal_autocheckpoint = 0; PRAGMA cache_size = -500');
    this.queries = new Queries(this.database, true);
  }

  async append(append: FlatAppend): Promise<boolean> {
    const startedAt = performance.now();
    if (this.onThread > 0) this.restUntil = startedAt + BUSY_MS;
    if (
      this.isDiskQuick &&
      startedAt > this.restUntil &&
      this.thread.isIdle &&
      isSmall(append) &&
      this.begin()
    ) {
      try {
        return this.commit(append);
      } finally {
        // A rest as long lets the next of a burst through to the thread, where the others join it.
        this.restUntil = performance.now() + this.noteTime(startedAt);
      }
    }
    this.onThread += 1;
    try {
      return await this.thread.append(append);
    } finally {
      if (--this.onThread === 0) this.noteTime(startedAt);
    }
  }

  close(): void {
    if (!this.database.isOpen) return;
    try {
      // SQLite does this only once the files close, and the log may hold a name that has been erased.
      this.database.exec('PRAGMA wal_checkpoint(TRUNCATE)');
    } catch {
      // The disk is full or away. The next start reads the log.
    }
    this.database.close();
  }

  private noteTime(startedAt: number): number {
    const tookMs = performance.now() - startedAt;
    this.isDiskQuick = tookMs < QUICK_MS;
    return tookMs;
  }

  /** False if another process is writing. */
  private begin(): boolean {
    try {
      this.queries.run('BEGIN IMMEDIATE');
      return true;
    } catch {
      return false;
    }
  }

  private commit(append: FlatAppend): boolean {
    try {
      const isWritten = this.queries.append(...append);
      this.queries.run('COMMIT');
      return isWritten;
    } finally {
      if (this.database.isTransaction) this.database.exec('ROLLBACK');
    }
  }
}

const isSmall = ([, , rows]: FlatAppend): boolean =>
  rows.reduce((bytes, [event, seal]) => bytes + event.length + (seal?.length ?? 0), 0) <= LARGEST_BYTES;
