import { createServer } from 'node:http';
import { Room, Server } from '@colyseus/core';
import { schema } from '@colyseus/schema';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { address, announce } from './address.js';
import { afterMove, newTable } from './game.js';

const TableState = schema({ cells: 'string', moves: 'uint32', lane: 'uint8', tile: 'string' });
const stateOf = ({ board, moves, lane, tile }) => ({ cells: board.cells, moves, lane, tile });

class Labyrinth extends Room {
  autoDispose = false;
  table = newTable();
  state = Object.assign(new TableState(), stateOf(this.table));

  onCreate() {
    // No timer: each move is sent as a patch at once.
    this.patchRate = null;
    this.onMessage('move', (client, move) => {
      const table = afterMove(this.table, client.userData.seat, move);
      if (table === null) return;
      this.table = table;
      Object.assign(this.state, stateOf(table));
      this.broadcastPatch();
    });
  }

  onJoin(client, { seat }) {
    client.userData = { seat };
  }
}

const http = createServer();
// Its graceful shutdown would take the signal that asks for a reading of memory.
const transport = new WebSocketTransport({ server: http });
const server = new Server({ transport, greet: false, gracefullyShutdown: false });
server.define('labyrinth', Labyrinth);
await server.listen(address.port, address.host);
announce(http);
