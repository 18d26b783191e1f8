import { execFile } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { flagOf, LIMITS } from '../../dist/server/base/settings.js';
import { DUELHALL } from '../../scripts/server-process.js';

export const NO_RATE_LIMITS = Object.keys(LIMITS)
  .filter((limit) => /Per(Second|Minute|Day)$/.test(limit))
  .flatMap((limit) => [flagOf(limit), 'unlimited']);

/** A folder that is erased when this process exits, if not before. */
export function temporaryFolder() {
  const path = mkdtempSync(join(tmpdir(), 'duelhall-bench-'));
  const remove = () => {
    process.off('exit', remove);
    rmSync(path, { recursive: true, force: true, maxRetries: 3 });
  };
  process.once('exit', remove);
  return { path, remove };
}

/** Every room in the store that these flags name, as `duelhall export` gives them. */
export async function exportedRooms(storeFlags) {
  const folder = temporaryFolder();
  const file = join(folder.path, 'rooms.jsonl');
  await promisify(execFile)(process.execPath, [DUELHALL, 'export', file, ...storeFlags]);
  const lines = readFileSync(file, 'utf8').trim().split('\n');
  folder.remove();
  return lines.map((line) => JSON.parse(line)).filter(({ entries }) => entries);
}
