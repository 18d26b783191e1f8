import { Server } from 'boardgame.io/dist/cjs/server.js';
import { address, announce } from './address.js';
import { labyrinth } from './boardgame-game.js';

// The port goes straight to `listen`, which is the only way to give it a host.
const { appServer } = await Server({ games: [labyrinth], origins: [] }).run({ port: address });
announce(appServer);
