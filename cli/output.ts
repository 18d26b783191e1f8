/** Large enough to make few system calls, and small enough that a reader sees the start at once. */
const BATCH_LENGTH = 2 ** 16;

/** `duelhall duel roster.txt | head` closes the pipe early, and that is no error. */
export function endQuietlyOnClosedPipe(): void {
  process.stdout.on('error', endWithOutput);
  // With nowhere to report to, the game can still go on.
  process.stderr.on('error', () => {});
}

/** For a command whose work is not its output: a service must not end because its log's reader has. */
export function outliveOutput(): void {
  process.stdout.off('error', endWithOutput).on('error', () => {});
}

function endWithOutput(error: NodeJS.ErrnoException): void {
  if (isClosedPipe(error)) process.exit(0);
  process.stderr.write(`Can't write the output: ${error.message}\n`);
  process.exit(1);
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

/** Never rejects: the stream's error listener decides what a failure means. */
function writeBatch(batch: string): Promise<void> {
  return new Promise((resolve) => {
    if (process.stdout.write(batch, () => resolve())) resolve();
  });
}

/** For lines that come with events, and so can't wait for the reader. */
export function printLines(lines: readonly string[], stream: NodeJS.WriteStream = process.stdout): void {
  if (lines.length > 0) stream.write(`${lines.join('\n')}\n`);
}

type Colour = 'red' | 'blue';
const COLOUR_CODES: Record<Colour, number> = { red: 31, blue: 34 };
const DEFAULT_COLOUR_CODE = 39;

/** FORCE_COLOR outranks NO_COLOR, as it does in Node itself. */
function usesColour(): boolean {
  const { FORCE_COLOR, NO_COLOR, TERM } = process.env;
  if (FORCE_COLOR !== undefined) return FORCE_COLOR !== '0' && FORCE_COLOR !== 'false';
  return !NO_COLOR && TERM !== 'dumb' && Boolean(process.stdout.isTTY);
}

/** Text in a colour, if standard output takes colour. */
export function paint(colour: Colour, text: string): string {
  return usesColour() ? `\x1b[${COLOUR_CODES[colour]}m${text}\x1b[${DEFAULT_COLOUR_CODE}m` : text;
}

/** Columns two spaces apart. The last is never padded, so it may hold text of any width. */
export function tableLines(rows: (string | number)[][], pad: 'padStart' | 'padEnd' = 'padStart'): string[] {
  const widths: number[] = [];
  for (const row of rows)
    for (const [index, cell] of row.entries()) widths[index] = Math.max(widths[index] ?? 0, `${cell}`.length);
  return rows.map((row) =>
    row.map((cell, index) => `${cell}`[pad](index === row.length - 1 ? 0 : (widths[index] ?? 0))).join('  '),
  );
}
