import { execFileSync, spawn } from 'node:child_process';
import { chmodSync, cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { freePort, startPostgres, unprivileged } from '../../scripts/local-postgres.js';
import { openPostgresStore } from '../../server/store/postgres/postgres-store.js';
import { creation } from '../server/store/store-suite.js';
import { describeNeeding, findProgram } from '../support/needs.js';
import { connectPeer, seatTwo } from '../support/peer.js';
import { describeWithPostgres, sql } from '../support/postgres.js';
import { scratchFolder, spawnServer } from '../support/server.js';

async function open(url) {
  const store = await openPostgresStore(url);
  onTestFinished(() => store.close());
  await store.due(0);
  return store;
}

/** A folder that PostgreSQL and PgBouncer can read, as whichever user they run. */
function sharedFolder() {
  const folder = scratchFolder();
  chmodSync(folder, 0o777);
  return folder;
}

function setVariable(name, value) {
  vi.stubEnv(name, value);
  onTestFinished(() => void vi.unstubAllEnvs());
}

function makeCertificate(name) {
  const [key, cert] = ['key.pem', 'cert.pem'].map((file) => join(sharedFolder(), file));
  const subject = ['-subj', `/CN=${name}`, '-keyout', key, '-out', cert];
  execFileSync('openssl', ['req', '-x509', '-newkey', 'rsa:2048', '-nodes', ...subject], {
    ...unprivileged(),
    stdio: 'ignore',
  });
  return { key, cert };
}

/** A server with a self-signed certificate for this name. */
async function startSecure(name) {
  const secure = await startPostgres();
  onTestFinished(secure.remove);
  const { key, cert } = makeCertificate(name);
  for (const setting of [`ssl_key_file = '${key}'`, `ssl_cert_file = '${cert}'`, 'ssl = on'])
    await sql(secure.url(), `ALTER SYSTEM SET ${setting}`);
  await sql(secure.url(), 'SELECT pg_reload_conf()');
  await expect.poll(() => sql(secure.url(), 'SHOW ssl')).toEqual([{ ssl: 'on' }]);
  return { secure, cert };
}

test.each([
  'service=games',
  'hostaddr=127.0.0.1',
  'require_auth=md5',
  'gssencmode=require',
  'target_session_attrs=standby',
  'dbnam=games',
  'port=x',
])('the parameter %s is refused by name', async (parameter) => {
  await expect(open(`postgres://127.0.0.1:1/rooms?${parameter}`)).rejects.toThrow(
    new RegExp(`can't be used: .*${parameter.split('=')[0]}`),
  );
});

test('a variable that would lead psql to another server is refused by name', async () => {
  setVariable('PGSERVICE', 'games');
  await expect(open('postgres://127.0.0.1:1/rooms')).rejects.toThrow('PGSERVICE is not supported');
});

describeWithPostgres('a database URL means what it means to psql', (postgres) => {
  test('with no TLS on the server, only the modes that insist on it fail', async () => {
    const url = await postgres.newDatabase();
    for (const mode of ['disable', 'allow', 'prefer']) await open(`${url}?sslmode=${mode}`);
    await expect(open(`${url}?sslmode=require`)).rejects.toThrow('does not support SSL');
    await expect(open(`${url}?sslmode=requir`)).rejects.toThrow('sslmode must be one of');
  });

  test('with a self-signed certificate, each mode encrypts and checks what it should, and nothing lands in the log', async () => {
    const { secure, cert } = await startSecure('db.example');
    const isEncrypted = async (query, name = query.replace(/\W/g, '').slice(0, 30) || 'plain') => {
      await open(`${secure.url()}?application_name=${name}&${query}`);
      const connections = `SELECT ssl FROM pg_stat_ssl JOIN pg_stat_activity USING (pid) WHERE application_name = '${name}'`;
      return (await sql(secure.url(), connections))[0].ssl;
    };
    for (const query of ['', 'sslmode=prefer', 'sslmode=require', `sslmode=verify-ca&sslrootcert=${cert}`])
      expect(await isEncrypted(query), query).toBe(true);
    for (const query of ['sslmode=disable', 'sslmode=allow'])
      expect(await isEncrypted(query), query).toBe(false);
    for (const query of ['sslmode=verify-full', 'ssl=true', 'sslrootcert=system'])
      await expect(isEncrypted(query), query).rejects.toThrow('self-signed');
    await expect(isEncrypted(`sslmode=verify-full&sslrootcert=${cert}`)).rejects.toThrow('does not match');

    const server = await spawnServer({ flags: ['--database-url', `${secure.url()}?sslmode=require`] });
    await (await connectPeer(server.url)).createDuel();
    expect(server.output).not.toMatch(/warning/i);
  });

  test('a parameter outranks its part of the URL, and may list hosts', async () => {
    const url = await postgres.newDatabase();
    const { port, pathname } = new URL(url);
    const query = `dbname=${pathname.slice(1)}&user=duelhall&host=127.0.0.1,127.0.0.1&port=${await freePort()},${port}`;
    await (await open(`postgres://nobody@127.0.0.1:1/postgres?${query}`)).create(creation('A'));
    expect(await sql(url, 'SELECT code FROM duelhall.rooms')).toEqual([{ code: 'A' }]);
  });

  test('the root certificate counts wherever psql would find it, and may name an IP address', async () => {
    const { secure, cert } = await startSecure('127.0.0.1');
    const inMode = (mode) => open(`${secure.url()}?sslmode=${mode}`);
    const home = scratchFolder();
    setVariable('HOME', home);
    await expect(inMode('verify-full')).rejects.toThrow('self-signed');
    cpSync(cert, join(home, '.postgresql/root.crt'));
    await inMode('verify-full');
    setVariable('PGSSLROOTCERT', makeCertificate('other.example').cert);
    await expect(inMode('require')).rejects.toThrow('self-signed');
    setVariable('PGSSLROOTCERT', cert);
    for (const mode of ['require', 'verify-full']) await inMode(mode);
  });

  test('channel_binding=require connects only where the login is bound to the TLS channel', async () => {
    const { secure } = await startSecure('db.example');
    const url = secure.url().replace('duelhall@', 'bound:p%40ss+word@');
    await expect(open(`${secure.url()}?channel_binding=require`)).rejects.toThrow('channel_binding');
    await sql(secure.url(), "CREATE ROLE bound LOGIN SUPERUSER PASSWORD 'p@ss+word'");
    const [{ hba_file }] = await sql(secure.url(), 'SHOW hba_file');
    writeFileSync(hba_file, 'host all bound all scram-sha-256\nhost all all all trust\n');
    await sql(secure.url(), 'SELECT pg_reload_conf()');
    await expect.poll(() => open(`${url}?sslmode=require&channel_binding=require`)).toBeDefined();
    await expect(open(`${url}?sslmode=disable&channel_binding=require`)).rejects.toThrow('channel_binding');
  });

  test('of several hosts, the first that can be written to is used, and the next when that one goes', async () => {
    const [first, second] = [await startPostgres(), await startPostgres()];
    onTestFinished(() => Promise.all([first.remove(), second.remove()]));
    await open(second.url());
    const hosts = [`127.0.0.1:${await freePort()}`, ...[first, second].map(({ url }) => new URL(url()).host)];
    const url = `postgres://duelhall@${hosts}/postgres?target_session_attrs=read-write`;
    const store = await open(url);
    await store.create(creation('A'));
    expect(await sql(first.url(), 'SELECT code FROM duelhall.rooms')).toEqual([{ code: 'A' }]);

    await sql(first.url(), 'ALTER DATABASE postgres SET default_transaction_read_only = on');
    await (await open(url)).create(creation('B'));
    await first.crash();
    await expect.poll(() => store.lengths(['A', 'B'])).toEqual({ B: 1 });
  });

  test('a schema that an administrator made is used, by a role that could not make one', async () => {
    const url = await postgres.newDatabase();
    await sql(url, 'CREATE ROLE modest LOGIN; CREATE SCHEMA duelhall AUTHORIZATION modest');
    expect(await (await open(url.replace('duelhall@', 'modest@'))).create(creation('A'))).toBe('A');
  });

  const pgbouncer = findProgram('pgbouncer');
  describeNeeding(pgbouncer, 'PgBouncer was not found.', 'through PgBouncer in session mode', () => {
    test('two servers share a game', async () => {
      const direct = new URL(await postgres.newDatabase());
      const [folder, port] = [sharedFolder(), await freePort()];
      const settings = `[databases]
pooled = host=127.0.0.1 port=${direct.port} dbname=${direct.pathname.slice(1)} user=duelhall
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = ${port}
unix_socket_dir =
auth_type = any
pool_mode = session
`;
      writeFileSync(join(folder, 'pgbouncer.ini'), settings);
      const pooler = spawn(pgbouncer, ['pgbouncer.ini'], { ...unprivileged(), cwd: folder, stdio: 'ignore' });
      onTestFinished(() => void pooler.kill('SIGKILL'));
      const url = `postgres://duelhall@127.0.0.1:${port}/pooled`;
      await expect.poll(() => sql(url, 'SELECT 1')).toHaveLength(1);

      const flags = ['--database-url', url];
      const [one, other] = [await spawnServer({ flags }), await spawnServer({ flags })];
      const { room, push } = await seatTwo(one.url);
      const stream = await (await connectPeer(other.url)).join(room);
      await stream.reach((await push(0)).seq);
      expect(stream.events).toMatchObject([{ type: 'pushed' }]);
    });
  });
});
