import { Command, InvalidArgumentError } from 'commander';

export const numberFrom =
  (least, most = Infinity) =>
  (text) => {
    const value = Number(text);
    if (text.trim() !== '' && value >= least && value <= most) return value;
    throw new InvalidArgumentError(
      `Expected a number from ${least}${most === Infinity ? ' up' : ` to ${most}`}.`,
    );
  };

/** Ends a run that hangs. Servers that it started end with it. */
export function giveUpAfter(seconds) {
  setTimeout(() => {
    console.error(`Stopped at the limit of ${seconds} s.`);
    process.exit(1);
  }, seconds * 1000).unref();
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(1));
}

/** A command that gives up after `--max-seconds`, counted from when it is parsed. */
export function boundedCommand(description, defaultSeconds) {
  return new Command()
    .description(description)
    .option('--max-seconds <n>', 'give up then', numberFrom(1), defaultSeconds)
    .action(({ maxSeconds }) => giveUpAfter(maxSeconds));
}
