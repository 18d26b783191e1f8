import { fileURLToPath } from 'node:url';
import { range } from '../../dist/shared/lists.js';
import { startPostgres } from '../../scripts/local-postgres.js';
import { serverProcess } from '../../scripts/server-process.js';
import { NO_RATE_LIMITS, temporaryFolder } from '../support/stores.js';
import { PROBED } from '../support/usage.js';

const env = { ...PROBED, NODE_ENV: 'production' };
const DUELHALL_CLIENT = new URL('duelhall-client.js', import.meta.url).href;
/** One room holds all of a run's games. */
const LIFTED = [...NO_RATE_LIMITS, '--max-log-events', 'unlimited'];

export const duelhallServer = (storeFlags) => serverProcess({ flags: [...storeFlags, ...LIFTED], env });

function peer(title, name) {
  const script = fileURLToPath(new URL(`../peers/${name}-server.js`, import.meta.url));
  return {
    title,
    client: new URL(`../peers/${name}-client.js`, import.meta.url).href,
    prepare: () => ({ servers: [serverProcess({ script, env })] }),
  };
}

export const CONTENDERS = {
  duelhall: {
    title: 'duelhall',
    client: DUELHALL_CLIENT,
    isDurable: true,
    prepare() {
      const folder = temporaryFolder();
      return { servers: [duelhallServer(['--data', folder.path])], release: folder.remove };
    },
  },
  'socket.io': peer('plain socket.io', 'socket-io'),
  colyseus: peer('Colyseus', 'colyseus'),
  'boardgame.io': peer('boardgame.io', 'boardgame'),
  floor: peer('the floor', 'floor'),
  postgres: {
    title: 'duelhall, two servers on PostgreSQL',
    client: DUELHALL_CLIENT,
    isDurable: true,
    async prepare() {
      const postgres = await startPostgres();
      const servers = range(2).map(() => duelhallServer(['--database-url', postgres.url()]));
      return { servers, release: postgres.remove };
    },
  },
};
export const PEERS = ['socket.io', 'colyseus', 'boardgame.io'];
