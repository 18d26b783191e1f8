import { join } from 'node:path';
import { type MessagePort, parentPort, receiveMessageOnPort, workerData } from 'node:worker_threads';
import { DatabaseSync } from '@photostructure/sqlite';
import { type Call, failed, type Reply } from '../../base/calls.js';
import { DATABASE_FILE } from '../../base/settings.js';
import type { StoreUse } from '../store.js';
import { Queries } from './queries.js';
import { BUSY_MS, prepareDatabase } from './schema.js';

// SQLite lives on this thread so that waiting for the disk never holds up a socket.

export type QueryName = keyof Queries;
export type Query = { [Name in QueryName]: [Name, Parameters<Queries[Name]>] }[QueryName];

const MAX_BATCH = 500;
const WRITES: ReadonlySet<QueryName> = new Set([
  'create',
  'append',
  'hide',
  'erase',
  'expire',
  'beat',
  'run',
  'purge',
]);

const port = parentPort as MessagePort;
const settings = workerData as { folder: string; use: StoreUse | 'frozen' };
const isFrozen = settings.use === 'frozen';
const database = new DatabaseSync(join(settings.folder, DATABASE_FILE));
prepareDatabase(database);
// The first read begins the snapshot.
if (isFrozen) database.exec('PRAGMA query_only = ON; BEGIN');
const queries = new Queries(database, settings.use === 'serving');
/** The write-ahead log still holds something that was erased. */
let hasOldPages = false;

const nameOf = ([, [name]]: Call<Query>): QueryName => name;
const isWrite = (call: Call<Query>): boolean => WRITES.has(nameOf(call));

function run([id, [name, values]]: Call<Query>): Reply {
  return [id, Reflect.apply(queries[name], queries, values)];
}

/** Calls that arrived together share one commit, and none is answered before it. */
function commitTogether(calls: Call<Query>[]): Reply[] {
  let replies: Reply[] | undefined;
  let hasBegun = false;
  try {
    // A read that turns into a write fails at once if another process has written meanwhile.
    database.exec(calls.some(isWrite) ? 'BEGIN IMMEDIATE' : 'BEGIN');
    hasBegun = true;
    replies = calls.map(run);
    database.exec('COMMIT');
    return replies;
  } catch (error) {
    if (database.isTransaction) database.exec('ROLLBACK');
    // One call's failure must not be the others' too.
    const isFaultOfOne = hasBegun && replies === undefined && calls.length > 1;
    if (isFaultOfOne) return calls.flatMap((call) => commitTogether([call]));
    return calls.map(([id]) => failed(id, error));
  }
}

port.on('message', (calls: Call<Query>[]) => {
  while (calls.length < MAX_BATCH) {
    const next = receiveMessageOnPort(port);
    if (!next) break;
    calls.push(...next.message);
  }
  if (isFrozen) port.postMessage(calls.map(readFrozen));
  else if (calls.some(isWrite)) write(calls);
  else port.postMessage(commitTogether(calls));
});

function readFrozen(call: Call<Query>): Reply {
  try {
    if (!database.isTransaction) throw new Error('The snapshot has ended');
    return run(call);
  } catch (error) {
    return failed(call[0], error);
  }
}

function write(calls: Call<Query>[]): void {
  const replies = commitTogether(calls);
  const names = calls.map(nameOf);
  const isErasing = replies.some(([, hasErased], index) => names[index] === 'erase' && hasErased);
  if (isErasing || names.includes('purge')) hasOldPages = true;
  else if (hasOldPages && (names.includes('erase') || names.includes('beat'))) hasOldPages = !truncateLog();
  port.postMessage(replies);
}

/** Never waits for an outside reader, since every write would wait too. The next heartbeat tries again. */
function truncateLog(): boolean {
  try {
    database.exec('PRAGMA busy_timeout = 0');
    const [outcome] = database.prepare('PRAGMA wal_checkpoint(TRUNCATE)').all() as { busy: number }[];
    return outcome?.busy === 0;
  } catch {
    return false;
  } finally {
    database.exec(`PRAGMA busy_timeout = ${BUSY_MS}`);
  }
}
