import { existsSync, mkdirSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf, StoreError, UserError } from '../../base/errors.js';
import { DATABASE_FILE } from '../../base/settings.js';
import { WorkerChannel } from '../../base/worker-channel.js';
import { type FlatAppend, flatten, roomOf } from '../rows.js';
import { BETWEEN_STEPS_MS, type Store, type StoreUse } from '../store.js';
import type { LoneCommits } from './lone-commits.js';
import type { Queries } from './queries.js';
import type { ServerLock } from './server-lock.js';
import type { Query, QueryName } from './worker.js';

export function unusableFolder(folder: string, cause: unknown): UserError {
  return new UserError(`Can't keep rooms in ${resolve(folder)}: ${messageOf(cause)}.`);
}

/** Loaded late, so that PostgreSQL and the terminal games work where SQLite has no binary. */
async function loadSqlite(): Promise<typeof import('./server-lock.js')> {
  try {
    return await import('./server-lock.js');
  } catch (error) {
    throw new UserError(
      `SQLite can't be loaded on ${process.platform} ${process.arch}: ${messageOf(error).split('\n')[0]}. Install duelhall again on this machine, or use PostgreSQL with --database-url.`,
    );
  }
}

function failStore(cause: unknown): never {
  throw new StoreError(messageOf(cause), { cause });
}

const inDialect = (text: string): string => text.replaceAll('duelhall.', '').replaceAll('$', '?');

export async function openSqliteStore(
  dataFolder: string,
  given: StoreUse | 'frozen' = 'serving',
): Promise<Store> {
  const use = given === 'serving alone' ? 'serving' : given;
  if (dataFolder === '') throw new UserError('The data folder needs a name.');
  const folder = resolve(dataFolder);
  if (existsSync(folder) && !statSync(folder).isDirectory())
    throw unusableFolder(folder, 'it is a file, not a folder');
  if (use === 'existing' && !existsSync(join(folder, DATABASE_FILE)))
    throw new UserError(`There are no rooms in ${folder}. Name the server's folder with --data.`);
  const { lockFolder } = await loadSqlite();
  const channel = new WorkerChannel<Query>('server/store/sqlite/worker.js', {
    workerData: { folder, use },
  });
  let serverLock: ServerLock | undefined;

  const query =
    <Name extends QueryName>(name: Name) =>
    (...values: Parameters<Queries[Name]>): Promise<ReturnType<Queries[Name]>> =>
      channel.call<ReturnType<Queries[Name]>>([name, values] as Query).catch(failStore);

  let lone: LoneCommits | undefined;
  const thread = {
    get isIdle(): boolean {
      return channel.isIdle;
    },
    append: (append: FlatAppend): Promise<boolean> => channel.call(['append', append]),
  };

  /** Between the steps, a server in another process can write. */
  async function erase(): Promise<void> {
    while (await query('erase')()) await sleep(use === 'serving' ? 0 : BETWEEN_STEPS_MS);
  }

  const store: Store = {
    sql: {
      rows: (text, ...values) => query('rows')(inDialect(text), ...values) as Promise<never[]>,
      run: (text, ...values) => query('run')(inDialect(text), ...values),
      purge: (text, ...values) => query('purge')(inDialect(text), ...values),
      skipLocked: '',
    },
    snapshot: () => openSqliteStore(folder, 'frozen'),
    create: query('create'),
    append(change): Promise<boolean> {
      try {
        return (lone ?? thread).append(flatten(change)).catch(failStore);
      } catch (cause) {
        return Promise.reject(cause).catch(failStore);
      }
    },
    read: async (code, since, until) => roomOf(await query('read')(code, since, until), since),
    remove: (code) => query('hide')(code, false).then(erase),
    removeHidden: (code) => query('hide')(code, true).then(erase),
    due: (time) => query('due')(time),
    listed: query('listed'),
    beat: query('beat'),
    lastBeat: query('lastBeat'),
    lengths: query('lengths'),
    catalogue: query('catalogue'),
    async expire(expiry): Promise<number> {
      const expired = await query('expire')(expiry);
      if (expired > 0) await erase();
      return expired;
    },
    async close(): Promise<void> {
      // Calls are answered in order, so after this one nothing is in flight.
      await (use === 'frozen' ? query('rows')('ROLLBACK') : store.due(0)).catch(() => undefined);
      await channel.close();
      lone?.close();
      serverLock?.close();
      serverLock = undefined;
    },
  };

  try {
    mkdirSync(folder, { recursive: true });
    if (use === 'serving') serverLock = lockFolder(folder);
    await store.due(0);
    if (given === 'serving alone') lone = new (await import('./lone-commits.js')).LoneCommits(folder, thread);
    return store;
  } catch (error) {
    await channel.close();
    serverLock?.close();
    throw error instanceof UserError ? error : unusableFolder(folder, error);
  }
}
