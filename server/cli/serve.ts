import { type Command, InvalidArgumentError } from 'commander';
import type { RunningServer, ServeOptions } from '../serve.js';
import { DEFAULT_DATA_FOLDER, DEFAULT_PORT } from '../settings.js';
import { examplesHelp, wholeNumber } from './options.js';
import { writeLines } from './output.js';

export function addServeCommand(program: Command): void {
  program
    .command('serve', { isDefault: true })
    .description('run the service (the default command)')
    .option('--port <n>', 'the port to listen on; 0 takes a free one', wholeNumber(0, 65_535), DEFAULT_PORT)
    .option('--host <address>', "the address to listen on (default: all of this machine's)")
    .option('--data <folder>', 'where the rooms are kept', DEFAULT_DATA_FOLDER)
    .option('--public-url <url>', 'the address that links and QR codes carry', webAddress)
    .addHelpText(
      'after',
      examplesHelp([
        ['duelhall --port 8080 --data /srv/duelhall', 'serve everybody on the network'],
        ['duelhall --host 127.0.0.1', 'serve this machine only'],
        ['duelhall --public-url https://example.org', 'serve behind a proxy'],
      ]),
    )
    .allowExcessArguments()
    .action((options: ServeOptions, command: Command) => {
      // As the default command, this one is handed any mistyped other.
      if (command.args.length > 0) program.error(`error: unknown command ${JSON.stringify(command.args[0])}`);
      return runServe(options);
    });
}

function webAddress(text: string): string {
  if (/^https?:\/\//i.test(text) && URL.canParse(text)) return text;
  throw new InvalidArgumentError('Expected an address such as https://example.org/games.');
}

async function runServe(options: ServeOptions): Promise<void> {
  // Loaded here, so that the terminal games start without the server's libraries.
  const { serve } = await import('../serve.js');
  const server = await serve(options);
  for (const signal of ['SIGINT', 'SIGTERM'])
    process.once(signal, () => void server.close().then(() => process.exit(0)));
  await writeLines([`duelhall is ready at ${server.url}`, ...sharingLines(server, options)]);
}

function sharingLines({ networkUrls }: RunningServer, { publicUrl, host }: ServeOptions): string[] {
  if (publicUrl) return [`Others can join at ${publicUrl}`];
  if (networkUrls.length > 0) return networkUrls.map((url) => `Others on your network can join at ${url}`);
  return [
    `Only this machine can reach it. To let others in, ${host ? 'leave out --host' : 'connect it to a network'}.`,
  ];
}
