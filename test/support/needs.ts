import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { describe } from 'vitest';

export function findProgram(...names: string[]) {
  const folders = [...(process.env.PATH ?? '').split(delimiter), '/usr/sbin'];
  return names
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find((path) => existsSync(path));
}

/** Tests that need a program. Without it they are skipped with a line that says so, or in CI run and fail. */
export function describeNeeding(found: unknown, missing: string, title: string, tests: () => void) {
  const isSkipped = !found && process.env.CI !== 'true';
  // Not console.warn, which the runner may hide for a file that runs no test.
  if (isSkipped) process.stderr.write(`Skipping the tests of "${title}". ${missing}\n`);
  describe.skipIf(isSkipped)(title, tests);
}
