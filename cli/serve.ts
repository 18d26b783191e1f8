import { InvalidArgumentError } from 'commander';
import type { Logger } from 'pino';
import { builtPath, DEFAULT_PORT, STOP_WITHIN_MS } from '../server/base/settings.js';
import { CHOICES } from '../server/options.js';
import type { RunningServer, ServeOptions } from '../server/serve.js';
import { type Command, wholeNumber } from './options.js';
import { writeLines } from './output.js';
import { addLimitOptions, addStoreOptions, commaList, setting } from './server-options.js';
import type { ServeFlags, StartedServer } from './start-server.js';

const LOG_LEVELS = ['info', 'warn', 'error', 'silent'];
const MOST_WORKERS = 64;

const FIRST_PARENT = process.ppid;
const PARENT_CHECK_MS = 200;
/** npm keeps a flag that has no `--` before it, and PowerShell drops that `--`. Only the value then arrives. */
const NPM_HINT =
  process.env.npm_lifecycle_event === 'start'
    ? '\nIf npm kept a flag for itself, run "npx duelhall" with the same flags instead.'
    : '';

export function addServeCommand(program: Command): void {
  const serve = program
    .command('serve', { isDefault: true })
    .description('run the service (the default command)')
    .addOption(
      setting('--port <n>', 'the port to listen on, also from PORT; 0 takes a free one')
        // Hosting platforms set PORT.
        .env(process.env.PORT && !process.env.DUELHALL_PORT ? 'PORT' : 'DUELHALL_PORT')
        .argParser(wholeNumber(0, 65_535))
        .default(DEFAULT_PORT),
    )
    .addOption(setting('--host <address>', "the address to listen on (default: all of this machine's)"))
    .addOption(
      setting('--workers <n>', 'how many processes serve the port, such as one for each core')
        .argParser(wholeNumber(1, MOST_WORKERS))
        .default(1),
    );
  addStoreOptions(serve)
    .addOption(
      setting('--public-url <url>', 'the address that links and QR codes carry').argParser(webAddress),
    )
    .addOption(
      setting('--game <file>', "also serve this module's game; may be given again").argParser(commaList),
    )
    .addOption(
      setting('--allow-origin <list>', 'other sites whose pages may use the service').argParser(commaList),
    )
    .addOption(
      setting(
        '--trust-proxy <list>',
        'the proxies whose forwarded addresses count, or how many hops',
      ).argParser(commaList),
    )
    .addOption(setting('--operator-secret <secret>', "open the operator's page and commands to its holder"))
    .addOption(setting('--host-password <password>', 'ask for this before a room is made'))
    .addOption(
      setting('--lobby <state>', 'whether open rooms are listed').choices(CHOICES.lobby).default('on'),
    )
    .addOption(
      setting('--metrics <state>', 'whether anybody may read /metrics')
        .choices(CHOICES.metrics)
        .default('closed'),
    )
    .addOption(
      setting('--log-level <level>', 'the least serious thing to log').choices(LOG_LEVELS).default('warn'),
    );
  addLimitOptions(serve);
  serve
    .examples([
      ['duelhall --port 8080 --data /srv/duelhall', 'serve everybody on the network'],
      ['duelhall --host 127.0.0.1', 'serve this machine only'],
      ['duelhall --public-url https://example.org', 'serve behind a proxy'],
    ])
    .allowExcessArguments()
    .action((options: ServeFlags, command: Command) => {
      // As the default command, this one is handed any mistyped other.
      if (command.args.length > 0)
        program.error(`error: unknown command ${JSON.stringify(command.args[0])}${NPM_HINT}`);
      return runServe(options);
    });
}

function webAddress(text: string): string {
  if (/^https?:\/\//i.test(text) && URL.canParse(text)) return text;
  throw new InvalidArgumentError('Expected an address such as https://example.org/games.');
}

/** Loaded here, so that the terminal games start without the server's libraries. */
async function start(flags: ServeFlags, logger: Logger): Promise<StartedServer> {
  if (flags.workers === 1) return (await import('./start-server.js')).startServer(flags, logger);
  const { Primary } = await import('../server/workers/primary.js');
  const script = builtPath('cli/worker.js');
  const primary = new Primary<StartedServer>({
    count: flags.workers,
    script,
    settings: flags,
    logger,
    onDeserted: () => process.exit(1),
  });
  return { ...(await primary.start()), close: () => primary.close() };
}

async function runServe(options: ServeFlags): Promise<void> {
  const logger = await (await import('./logger.js')).createLogger(options.logLevel);
  const server = await start(options, logger);
  logger.info({ url: server.url }, 'Serving');
  const stop = (signal: string): void => {
    logger.info({ signal }, 'Stopping');
    setTimeout(() => process.exit(0), STOP_WITHIN_MS);
    void server.close().then(() => process.exit(0));
  };
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, stop);
  whenNpmStops(() => stop('SIGTERM'));
  const unseen = server.unseen.map(
    (name) => `The game ${name} is loaded. It has no view, so only programs can play it.`,
  );
  await writeLines([
    `duelhall is ready at ${server.url}`,
    ...(options.workers > 1 ? [`${options.workers} workers are serving it.`] : []),
    ...sharingLines(server, options),
    ...unseen,
  ]);
}

/** npm passes a signal only to the shell that it started us with, which may end without passing it on. */
function whenNpmStops(stop: () => void): void {
  if (!/^(['"]?duelhall['"]?|node dist\S+main\.js)( [^&]*)?$/.test(process.env.npm_lifecycle_script ?? ''))
    return;
  const watch = setInterval(() => {
    if (process.ppid === FIRST_PARENT) return;
    clearInterval(watch);
    stop();
  }, PARENT_CHECK_MS);
}

function sharingLines({ networkUrls }: RunningServer, { publicUrl, host }: ServeOptions): string[] {
  if (publicUrl) return [`Others can join at ${publicUrl}`];
  if (networkUrls.length > 0) return networkUrls.map((url) => `Others on your network can join at ${url}`);
  return [
    `Only this machine can reach it. To let others in, ${host ? 'leave out --host and DUELHALL_HOST' : 'connect it to a network'}.`,
  ];
}
