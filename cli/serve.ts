import { InvalidArgumentError } from 'commander';
import { DEFAULT_PORT, LIMITS, type Limits } from '../server/base/settings.js';
import { CHOICES, OPTIONS } from '../server/options.js';
import type { RunningServer, ServeOptions } from '../server/serve.js';
import { loadGame } from './load-file.js';
import { type Command, wholeNumber } from './options.js';
import { writeLines } from './output.js';
import { addLimitOptions, addStoreOptions, commaList, setting } from './server-options.js';

type Flags = ServeOptions & Limits & { logLevel: string; game?: string[] };

const LOG_LEVELS = ['info', 'warn', 'error', 'silent'];
/** Whatever was acknowledged is stored, so a store that hangs needn't be waited for. */
const STOP_WITHIN_MS = 4500;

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
    .addOption(setting('--host <address>', "the address to listen on (default: all of this machine's)"));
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
    .action((options: Flags, command: Command) => {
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

async function runServe(options: Flags): Promise<void> {
  // Loaded here, so that the terminal games start without the server's libraries.
  const [{ serve }, { createLogger }] = await Promise.all([
    import('../server/index.js'),
    import('./logger.js'),
  ]);
  const logger = createLogger(options.logLevel);
  const given = (known: object): object =>
    Object.fromEntries(Object.entries(options).filter(([name]) => name in known));
  const games = await Promise.all((options.game ?? []).map(loadGame));
  const { port, host } = options;
  const server = await serve({ ...given(OPTIONS), port, host, limits: given(LIMITS), games, logger });
  logger.info({ url: server.url }, 'Serving');
  const stop = (signal: string): void => {
    logger.info({ signal }, 'Stopping');
    setTimeout(() => process.exit(0), STOP_WITHIN_MS);
    void server.close().then(() => process.exit(0));
  };
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, stop);
  whenNpmStops(() => stop('SIGTERM'));
  const unseen = games
    .filter(({ view }) => !view)
    .map(({ name }) => `The game ${name} is loaded. It has no view, so only programs can play it.`);
  await writeLines([`duelhall is ready at ${server.url}`, ...sharingLines(server, options), ...unseen]);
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
