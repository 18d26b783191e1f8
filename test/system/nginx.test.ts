import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, readFileSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { freePort } from '../../scripts/local-postgres.js';
import { button, describeInBrowser, expectText, INSECURE_HOST, openPerson } from '../support/browser.js';
import { describeNeeding, findProgram } from '../support/needs.js';
import { describeWithPostgres } from '../support/postgres.js';
import { projectPath } from '../support/samples.js';
import { scratchFolder, spawnServer } from '../support/server.js';

const EXAMPLE = readFileSync(projectPath('examples/deploy/nginx.conf'), 'utf8');
const VARIANTS = {
  'as it is': (config) => config,
  'without websockets': (config) => config.replace(/proxy_set_header (Upgrade|Connection) .*/g, ''),
  'passing the path on': (config) => config.replace('http://duelhall/;', 'http://duelhall;'),
};

/** Runs the example with only its addresses and its certificate changed. */
async function startNginx(example, port, servers) {
  const folder = scratchFolder();
  chmodSync(folder, 0o755);
  const keys = ['-keyout', 'privkey.pem', '-out', 'fullchain.pem', '-subj', `/CN=${INSECURE_HOST}`];
  execFileSync('openssl', ['req', '-x509', '-newkey', 'rsa:2048', '-nodes', ...keys], {
    cwd: folder,
    stdio: 'ignore',
  });
  const site = example
    .replace(/127\.0\.0\.1:300(\d)/g, (_, number) => new URL(servers[number - 1].url).host)
    .replace('listen 443', `listen 127.0.0.1:${port}`)
    .replaceAll('/etc/ssl/example.org', folder);
  const scratch = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (use) => `${use}_temp_path ${use};`,
  );
  writeFileSync(
    join(folder, 'nginx.conf'),
    `daemon off; pid nginx.pid; events {} http { access_log access.log; ${scratch.join(' ')}\n${site} }`,
  );
  const nginx = spawn(findProgram('nginx'), ['-p', folder, '-c', 'nginx.conf', '-e', 'error.log']);
  onTestFinished(async () => void (nginx.kill() && (await once(nginx, 'exit'))));
  const isListening = () => {
    const probe = connect(port, '127.0.0.1');
    return once(probe, 'connect')
      .then(
        () => true,
        () => false,
      )
      .finally(() => probe.destroy());
  };
  await expect.poll(isListening).toBe(true);
  return { accessLog: () => readFileSync(join(folder, 'access.log'), 'utf8') };
}

describeNeeding(
  findProgram('nginx') && findProgram('openssl'),
  'nginx or openssl was not found.',
  'the nginx example',
  () =>
    describeWithPostgres('before two servers', (postgres) =>
      describeInBrowser('under a sub-path', () => {
        test.each(Object.keys(VARIANTS))('serves a game %s, and outlives either server', async (variant) => {
          const port = await freePort();
          const url = `https://${INSECURE_HOST}:${port}/games`;
          const flags = [
            '--database-url',
            await postgres.newDatabase(),
            '--public-url',
            url,
            '--trust-proxy',
            'loopback',
            '--metrics',
            'open',
          ];
          const servers = await Promise.all([1, 2].map(() => spawnServer({ flags })));
          const nginx = await startNginx(VARIANTS[variant](EXAMPLE), port, servers);

          const host = await openPerson(url, { ignoreHTTPSErrors: true });
          await button(host, 'Play the Labyrinth').click();
          await button(host, 'Start the game').click();
          const link = await host.getByLabel('Room link').inputValue();
          expect(link).toBe(host.url());
          const friend = await openPerson(link, { ignoreHTTPSErrors: true });
          await button(friend, /^Play as Blue/).click();
          await expectText(friend.locator('.seat.blue'), 'you');

          const sockets = await Promise.all(
            servers.map(async (server) => /^duelhall_sockets [1-9]/m.test(await server.text('/metrics'))),
          );
          await servers[sockets.indexOf(true)].kill();
          await expect
            .poll(() => servers[sockets.indexOf(false)].text('/metrics'))
            .toMatch(/^duelhall_sockets 2/m);
          await button(host, /^Push into column 2/).click();
          await expectText(friend.locator('.status-line'), 'into column 2');

          // A stream that nginx buffered would never give its event.
          const told = await host.evaluate(async () => {
            const headers = { Authorization: 'Bearer a-token-for-plain-http' };
            const post = (path, body) => fetch(path, { method: 'POST', headers, body: JSON.stringify(body) });
            const { room } = await (await post('api/rooms', { game: 'labyrinth', opponent: 'human' })).json();
            const stream = new EventSource(`api/rooms/${room}/events?since=1`);
            await new Promise((resolve) => stream.addEventListener('open', resolve));
            void post(`api/rooms/${room}/commands`, { id: '1', type: 'rename', name: 'Ada' });
            return new Promise((resolve) =>
              stream.addEventListener('message', ({ lastEventId }) => resolve(lastEventId)),
            );
          });
          expect(told).toBe('2');

          for (const path of ['metrics', 'Metrics/', 'games/metrics'])
            expect(await host.evaluate(async (path) => (await fetch(path)).status, path)).toBe(404);
          expect(/transport=polling\S* HTTP\S+ 200/.test(nginx.accessLog())).toBe(
            variant === 'without websockets',
          );

          await servers[sockets.indexOf(false)].kill();
          const statuses = await host.evaluate(() =>
            Promise.all(
              ['text/event-stream', '*/*'].map(
                async (Accept) => (await fetch('api/rooms/K7QM3X/events', { headers: { Accept } })).status,
              ),
            ),
          );
          expect(statuses).toEqual([200, 502]);
        });
      }),
    ),
);
