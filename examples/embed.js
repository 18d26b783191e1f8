// duelhall under /games in your own express app, with your own people: PORT=3000 DATA=./rooms node embed.js
import { randomUUID } from 'node:crypto';
import { createDuelhall } from 'duelhall/server';
import express from 'express';

const { PORT = 3000, HOST = '127.0.0.1', DATA = 'duelhall-data' } = process.env;

// Stand-ins for your own login and your own database. This login believes any name.
const sessions = new Map();
const results = new Map();

const hall = await createDuelhall({
  data: DATA,
  // Asked for every page, route and socket.
  authenticate: ({ headers }) => sessions.get(/(?:^|; )session=([\w-]+)/.exec(headers.cookie)?.[1]) ?? null,
  // The same result may come again, under the same key.
  onResult: (result) => void results.set(result.key, result),
});

const app = express();
app.get('/', (_request, response) =>
  response.send(`<h1>Our school</h1>
    <form method="post" action="/login"><input name="name" aria-label="Name" required> <button>Sign in and play</button></form>
    <a href="/results">Results</a>`),
);
app.post('/login', express.urlencoded(), (request, response) => {
  const [session, name] = [randomUUID(), String(request.body?.name || 'Nobody')];
  sessions.set(session, { id: name.toLowerCase(), name });
  response.cookie('session', session, { httpOnly: true, sameSite: 'lax' }).redirect('/games/');
});
app.get('/results', (_request, response) => response.json([...results.values()]));
app.use('/games', hall.router);

const server = app.listen(Number(PORT), HOST, (error) => {
  if (error) throw error;
  console.log(`The games are at http://${HOST}:${server.address().port}/games/`);
});
// Sockets bypass express, so they need the HTTP server and the path too.
hall.attach(server, '/games');

for (const signal of ['SIGINT', 'SIGTERM'])
  process.once(signal, async () => {
    await hall.close();
    server.close();
    server.closeAllConnections();
  });
