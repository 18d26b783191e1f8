import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';

test("the catalogue's type takes other words, and refuses a missing message or a wrong parameter", () => {
  const flags = '--ignoreConfig --noEmit --strict --skipLibCheck --module nodenext --target es2023'.split(
    ' ',
  );
  const { status, stdout } = spawnSync(
    'node_modules/.bin/tsc',
    [...flags, 'games/folds.ts', 'test/shared/words/translations.ts'],
    { encoding: 'utf8' },
  );
  expect({ status, stdout }).toEqual({ status: 0, stdout: '' });
});
