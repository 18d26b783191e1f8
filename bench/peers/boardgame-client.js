import { Client, LobbyClient } from 'boardgame.io/dist/cjs/client.js';
import { SocketIO } from 'boardgame.io/dist/cjs/multiplayer.js';
import { labyrinth } from './boardgame-game.js';

export async function create(url) {
  return (await new LobbyClient({ server: url }).createMatch(labyrinth.name, { numPlayers: 2 })).matchID;
}

export async function join({ url, room, seat, onMove }) {
  const socketOpts = { transports: ['websocket'], forceNew: true, reconnection: false };
  const client = Client({
    game: labyrinth,
    matchID: room,
    playerID: seat === null ? undefined : String(seat),
    multiplayer: SocketIO({ server: url, socketOpts }),
    debug: false,
  });
  let moves = 0;
  await new Promise((resolve) => {
    client.subscribe((state) => {
      if (state === null) return;
      resolve();
      // The mover is told twice: of its own guess, and by the server.
      if (state.G.moves === moves) return;
      moves = state.G.moves;
      onMove(state.G);
    });
    client.start();
  });
  return { push: (move) => client.moves.push(move), close: () => client.stop() };
}
