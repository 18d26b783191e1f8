import { type MessagePort, parentPort, receiveMessageOnPort, workerData } from 'node:worker_threads';
import Database from 'libsql';
import { messageOf } from '../../errors.js';
import type { Call, Reply } from '../../threads/channel.js';
import { Queries } from './queries.js';
import { prepareDatabase } from './schema.js';

// SQLite lives on this thread so that waiting for the disk never holds up a socket.

export type QueryName = keyof Queries;
export type Query = { [Name in QueryName]: { name: Name; values: Parameters<Queries[Name]> } }[QueryName];

const MAX_BATCH = 500;
const WRITES: ReadonlySet<QueryName> = new Set(['create', 'append', 'remove', 'expire', 'beat']);

const port = parentPort as MessagePort;
const database = open(workerData as string);
const queries = new Queries(database);

function open(file: string): Database.Database {
  try {
    const opened = new Database(file);
    prepareDatabase(opened);
    return opened;
  } catch (error) {
    // libsql's errors are not native ones, and would lose their message on the way out of this thread.
    throw new Error(messageOf(error));
  }
}

function run({ id, request: { name, values } }: Call<Query>): Reply {
  return { id, result: Reflect.apply(queries[name], queries, values) };
}

/** Calls that arrived together share one commit, and none is answered before it. */
function commitTogether(calls: Call<Query>[]): Reply[] {
  let replies: Reply[] | undefined;
  let hasBegun = false;
  try {
    // A read that turns into a write fails at once if another process has written meanwhile.
    database.exec(calls.some(({ request }) => WRITES.has(request.name)) ? 'BEGIN IMMEDIATE' : 'BEGIN');
    hasBegun = true;
    replies = calls.map(run);
    database.exec('COMMIT');
    return replies;
  } catch (error) {
    if (database.inTransaction) database.exec('ROLLBACK');
    // One call's failure must not be the others' too.
    const isFaultOfOne = hasBegun && replies === undefined && calls.length > 1;
    if (isFaultOfOne) return calls.flatMap((call) => commitTogether([call]));
    return calls.map(({ id }) => ({ id, error: messageOf(error) }));
  }
}

port.on('message', (calls: Call<Query>[]) => {
  while (calls.length < MAX_BATCH) {
    const next = receiveMessageOnPort(port);
    if (!next) break;
    calls.push(...next.message);
  }
  const replies = commitTogether(calls);
  if (calls.some(({ request }) => request.name === 'remove')) eraseOldPages();
  port.postMessage(replies);
});

/** The write-ahead log still holds what was just deleted. */
function eraseOldPages(): void {
  try {
    database.exec('PRAGMA wal_checkpoint(TRUNCATE)');
  } catch {
    // The deletion stands, and a later checkpoint overwrites the pages.
  }
}
