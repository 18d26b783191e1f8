import Database from 'libsql';

/** A lock between processes. It is SQLite's own on an empty file, which the system releases even after a kill. */
export class FileLock {
  private readonly database: Database.Database;

  private isNew = true;

  /** `waitMs` is how long `take` waits for another holder, before it throws SQLITE_BUSY. */
  constructor(file: string, waitMs: number) {
    this.database = new Database(file);
    this.database.exec(`PRAGMA busy_timeout = ${waitMs}`);
  }

  take(): void {
    this.database.exec(this.isNew ? 'PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE' : 'BEGIN EXCLUSIVE');
    this.isNew = false;
  }

  holding<Result>(task: () => Result): Result {
    this.take();
    try {
      return task();
    } finally {
      this.database.exec('COMMIT');
    }
  }

  close(): void {
    this.database.close();
  }
}
