import { expect, test } from 'vitest';
import { startNode } from '../support/cli.js';
import { projectPath } from '../support/samples.js';
import { scratchFolder } from '../support/server.js';

const PROGRAM = `
  import { connect, newSecret } from 'duelhall/client';
  import { pushCommand } from 'duelhall/protocol';
  import { serve } from 'duelhall/server';

  const server = await serve({ host: '127.0.0.1', port: 0, data: process.env.DATA });
  const hall = connect(server.url, { token: newSecret() });
  const room = await hall.join(await hall.create({ game: 'labyrinth', opponent: 'easy' }));
  await room.send(pushCommand(room.state.play, { lane: 2, tile: '|' }));
  const { play } = await room.until(({ play }) => play.moves.length === 2);
  hall.close();
  await server.close();
  console.log(play.moves.length);
`;

test("a program made of the package's three imports plays, closes and ends by itself", async () => {
  const options = { cwd: projectPath('.'), env: { DATA: scratchFolder() } };
  const { finished } = startNode(['--input-type=module', '-e', PROGRAM], options);
  expect(await finished).toEqual({ code: 0, stdout: '2\n', stderr: '' });
});
