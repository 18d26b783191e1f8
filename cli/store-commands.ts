import { randomUUID } from 'node:crypto';
import { createReadStream, createWriteStream, statSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { constants, getPriority, setPriority, tmpdir } from 'node:os';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { checkReplaceable, OWNER_ONLY, writeWhole } from '../server/backup/backup-file.js';
import { StoreError, UserError } from '../server/base/errors.js';
import type { StoreOptions } from '../server/store/open-store.js';
import { type Entry, OWING, readWhole, type Store, type StoreUse } from '../server/store/store.js';
import { codeIn } from '../shared/room/code.js';
import { printable, quoted } from '../shared/text/printable.js';
import { counted } from '../shared/words/format.js';
import { STANDARD_INPUT } from './load-file.js';
import type { Command } from './options.js';
import { writeLines, writeText } from './output.js';
import { addStoreOptions } from './server-options.js';

const STANDARD_OUTPUT = '-';

/** The operator's commands. All of them work while servers are running. */
export function addStoreCommands(program: Command): void {
  addStoreOptions(program.command('export'))
    .description('write every room and person to a backup')
    .argument('[file]', 'where to, or - for standard output', STANDARD_OUTPUT)
    .examples([['duelhall export rooms.jsonl --data /srv/duelhall', 'back up while serving']])
    .action(async (file: string, options: StoreOptions) => {
      if (file !== STANDARD_OUTPUT) await checkReplaceable(file);
      await withStore(options, 'existing', (store) => runExport(store, file));
    });
  addStoreOptions(program.command('import'))
    .description("add a backup's rooms and people to a store")
    .argument('[file]', 'the backup, or - for standard input', STANDARD_INPUT)
    .examples([['duelhall import rooms.jsonl --database-url postgres://…', 'move to PostgreSQL']])
    .action(runImport);
  addStoreOptions(program.command('delete'))
    .description('erase a room, with every name in it')
    .argument('<room>', 'its code or its link')
    .option('--force', "even if it is a tournament's game, or still has a result or a message to hand on")
    .examples([['duelhall delete K7QM3X --data /srv/duelhall', 'erase one room']])
    .action((room: string, options: StoreOptions & { force?: boolean }) =>
      withStore(options, 'existing', (store) => runDelete(store, room, options.force)),
    );
}

/** A server on the same machine gets the cores first. */
function giveWayToServers(): void {
  setPriority(Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));
}

async function withStore(
  options: StoreOptions,
  use: StoreUse,
  task: (store: Store) => Promise<void>,
): Promise<void> {
  // Loaded on demand here and below, so that the terminal games start without the server's libraries.
  const { openStore } = await import('../server/store/open-store.js');
  const store = await openStore(options, use);
  try {
    await task(store);
  } catch (error) {
    throw error instanceof StoreError ? new UserError(`The store failed: ${error.message}.`) : error;
  } finally {
    await store.close();
  }
}

async function runExport(store: Store, file: string): Promise<void> {
  giveWayToServers();
  const { exportRooms } = await import('../server/backup/export-rooms.js');
  const report = { rooms: 0, problems: [] as string[] };
  const lines = exportRooms(store, report);
  if (file === STANDARD_OUTPUT) for await (const line of lines) await writeText([line]);
  else await writeWhole(file, lines);
  process.stderr.write(`Exported ${counted(report.rooms, 'room')}.\n`);
  if (report.problems.length > 0) throw new UserError(report.problems.map(printable).join('\n'));
}

async function runImport(file: string, options: StoreOptions): Promise<void> {
  giveWayToServers();
  // The backup is read twice, which a pipe can't be.
  const source = file === STANDARD_INPUT ? process.stdin : isPipe(file) ? createReadStream(file) : null;
  if (!source) return importFile(file, file, options);
  const copy = join(tmpdir(), `duelhall-import-${randomUUID()}`);
  try {
    await pipeline(source, createWriteStream(copy, { mode: OWNER_ONLY, flags: 'wx' }));
    await importFile(copy, file === STANDARD_INPUT ? 'standard input' : file, options);
  } finally {
    await rm(copy, { force: true });
  }
}

function isPipe(file: string): boolean {
  return statSync(file, { throwIfNoEntry: false })?.isFIFO() ?? false;
}

