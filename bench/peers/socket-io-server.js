import { createServer } from 'node:http';
import { Server } from 'socket.io';
import { address, announce } from './address.js';
import { afterMove, newTable } from './game.js';

const http = createServer();
const io = new Server(http);
const tables = new Map();

io.on('connection', (socket) => {
  socket.on('join', (room, seat, acknowledge) => {
    if (!tables.has(room)) tables.set(room, newTable());
    socket.data.seat = seat;
    socket.join(room);
    acknowledge(tables.get(room));
  });
  socket.on('move', (room, move, acknowledge) => {
    const table = afterMove(tables.get(room), socket.data.seat, move);
    acknowledge({ ok: table !== null });
    if (table === null) return;
    tables.set(room, table);
    io.to(room).emit('moved', { room, ...move });
  });
});
http.listen(address, () => announce(http));
