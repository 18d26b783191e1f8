import type { Game } from '../../shared/room/define-game.js';
import { StoreError } from '../base/errors.js';
import { playingIn, rowsOfEnding } from '../log/record-changes.js';
import { gameNameIn, RoomLog } from '../log/room-log.js';
import { reportFailure, type Services } from '../services.js';
import { Records } from '../store/people/records.js';
import { type Entry, type GameRow, type RecordChange, readSteps, STEP } from '../store/store.js';

const PAGE = 100;
/** Small rooms share their commits. */
const AT_ONCE = 8;

/** Works out a room's part of its people's records from its log. */
export class RecordReader {
  readonly log: RoomLog;
  private readonly ended: GameRow[] = [];

  constructor(game: Game, [first, ...rest]: Entry[]) {
    this.log = new RoomLog(game, { entries: first ? [first] : [], names: {} });
    this.read(rest);
  }

  read(entries: Entry[]): void {
    const { log } = this;
    for (const entry of entries) {
      const before = log.state;
      log.extend([entry]);
      const { aidedGame, beganAt } = log;
      this.ended.push(
        ...rowsOfEnding(log.game, before, log.state, { aidedGame, beganAt, notes: entry.notes }),
      );
    }
  }

  /** One step of what is not yet written. It is safe to write twice. */
  nextChange(): RecordChange {
    const { ended, log } = this;
    const isUnrecorded = ended.length > STEP.entries;
    return {
      ended: ended.slice(0, STEP.entries),
      joined: playingIn(log.game, log.state),
      left: null,
      isUnrecorded,
    };
  }

  noteWritten({ ended }: RecordChange): void {
    this.ended.splice(0, ended.length);
  }
}

/** Records the rooms that a migration or an import left unrecorded. The store keeps the list, so any server can go on. */
export class Backfill {
  /** Rooms that this server can't read, or hasn't the game of. */
  private readonly passedOver = new Set<string>();
  private running: Promise<void> | null = null;
  private stopped = false;

  constructor(private readonly services: Services) {}

  run(): Promise<void> {
    this.running ??= this.recordAll().finally(() => {
      this.running = null;
    });
    return this.running;
  }

  async stop(): Promise<void> {
    this.stopped = true;
    await this.running?.catch(() => undefined);
  }

  private async recordAll(): Promise<void> {
    const records = new Records(this.services.store.sql);
    for (let after: string | undefined = ''; after !== undefined && !this.stopped; ) {
      const page: string[] = await records.unrecorded(after, PAGE);
      const codes = page.filter((code) => !this.passedOver.has(code));
      while (codes.length > 0 && !this.stopped)
        await Promise.all(codes.splice(0, AT_ONCE).map((code) => this.attempt(code)));
      after = page[PAGE - 1];
    }
  }

  private async attempt(code: string): Promise<void> {
    try {
      await this.record(code);
    } catch (error) {
      if (error instanceof StoreError) throw error;
      this.passedOver.add(code);
      reportFailure(error, `recording the games of ${code}`, this.services);
    }
  }

  /** The room isn't opened, so nothing in it happens sooner. A move meanwhile fails the write, and is then read too. */
  private async record(code: string): Promise<void> {
    const { store, scheduler, games } = this.services;
    let reader: RecordReader | undefined;
    for (;;) {
      let isWhole = false;
      for await (const { entries, more } of readSteps(store, code, reader?.log.seq)) {
        await scheduler.nextStep();
        if (this.stopped) return;
        const game = reader?.log.game ?? games.get(gameNameIn(entries));
        if (!game) return void this.passedOver.add(code);
        if (reader) reader.read(entries);
        else reader = new RecordReader(game, entries);
        isWhole = !more;
      }
      if (!reader || !isWhole) return;
      const { log } = reader;
      const record = reader.nextChange();
      if (
        !(await store.append({ code, after: log.seq, entries: [], names: {}, index: log.indexRow(), record }))
      )
        continue;
      if (!record.isUnrecorded) return;
      reader.noteWritten(record);
    }
  }
}
