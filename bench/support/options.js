import { InvalidArgumentError } from 'commander';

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
