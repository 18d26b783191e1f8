import { fileURLToPath } from 'node:url';
import { range } from '../../dist/shared/lists.js';
import { serverProcess } from '../../scripts/server-process.js';
import { NO_RATE_LIMITS } from '../support/stores.js';
import { PROBED } from '../support/usage.js';
import { newPostgresStore, newSqliteStore } from './new-stores.js';

const env = { ...PROBED, NODE_ENV: 'production' };
/** One room holds all of a run's games, and everybody comes from one address. */
const LIFTED = [
  ...NO_RATE_LIMITS,
  ...['log-events', 'sockets', 'sockets-per-address'].flatMap((limit) => [`--max-${limit}`, 'unlimited']),
];

function duelhall(title, serverCount, newStore, { client = 'duelhall-client.js', workers = 1 } = {}) {
  const serversOn = ({ flags }) =>
    range(serverCount).map(() =>
      serverProcess({ flags: [...flags, ...LIFTED, '--workers', `${workers}`], env }),
    );
  return {
    title,
    client: new URL(client, import.meta.url).href,
    newStore,
    serversOn,
    async prepare() {
      const store = await newStore();
      return { servers: serversOn(store), release: store.remove, databasePid: store.pid };
    },
  };
}

function peer(title, name) {
  const script = fileURLToPath(new URL(`../peers/${name}-server.js`, import.meta.url));
  return {
    title,
    client: new URL(`../peers/${name}-client.js`, import.meta.url).href,
    prepare: () => ({ servers: [serverProcess({ script, env })] }),
  };
}

export const CONTENDERS = {
  duelhall: duelhall('duelhall', 1, newSqliteStore),
  'socket.io': peer('plain socket.io', 'socket-io'),
  colyseus: peer('Colyseus', 'colyseus'),
  'boardgame.io': peer('boardgame.io', 'boardgame'),
  floor: peer('the floor', 'floor'),
  workers: duelhall('duelhall, two workers on SQLite', 1, newSqliteStore, { workers: 2 }),
  postgres: duelhall('duelhall, two servers on PostgreSQL', 2, newPostgresStore),
};
export const STREAMED = duelhall('duelhall, watched over plain HTTP', 1, newSqliteStore, {
  client: 'stream-client.js',
});
export const clusterOf = (count) => duelhall(`${count} servers`, count, newPostgresStore);
export const OURS = ['duelhall', 'workers', 'postgres'];
export const PEERS = ['socket.io', 'colyseus', 'boardgame.io'];
