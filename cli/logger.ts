import { type Logger, pino } from 'pino';

/** To standard error: JSON lines for a collector, or plain lines on a terminal. */
export async function createLogger(level: string): Promise<Logger> {
  if (!process.stderr.isTTY) return pino({ level }, process.stderr);
  const { default: pretty } = await import('pino-pretty');
  const colorize = !process.env.NO_COLOR;
  return pino(
    { level },
    pretty({ destination: process.stderr, ignore: 'pid,hostname', singleLine: true, colorize }),
  );
}
