// duelhall under /games in your own express app: PORT=3000 DATA=./rooms node embed.js
import { createDuelhall } from 'duelhall/server';
import express from 'express';

const { PORT = 3000, HOST = '127.0.0.1', DATA = 'duelhall-data' } = process.env;
const hall = await createDuelhall({ data: DATA });

const app = express();
app.get('/', (_request, response) => response.send('<h1>Our school</h1><a href="/games/">Games</a>'));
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
