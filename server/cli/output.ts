import { once } from 'node:events';

/** Large enough to make few system calls, and small enough that a reader sees the start at once. */
const BATCH_LENGTH = 2 ** 16;

/** `duelhall duel roster.txt | head` closes the pipe early, and that is no error. */
export function endQuietlyOnClosedPipe(): void {
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (isClosedPipe(error)) process.exit(0);
    process.stderr.write(`Can't write the output: ${error.message}\n`);
    process.exit(1);
  });
  // With nowhere to report to, the game can still go on.
  process.stderr.on('error', () => {});
}

function isClosedPipe({ code }: NodeJS.ErrnoException): boolean {
  return code === 'EPIPE' || code === 'ECONNRESET';
}

/** Writes to standard output, and takes the next pieces only as fast as they are read. */
export async function writeText(pieces: Iterable<string>, ending = ''): Promise<void> {
  let batch = '';
  for (const piece of pieces) {
    batch += piece + ending;
    if (batch.length < BATCH_LENGTH) continue;
    await writeBatch(batch);
    batch = '';
  }
  if (batch !== '') await writeBatch(batch);
}

export function writeLines(lines: Iterable<string>): Promise<void> {
  return writeText(lines, '\n');
}

async function writeBatch(batch: string): Promise<void> {
  if (!process.stdout.write(batch)) await once(process.stdout, 'drain');
}
