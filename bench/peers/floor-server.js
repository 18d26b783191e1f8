// The least that a server can do: one frame, and one write of it to each socket. No rules and no storage.
import { createServer } from 'node:http';
import { WebSocketServer } from 'ws';
import { address, announce } from './address.js';

const FINAL_TEXT_FRAME = 0x81;

const http = createServer();
const rooms = new Map();

new WebSocketServer({ server: http }).on('connection', (websocket, { url, socket }) => {
  const room = rooms.get(url) ?? new Set();
  rooms.set(url, room.add(socket));
  websocket.on('close', () => room.delete(socket));
  websocket.on('error', () => undefined);
  websocket.on('message', (move) => {
    const frame = Buffer.concat([Buffer.of(FINAL_TEXT_FRAME, move.length), move]);
    for (const each of room) each.write(frame);
  });
});
http.listen(address, () => announce(http));