async function importFile(path: string, name: string, options: StoreOptions): Promise<void> {
  const [{ readBackup }, { importRooms }, { gamesByName }, { BUNDLED_GAMES }] = await Promise.all([
    import('../server/backup/read-backup.js'),
    import('../server/backup/import-rooms.js'),
    import('../server/options.js'),
    import('../server/index.js'),
  ]);
  const games = gamesByName(BUNDLED_GAMES);
  // All of it is checked first, so that a damaged backup changes nothing.
  for await (const _room of readBackup(path, name, games));
  await withStore(options, 'visiting', async (store) => {
    const { added, extended, unchanged, conflicts, otherRatings } = await importRooms(
      store,
      readBackup(path, name, games),
      games,
    );
    await writeLines([
      `Added ${counted(added, 'room')}, brought ${extended} up to date, and found ${unchanged} here already.`,
    ]);
    if (otherRatings.length > 0)
      await writeLines([
        `These people have other rated games here, and keep the ratings from those: ${otherRatings.join(' ')}`,
      ]);
    if (conflicts.length > 0)
      throw new UserError(
        `These rooms are here with another history, and were left alone: ${conflicts.join(' ')}\nTo take the backup's instead, delete them with --force and import again.`,
      );
  });
}

async function runDelete(store: Store, typed: string, isForced = false): Promise<void> {
  const code = codeIn(typed);
  // By its length, so that a room that can't be read can still be deleted.
  if (code === null || !(code in (await store.lengths([code]))))
    throw new UserError(`There is no room ${quoted(typed)}.`);
  const entries = await readableEntries(store, code);
  const first = entries[0]?.event;
  const parent = first?.type === 'created' ? first.parent : undefined;
  if (!isForced && parent && parent in (await store.lengths([parent])))
    throw new UserError(
      `Room ${code} is part of room ${parent}, and is deleted with it. To delete it alone, add --force.`,
    );
  const everMade = await roomsMadeIn(store, entries);
  const lengths = await store.lengths(everMade);
  const made = everMade.filter((each) => each in lengths);
  const owing = await store.due(OWING);
  if (!isForced && [code, ...made].some((each) => owing.includes(each)))
    throw new UserError(
      `Room ${code} may still have a result or a message to hand on. Let a server with its game run first, or add --force.`,
    );
  if (!isForced && (await leaveToServer(store, code, entries)))
    return writeLines([
      `Room ${code} is closed. A server deletes it as soon as one runs, and tells the rooms that depend on it.`,
    ]);
  // Its maker goes last, so that the command can be run again if it is cut short.
  for (const each of [...everMade, code]) await store.remove(each);
  await writeLines([
    `Deleted room ${code}${made.length > 0 ? `, and the ${counted(made.length, 'room')} that it made` : ''}.`,
  ]);
}

/** A season and its events must hear of each other's deletion, and only a server can tell them. False for any other room. */
async function leaveToServer(store: Store, code: string, entries: Entry[]): Promise<boolean> {
  const [{ BUNDLED_GAMES }, { entriesOf, gameNameIn, RoomLog }] = await Promise.all([
    import('../server/index.js'),
    import('../server/log/room-log.js'),
  ]);
  let log: InstanceType<typeof RoomLog> | undefined;
  try {
    const game = BUNDLED_GAMES.find(({ name }) => name === gameNameIn(entries));
    log = game?.onDelete && new RoomLog(game, { entries, names: {} });
  } catch {
    // No server could open this room either, so it is deleted here.
  }
  if (!log?.game.onDelete?.(log.state.play).length) return false;
  const closing = entriesOf([{ type: 'deletion_begun' }], log.state.at);
  const index = log.indexRow(log.state, closing);
  if (await store.append({ code, after: log.seq, entries: closing, names: {}, index })) return true;
  return leaveToServer(store, code, await readableEntries(store, code));
}

/** None, if the log can't be read. */
async function readableEntries(store: Store, code: string): Promise<Entry[]> {
  const stored = await readWhole(store, code).catch((error) => {
    if (error instanceof StoreError) throw error;
  });
  return stored?.entries ?? [];
}

/** From the log alone, since the room's game may not be loaded. Each comes after those that it made in turn. */
async function roomsMadeIn(store: Store, entries: Entry[]): Promise<string[]> {
  const made: string[] = [];
  for (const { event } of entries)
    if (event.type === 'effect_done' && event.room)
      made.push(...(await roomsMadeIn(store, await readableEntries(store, event.room))), event.room);
  return made;
}
