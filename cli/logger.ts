import { type Logger, pino } from 'pino';
import pretty from 'pino-pretty';

/** To standard error: JSON lines for a collector, or plain lines on a terminal. */
export function createLogger(level: string): Logger {
  if (!process.stderr.isTTY) return pino({ level }, process.stderr);
  return pino(
    { level },
    pretty({
      destination: process.stderr,
      ignore: 'pid,hostname',
      singleLine: true,
      colorize: !process.env.NO_COLOR,
    }),
  );
}
