import { existsSync, mkdirSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { messageOf, StoreError } from '../../errors.js';
import { DATABASE_FILE } from '../../settings.js';
import { WorkerChannel } from '../../threads/channel.js';
import { UserError } from '../../user-error.js';
import { roomOf } from '../rows.js';
import type { Store, StoreUse } from '../store.js';
import { lockFolder } from './folder-lock.js';
import type { Queries } from './queries.js';
import type { Query, QueryName } from './worker.js';

export function unusableFolder(folder: string, cause: unknown): UserError {
  return new UserError(`Can't keep rooms in ${resolve(folder)}: ${messageOf(cause)}.`);
}

export async function openSqliteStore(dataFolder: string, use: StoreUse = 'serving'): Promise<Store> {
  if (dataFolder === '') throw new UserError('The data folder needs a name.');
  const folder = resolve(dataFolder);
  if (existsSync(folder) && !statSync(folder).isDirectory())
    throw unusableFolder(folder, 'it is a file, not a folder');
  if (use === 'existing' && !existsSync(join(folder, DATABASE_FILE)))
    throw new UserError(`There are no rooms in ${folder}. Name the server's folder with --data.`);
  const channel = new WorkerChannel<Query>('server/store/sqlite/worker.js', {
    workerData: join(folder, DATABASE_FILE),
  });
  let unlock: (() => void) | undefined;

  const query =
    <Name extends QueryName>(name: Name) =>
    (...values: Parameters<Queries[Name]>): Promise<ReturnType<Queries[Name]>> =>
      channel.call<ReturnType<Queries[Name]>>({ name, values } as Query).catch((cause) => {
        throw new StoreError(messageOf(cause), { cause });
      });

  const store: Store = {
    create: query('create'),
    append: query('append'),
    read: async (code, since) => roomOf(await query('read')(code, since)),
    remove: query('remove'),
    due: query('due'),
    listed: query('listed'),
    beat: query('beat'),
    lastBeat: query('lastBeat'),
    lengths: query('lengths'),
    catalogue: query('catalogue'),
    expire: query('expire'),
    async close(): Promise<void> {
      // Calls are answered in order, so after this one nothing is in flight.
      await store.due(0).catch(() => undefined);
      await channel.close();
      unlock?.();
    },
  };

  try {
    mkdirSync(folder, { recursive: true });
    if (use === 'serving') unlock = lockFolder(folder);
    await store.due(0);
    return store;
  } catch (error) {
    await channel.close();
    unlock?.();
    throw error instanceof UserError ? error : unusableFolder(folder, error);
  }
}
