import { isIPv6 } from 'node:net';
import { InvalidArgumentError } from 'commander';
import { OperatorClient, type PlainAct } from '../client/routes.js';
import { UserError } from '../server/base/errors.js';
import { DEFAULT_PORT } from '../server/base/settings.js';
import { RefusedError } from '../shared/protocol/answers.js';
import { type FoundRooms, LONGEST_BLOCK_DAYS, MAX_ROOMS_FOUND } from '../shared/protocol/operator.js';
import { excerpt, printable, quoted } from '../shared/text/printable.js';
import { counted } from '../shared/words/format.js';
import { type Command, wholeNumber } from './options.js';
import { tableLines, writeLines } from './output.js';
import { setting } from './server-options.js';

interface Flags {
  publicUrl: string;
  operatorSecret: string;
  json?: boolean;
  listed?: boolean;
  limit: number;
  for: number;
}

const UNIT_MS: Record<string, number> = { m: 60_000, h: 3_600_000, d: 86_400_000 };
const NAMES_SHOWN = 4;

const ACTS: Record<PlainAct, [argument: string, description: string, done: string]> = {
  unlist: ['<rooms...>', 'take rooms off the list of open rooms, for 30 days', 'Unlisted'],
  delete: ['<rooms...>', 'erase rooms, with every name in them', 'Deleted'],
  unblock: ['<targets...>', 'lift blocks, or let rooms be listed again', 'Unblocked'],
  dismiss: ['<rooms...>', 'clear the reports of rooms', 'Dismissed the reports of'],
};

function duration(text: string): number {
  const [, count, unit = ''] = /^(\d+)([mhd])$/.exec(text) ?? [];
  const ms = Number(count) * (UNIT_MS[unit] ?? 0);
  if (ms > LONGEST_BLOCK_DAYS * (UNIT_MS.d ?? 0))
    throw new InvalidArgumentError(`A block lasts at most ${LONGEST_BLOCK_DAYS} days.`);
  if (ms > 0) return ms;
  throw new InvalidArgumentError('Expected minutes, hours or days, such as 30m, 12h or 7d.');
}

const timeOf = (at: number | null): string =>
  at === null ? '' : `${new Date(at).toISOString().slice(0, 16)}Z`;

function table(headings: string[], rows: string[][]): string[] {
  return rows.length === 0
    ? ['None.']
    : tableLines([headings, ...rows], 'padEnd').map((line) => printable(line.trimEnd()));
}

function roomLines({ rooms, total }: FoundRooms): string[] {
  const rows = rooms.map(({ room, game, status, listed, at, maker, address, names }) => {
    const all = Object.values(names).map(excerpt);
    const shown = [...all.slice(0, NAMES_SHOWN), ...(all.length > NAMES_SHOWN ? ['…'] : [])];
    return [
      room,
      game ?? '?',
      status,
      listed ? 'yes' : 'no',
      timeOf(at),
      maker ?? '-',
      address ?? '-',
      shown.join(', '),
    ];
  });
  const lines = table(['Room', 'Game', 'Status', 'Listed', 'Last event', 'Maker', 'Address', 'Names'], rows);
  return total > rooms.length
    ? [...lines, `These are the latest ${rooms.length} of ${counted(total, 'room')}.`]
    : lines;
}

function explain(error: unknown, url: string): never {
  if (error instanceof RefusedError && error.reason !== 'no_such_route')
    throw new UserError(printable(error.message));
  if (error instanceof TypeError)
    throw new UserError(`No server answers at ${printable(url)}. Give its address as --public-url.`);
  throw new UserError(`The server at ${printable(url)} has no operator's secret, or is no duelhall.`);
}

/** Where a server would listen that was started with these options. */
function localUrl({ host, port }: { host?: string; port?: string }): string {
  const name = !host || ['0.0.0.0', '::'].includes(host) ? 'localhost' : isIPv6(host) ? `[${host}]` : host;
  return `http://${name}:${port || process.env.PORT || DEFAULT_PORT}`;
}

const operatorOf = ({ publicUrl, operatorSecret }: Flags): OperatorClient =>
  new OperatorClient(publicUrl, operatorSecret);

async function show<Value>(
  flags: Flags,
  asking: Promise<Value>,
  linesOf: (value: Value) => string[],
): Promise<void> {
  const value = await asking.catch((error) => explain(error, flags.publicUrl));
  await writeLines(flags.json ? [printable(JSON.stringify(value))] : linesOf(value));
}

