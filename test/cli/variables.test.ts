import { expect, test } from 'vitest';
import { runCli } from '../support/cli.js';
import { scratchFolder, spawnServer } from '../support/server.js';

test('a server names each variable that it ignores, but not its value, and starts', async () => {
  const server = await spawnServer({
    env: {
      DUELHALL_PROT: '8080',
      DUELHALL_MAX_SOCKET: '5',
      DUELHALL_WALLPAPER: 'secret',
      DUELHALL_LOG_LEVEL: 'warn',
      DUELHALL_TOKEN: 'another command reads this',
    },
  });
  await expect
    .poll(() => server.output.match(/^Warning.*/gm))
    .toEqual([
      'Warning: DUELHALL_MAX_SOCKET is not a setting, and is ignored. Did you mean DUELHALL_MAX_SOCKETS?',
      'Warning: DUELHALL_PROT is not a setting, and is ignored. Did you mean DUELHALL_PORT?',
      'Warning: DUELHALL_WALLPAPER is not a setting, and is ignored.',
    ]);
});

test('a backup warns too, as it would be of the wrong store', async () => {
  const env = { DUELHALL_DATABASE_URI: 'postgres://', DUELHALL_PORT: '8080' };
  const { stderr } = await runCli(['export'], { env, cwd: scratchFolder() });
  expect(stderr.match(/^Warning.*/gm)).toEqual([
    expect.stringContaining('Did you mean DUELHALL_DATABASE_URL?'),
  ]);
});
