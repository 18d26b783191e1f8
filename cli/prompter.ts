import { createInterface } from 'node:readline';
import { printable } from '../shared/text/printable.js';
import { printLines } from './output.js';

export interface PrompterOptions {
  /** Whether piped answers are shown after their prompts, as typed ones are. True unless set. */
  echo?: boolean;
  /** Called on Ctrl-C, whether or not a question is up. */
  onInterrupt?: () => void;
}

/** Wipes what was typed ahead, which the next prompt shows again. */
const CLEAR_LINE = '\r\x1b[K';

/** Asks questions on standard output, and takes a line of standard input for each. Close it when done. */
export class Prompter {
  private readonly isTerminal = Boolean(process.stdin.isTTY && process.stdout.isTTY);
  /** With the output in a file, somebody at the keyboard would see no question. */
  private readonly isOutOfSight = Boolean(process.stdin.isTTY && !process.stdout.isTTY);
  private readonly reader = createInterface({
    input: process.stdin,
    output: process.stdout,
    terminal: this.isTerminal,
    prompt: '',
    crlfDelay: Number.POSITIVE_INFINITY,
  });
  /** A pipe delivers many answers at once, long before their questions. */
  private early: string[] = [];
  private waiting?: (line: string | null) => void;
  private prompt = '';
  /** Standard input may already have been read to its end, as a file. */
  private closed = process.stdin.readableEnded;

  constructor(private readonly options: PrompterOptions = {}) {
    this.reader.on('line', (line) => this.receive(line));
    this.reader.on('close', () => {
      this.closed = true;
      this.waiting?.(null);
    });
    // A terminal in raw mode reports Ctrl-C as a key, and anything else as a signal.
    this.reader.on('SIGINT', this.interrupt);
    process.on('SIGINT', this.interrupt);
  }

  /** Whether no answer can come any more: the input is used up, or Ctrl-C was pressed. */
  get ended(): boolean {
    return this.closed && this.early.length === 0;
  }

  /** The answer, trimmed. Null once `ended`, or if `signal` cancels the question. One question at a time. */
  async ask(prompt: string, signal?: AbortSignal): Promise<string | null> {
    if (signal?.aborted) return null;
    this.prompt = prompt;
    const typedAhead = this.early.shift();
    if (this.isTerminal && !this.closed && typedAhead === undefined) {
      this.reader.setPrompt(prompt);
      this.reader.prompt(true);
    } else process.stdout.write(this.isTerminal ? CLEAR_LINE + prompt : prompt);

    if (typedAhead === undefined && this.closed) {
      process.stdout.write('\n');
      return null;
    }
    if (this.isOutOfSight && typedAhead === undefined) process.stderr.write(prompt);
    const line = typedAhead ?? (await this.nextLine(signal));
    if (line === null) return null;
    const isOnScreen = process.stdin.isTTY && typedAhead === undefined;
    if (!isOnScreen && (this.isTerminal || this.options.echo !== false))
      process.stdout.write(`${printable(line.trim())}\n`);
    return line.trim();
  }

  /** Keeps an answer for the next question. */
  putBack(answer: string): void {
    this.early.unshift(answer);
  }

  /** Prints lines without spoiling a question that is up, or the half of an answer typed so far. */
  tell(lines: readonly string[], stream: NodeJS.WriteStream = process.stdout): void {
    if (lines.length === 0) return;
    if (this.isTerminal && !this.closed) {
      process.stdout.write(CLEAR_LINE);
      printLines(lines, stream);
      this.reader.prompt(true);
    } else if (this.waiting && stream === process.stdout)
      process.stdout.write(['', ...lines, this.prompt].join('\n'));
    else printLines(lines, stream);
  }

  close(): void {
    process.off('SIGINT', this.interrupt);
    this.early = [];
    this.reader.close();
    // A paused pipe that its writer holds open would keep the process alive.
    if (!process.stdin.isTTY) process.stdin.destroy();
  }

  private readonly interrupt = (): void => {
    this.options.onInterrupt?.();
    this.close();
  };

  private receive(line: string): void {
    if (this.waiting) this.waiting(line);
    else {
      this.early.push(line);
      // An endless pipe must not fill the memory. A terminal stays awake for Ctrl-C.
      if (!this.isTerminal && !this.closed) this.reader.pause();
    }
  }

  private nextLine(signal?: AbortSignal): Promise<string | null> {
    return new Promise((resolve) => {
      const cancel = (): void => {
        // Half an answer to this question must not start the answer to the next.
        if (this.isTerminal) for (const name of ['e', 'u']) this.reader.write(null, { ctrl: true, name });
        this.waiting?.(null);
      };
      this.waiting = (line) => {
        this.waiting = undefined;
        this.reader.setPrompt('');
        // At once, because whoever cancelled the question may print next.
        if (line === null) process.stdout.write('\n');
        if (line === null && this.isOutOfSight) process.stderr.write('\n');
        signal?.removeEventListener('abort', cancel);
        resolve(line);
      };
      signal?.addEventListener('abort', cancel);
      this.reader.resume();
    });
  }
}