/** A target that is refused doesn't stop the others. */
async function actOnEach(
  targets: string[],
  flags: Flags,
  act: (target: string) => Promise<string>,
): Promise<void> {
  const refused: string[] = [];
  for (const target of targets)
    try {
      await writeLines([printable(await act(target))]);
    } catch (error) {
      const isOfAll =
        !(error instanceof RefusedError) ||
        ['wrong_secret', 'too_many_tries', 'no_such_route'].includes(error.reason);
      if (isOfAll) explain(error, flags.publicUrl);
      refused.push(`${quoted(target)}: ${printable((error as Error).message)}`);
    }
  if (refused.length > 0) throw new UserError(refused.join('\n'));
}

export function addOperatorCommands(program: Command): void {
  const operator = program
    .command('operator')
    .description("look after a running server, with its operator's secret")
    .examples([
      ['duelhall operator rooms --listed', 'see who made the open rooms'],
      ['duelhall operator block 203.0.113.7 --for 7d', 'keep an address out for a week'],
    ]);
  const add = (name: string, description: string): Command =>
    operator
      .command(name)
      .description(description)
      .addOption(setting('--public-url <url>', "the server's address, in place of --host and --port"))
      .addOption(setting('--host <address>', 'the address that the server listens on (default: localhost)'))
      .addOption(setting('--port <n>', `its port, also from PORT (default: ${DEFAULT_PORT})`))
      .hook('preAction', (command) => {
        // A flag outranks a variable.
        const isFlag = (option: string): boolean => command.getOptionValueSource(option) === 'cli';
        if (!command.opts().publicUrl || (!isFlag('publicUrl') && (isFlag('host') || isFlag('port'))))
          command.setOptionValue('publicUrl', localUrl(command.opts()));
      })
      .addOption(
        setting('--operator-secret <secret>', 'the one that the server was given').makeOptionMandatory(),
      );
  const addList = (name: string, description: string): Command =>
    add(name, description).option('--json', 'print JSON');

  addList('rooms', 'list or search rooms, the most recently active first')
    .argument('[text]', "a room's code or link, a person's id, an address, or part of a name", '')
    .option('--listed', 'only the open rooms that ask to be listed')
    .option('--limit <n>', 'how many at most', wholeNumber(1, MAX_ROOMS_FOUND), 50)
    .action((text: string, flags: Flags) =>
      show(flags, operatorOf(flags).rooms(text, Boolean(flags.listed), flags.limit), roomLines),
    );
  addList('reports', 'show what people have reported').action((flags: Flags) =>
    show(
      flags,
      operatorOf(flags)
        .overview()
        .then(({ reports }) => ({ reports })),
      ({ reports }) =>
        table(
          ['Time', 'Room', 'Reason', 'Text'],
          reports.map(({ at, room, reason, text }) => [timeOf(at), room, reason, text]),
        ),
    ),
  );
  addList('blocks', 'show the blocks in force').action((flags: Flags) =>
    show(
      flags,
      operatorOf(flags)
        .overview()
        .then(({ blocks }) => ({ blocks })),
      ({ blocks }) =>
        table(
          ['Until', 'Kind', 'Target'],
          blocks.map(({ until, kind, target }) => [timeOf(until), kind, target]),
        ),
    ),
  );
  addList('log', "show the operator's latest acts").action((flags: Flags) =>
    show(
      flags,
      operatorOf(flags)
        .overview()
        .then(({ acts }) => ({ acts })),
      ({ acts }) =>
        table(
          ['Time', 'Act', 'Target', 'Until'],
          acts.map(({ at, act, target, until }) => [timeOf(at), act, target, timeOf(until)]),
        ),
    ),
  );
  add('block', 'keep people or addresses out for a time')
    .argument('<targets...>', "people's ids or IP addresses; put -- before an id that begins with -")
    .requiredOption('--for <time>', 'such as 30m, 12h or 7d', duration)
    .action((targets: string[], flags: Flags) => {
      const operator = operatorOf(flags);
      return actOnEach(targets, flags, async (target) => {
        const { block } = await operator.block(target, flags.for);
        return `Blocked the ${block.kind} ${block.target} until ${timeOf(block.until)}.`;
      });
    });
  for (const [act, [argument, description, done]] of Object.entries(ACTS))
    add(act, description)
      .argument(argument)
      .action((targets: string[], flags: Flags) => {
        const operator = operatorOf(flags);
        return actOnEach(targets, flags, (target) =>
          operator.act(act as PlainAct, target).then(() => `${done} ${target}.`),
        );
      });
}
