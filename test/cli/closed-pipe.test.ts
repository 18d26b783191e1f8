import { expect, it } from 'vitest';
import { startCli } from '../support/cli.js';
import { scratchFolder } from '../support/server.js';
import { closedPort, person } from './rooms.js';

it('goes on serving when nobody reads its output', async () => {
  const port = await closedPort();
  const { child, finished } = startCli([
    '--host',
    '127.0.0.1',
    '--port',
    `${port}`,
    '--data',
    scratchFolder(),
  ]);
  child.stdout.destroy();
  const created = person(`http://127.0.0.1:${port}`).create({ game: 'labyrinth', opponent: 'human' });
  expect(await Promise.race([created, finished])).toMatch(/^\w{6}$/);
  child.kill('SIGTERM');
  expect(await finished).toMatchObject({ code: 0, stderr: '' });
});
