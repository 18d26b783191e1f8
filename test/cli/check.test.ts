import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { runCli } from '../support/cli.js';
import { projectPath } from '../support/samples.js';
import { scratchFolder } from '../support/server.js';

const EXAMPLE = projectPath('examples/four-in-a-row/game.js');

test('a sound game passes', async () => {
  expect(await runCli(['check', 'game', EXAMPLE, '--games', '5'])).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/^four_in_a_row: no fault in 5 games/),
  });
});

test('a fault is shown with the moves that lead to it', async () => {
  const file = join(scratchFolder(), 'game.mjs');
  writeFileSync(
    file,
    `import four from '${pathToFileURL(EXAMPLE)}';
     import { defineGame } from '${pathToFileURL(projectPath('dist/shared/game.js'))}';
     export default defineGame({ ...four.seating.rules, legalMoves: () => [{ type: 'drop', column: 0 }] });`,
  );
  const { code, stdout } = await runCli(['check', 'game', file]);
  expect([code, stdout]).toEqual([
    1,
    expect.stringMatching(/That column is full.*7\. seat 0: \{"type":"drop","column":0\}\n$/s),
  ]);
});
