import { startMoveTimer } from './move-timer.js';
import { type Launch, ProcessFamily, type Running } from './process-family.js';

export interface Run {
  output: string;
  /** The start of its standard error. */
  log: string;
  /** How it ended, unless that was by itself and with code 0. */
  trouble?: string;
  /** Set if we ended it. */
  cutBy?: 'time' | 'output';
}

const LOG_LENGTH = 20_000;
/** A process that has left its family may hold the pipes open. */
const DRAIN_MS = 1000;

/** Runs a program that takes all its input at once. Time is counted as for a move. */
export function runToEnd(
  command: string | Launch,
  input: string,
  ms: number,
  maxLength: number,
): Promise<Run> {
  const family: Running = typeof command === 'string' ? new ProcessFamily(command) : command();
  const { child } = family;
  const run: Run = { output: '', log: '' };
  const dropPipes = (): void => {
    for (const stream of [child.stdout, child.stderr]) stream.destroy();
  };
  function cut(by: Run['cutBy'], trouble: string): void {
    Object.assign(run, { cutBy: by, trouble });
    family.kill();
    dropPipes();
  }
  const cancelTimer = startMoveTimer(
    ms,
    () => family.use(),
    () => cut('time', `It was still running after ${ms / 1000} seconds.`),
  );
  child.stdin.on('error', () => {}).end(input);
  child.stdout.setEncoding('utf8').on('data', (text: string) => {
    run.output = (run.output + text).slice(0, maxLength);
    if (run.output.length === maxLength) cut('output', 'It printed far too much, and was stopped.');
  });
  child.stderr.setEncoding('utf8').on('data', (text: string) => {
    run.log += text.slice(0, LOG_LENGTH - run.log.length);
  });
  child.on('error', (error) => {
    run.trouble = `It couldn't be started: ${error.message}.`;
  });
  child.on('exit', (code, signal) => {
    cancelTimer();
    if (code !== 0) run.trouble ??= family.describeExit(code, signal);
    family.kill();
    setTimeout(() => setImmediate(dropPipes), DRAIN_MS).unref();
  });
  return new Promise((resolve) =>
    child.on('close', () => {
      cancelTimer();
      resolve(run);
    }),
  );
}
