import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { findPostgres, startPostgres } from './local-postgres.js';

if (!findPostgres()) {
  console.error('PostgreSQL was not found. Install it, or set POSTGRES_BIN to the folder with initdb.');
  process.exit(1);
}

const ports = process.argv.length > 2 ? process.argv.slice(2) : ['3001', '3002'];
const postgres = await startPostgres();
const servers = ports.map((port) => {
  const flags = ['--host', '127.0.0.1', '--port', port, '--database-url', postgres.url()];
  const server = spawn(process.execPath, ['dist/cli/main.js', ...flags], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  server.stdout.once('data', (text) => console.log(`${String(text).split('\n')[0]} (process ${server.pid})`));
  server.once('exit', (_code, signal) => {
    if (signal)
      console.log(`Process ${server.pid} was killed. To bring it back: npm start -- ${flags.join(' ')}`);
  });
  return server;
});
console.log(`They share ${postgres.url()}. Ctrl-C stops everything and erases the rooms.`);

for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'])
  process.on(signal, () => {
    for (const server of servers) server.kill();
  });
await Promise.all(servers.map((server) => once(server, 'exit')));
await postgres.remove();
