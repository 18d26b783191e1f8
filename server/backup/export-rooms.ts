import { itemAt } from '../../shared/lists.js';
import { messageOf, StoreError } from '../base/errors.js';
import { BACKUP_FORMAT } from '../base/settings.js';
import { lostSince, readWhole, type Store } from '../store/store.js';
import { BACKUP_VERSION, type RoomLine } from './format.js';
import { exportPeople } from './people.js';

const PAGE = 200;

export interface ExportReport {
  rooms: number;
  /** A line for each room that was left out. */
  problems: string[];
}

/** The lines of a backup. Servers may go on meanwhile: all of it is of one moment, so rooms agree on what they told each other. */
export async function* exportRooms(store: Store, report: ExportReport): AsyncGenerator<string> {
  const snapshot = await store.snapshot();
  try {
    yield* linesOf(snapshot, report);
  } finally {
    await snapshot.close();
  }
}

async function* linesOf(store: Store, report: ExportReport): AsyncGenerator<string> {
  const line = (value: object): string => `${JSON.stringify(value)}\n`;
  yield line({ format: BACKUP_FORMAT, version: BACKUP_VERSION });
  let people = 0;
  for await (const person of exportPeople(store.sql)) {
    yield line(person);
    people += 1;
  }
  const { now = 0, outages = [] } = (await store.lastBeat()) ?? {};
  for (
    let page = await store.catalogue('', PAGE);
    page.length > 0;
    page = await store.catalogue(page.at(-1)?.code ?? '', PAGE)
  ) {
    for (const { code, receipt, deadline } of page) {
      try {
        const stored = await readWhole(store, code);
        if (!stored) continue;
        const { at } = itemAt(stored.entries, stored.entries.length - 1).event;
        yield line({
          code,
          receipt,
          servedMs: Math.max(0, now - at - lostSince(outages, at)),
          ...(deadline && { isTimed: true }),
          ...stored,
        } satisfies RoomLine);
        report.rooms += 1;
      } catch (error) {
        if (error instanceof StoreError) throw error;
        report.problems.push(`Room ${code} can't be read, and was left out: ${messageOf(error)}`);
      }
    }
  }
  yield line({ rooms: report.rooms, ...(people > 0 && { people }) });
}
