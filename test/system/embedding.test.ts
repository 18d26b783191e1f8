import { once } from 'node:events';
import express from 'express';
import { expect, onTestFinished, test, vi } from 'vitest';
import { WebSocket, WebSocketServer } from 'ws';
import { createDuelhall } from '../../server/index.js';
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

async function embedIn(app) {
  const hall = await createDuelhall({ data: scratchFolder() });
  const server = app.use('/games', hall.router).listen(0, '127.0.0.1');
  hall.attach(server, '/games');
  await once(server, 'listening');
  onTestFinished(async () => {
    await hall.close();
    server.close().closeAllConnections();
  });
  return { server, url: `http://127.0.0.1:${server.address().port}` };
}

test.each([
  ['urlencoded', express.urlencoded()],
  ['text', express.text()],
  ['raw', express.raw({ type: '*/*' })],
])("an app's %s parser leaves a body as curl sends it whole", async (_name, parser) => {
  const { url } = await embedIn(express().use(parser));
  const headers = {
    Authorization: 'Bearer a-token-for-plain-http',
    'Content-Type': 'application/x-www-form-urlencoded',
  };
  const post = async (path, body) =>
    (
      await fetch(`${url}/games/api/rooms${path}`, { method: 'POST', headers, body: JSON.stringify(body) })
    ).json();
  const { room } = await post('', { game: 'labyrinth', opponent: 'human' });
  await post(`/${room}/commands`, { id: '1', type: 'rename', name: 'A+B & C=%41' });
  const { names } = await (await fetch(`${url}/games/api/rooms/${room}/state`)).json();
  expect(Object.values(names)).toEqual(['A+B & C=%41']);
});

test("an app's own forms are parsed as before", async () => {
  const app = express().use(express.urlencoded());
  const { url } = await embedIn(app.post('/api/rooms', (request, response) => response.json(request.body)));
  const answer = await fetch(`${url}/api/rooms`, {
    method: 'POST',
    body: new URLSearchParams({ name: 'Ada' }),
  });
  expect(await answer.json()).toEqual({ name: 'Ada' });
});

test("an app's own websocket may take its time to be accepted", async () => {
  const { server, url } = await embedIn(express());
  const upgraded = new Promise((resolve) => server.on('upgrade', (...parts) => resolve(parts)));
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  const client = new WebSocket(`${url}/chat`);
  onTestFinished(() => client.terminate());
  const [request, socket, head] = await upgraded;
  vi.advanceTimersByTime(5000);
  vi.useRealTimers();
  new WebSocketServer({ noServer: true }).handleUpgrade(request, socket, head, (accepted) =>
    accepted.send('hello'),
  );
  expect(String((await once(client, 'message'))[0])).toBe('hello');
});

test('a websocket that nobody serves is closed', async () => {
  const { url } = await embedIn(express());
  await expect(once(new WebSocket(`${url}/chat`), 'open')).rejects.toThrow('socket hang up');
});
