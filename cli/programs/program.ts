import type { Line } from '../../shared/games/labyrinth/room/fold.js';
import type { Move } from '../../shared/games/labyrinth/rules.js';
import { forShell } from './command-line.js';
import type { Fault, FaultReason } from './fault.js';
import { moveIn, questionFor } from './line-protocol.js';
import { startMoveTimer } from './move-timer.js';
import { ProcessFamily } from './process-family.js';

/** One side of one game. */
export interface Player {
  /** Null if it has failed, and `stop` then says how. One move at a time. */
  move(line: Line, ms: number): Promise<Move | null>;
  /** Call when the game is over, however that came about. */
  stop(): Promise<Fault | null>;
}

/** Added to a program's first move, for it to start in. */
export const START_GRACE_MS = 5000;
/** From the end of its input until it is killed. */
const EXIT_GRACE_MS = 500;
const MAX_LINE_LENGTH = 1000;
const LOG_BYTES = 2000;
/** A shell's exit codes for a command that it can't run, or can't find. */
const UNSTARTABLE = [126, 127];
const QUOTING = 'A script needs its interpreter, and quotes around both: "python3 bot.py".';

/** A command line that plays one game over its standard streams. */
export class Program implements Player {
  private readonly family: ProcessFamily;
  private readonly closed: Promise<void>;
  private stopping: Promise<Fault | null> | undefined;
  private unread = '';
  private log = Buffer.alloc(0);
  private isOutputOver = false;
  private hasMoved = false;
  /** Set while a move is awaited. */
  private onOutput: (() => void) | undefined;
  private failure: { reason: FaultReason; line: string | null; allowedMs: number } | undefined;
  /** How it ended, unless we ended it. */
  private exit: string | undefined;

  /** `patienceMs` is how far it may overrun each move. */
  constructor(
    private readonly command: string,
    private readonly patienceMs = 0,
  ) {
    this.family = new ProcessFamily(forShell(command));
    const { child } = this.family;
    this.closed = new Promise((resolve) => child.on('close', () => resolve()));
    child.on('error', (error) => {
      this.exit = `It couldn't be started: ${error.message}.`;
      this.endOutput();
    });
    child.on('exit', (code, signal) => {
      this.exit = describeExit(code, signal);
      // Its children would hold the pipes open.
      this.family.kill();
    });
    // A program that has stopped reading is judged by its answers.
    child.stdin.on('error', () => {});
    child.stdout.setEncoding('utf8').on('data', (text: string) => {
      this.unread += text;
      if (this.unread.length > MAX_LINE_LENGTH) child.stdout.pause();
      this.onOutput?.();
    });
    child.stdout.on('end', () => this.endOutput());
    child.stderr.on('data', (bytes: Buffer) => {
      this.log = Buffer.concat([this.log, bytes.subarray(-LOG_BYTES)]).subarray(-LOG_BYTES);
    });
  }

  move(line: Line, ms: number): Promise<Move | null> {
    const allowedMs = ms + this.patienceMs + (this.hasMoved ? 0 : START_GRACE_MS);
    this.hasMoved = true;
    this.family.child.stdin.write(questionFor(line, ms));
    return new Promise((resolve) => {
      const settle = (move: Move | null, reason: FaultReason, answer: string | null): void => {
        cancelTimer();
        this.onOutput = undefined;
        if (!move && !this.stopping) this.failure = { reason, line: answer, allowedMs };
        resolve(move);
      };
      const cancelTimer = startMoveTimer(
        allowedMs,
        () => this.family.use(),
        () => settle(null, 'time', this.unread || null),
      );
      this.onOutput = (): void => {
        const answer = this.takeLine();
        if (answer !== null) settle(moveIn(answer, line.board), 'bad_answer', answer);
        else if (this.isOutputOver) settle(null, 'crash', null);
      };
      this.onOutput();
    });
  }

  stop(): Promise<Fault | null> {
    this.stopping ??= this.end();
    return this.stopping;
  }

  private async end(): Promise<Fault | null> {
    const { child } = this.family;
    ProcessFamily.takeCensus();
    child.stdin.end();
    let timer: NodeJS.Timeout | undefined;
    const patience = new Promise((resolve) => {
      timer = setTimeout(() => setImmediate(resolve), EXIT_GRACE_MS);
    });
    await Promise.race([this.closed, patience]);
    clearTimeout(timer);
    this.family.kill();
    for (const stream of [child.stdin, child.stdout, child.stderr]) stream.destroy();
    this.endOutput();
    if (!this.failure) return null;
    const { reason, line, allowedMs } = this.failure;
    return { reason, detail: this.explain(reason, line, allowedMs), line, log: this.log.toString() };
  }

  private endOutput(): void {
    this.isOutputOver = true;
    this.onOutput?.();
  }

  /** Blank lines are skipped. A line that is too long is cut, and is then no move. */
  private takeLine(): string | null {
    this.unread = this.unread.replace(/^\s*\n/, '');
    const { unread } = this;
    if (unread.length <= MAX_LINE_LENGTH) this.family.child.stdout.resume();
    const newline = unread.indexOf('\n');
    const length = newline === -1 ? unread.length : newline;
    if (length > MAX_LINE_LENGTH) return `${unread.slice(0, MAX_LINE_LENGTH)}…`;
    if (newline === -1 && !(this.isOutputOver && length > 0)) return null;
    this.unread = unread.slice(length + 1);
    if (this.unread.length <= MAX_LINE_LENGTH) this.family.child.stdout.resume();
    return unread.slice(0, length).replace(/\r$/, '');
  }

  private explain(reason: FaultReason, line: string | null, allowedMs: number): string {
    if (reason === 'crash') return this.exit ?? 'It closed its output before the game was over.';
    if (reason === 'bad_answer')
      return /^\s*\d+\s+\S\s*$/.test(line ?? '')
        ? 'An answer is a lane from 1 to 7, and one of the tiles -, | and +.'
        : 'An answer is a lane from 1 to 7 and a tile, such as "4 |". Debugging belongs on standard error.';
    if (/^(python[\d.]*|node)$/.test(this.command)) return `It was given no script. ${QUOTING}`;
    const late = `No answer came in ${allowedMs} ms.`;
    if (line !== null) return `${late} It began a line and never ended it: print a newline.`;
    return this.unread.trim() === ''
      ? `${late} It may think too long, wait for more than eight lines, or not flush its output.`
      : `${late} One came after its input was closed: flush the output after each move, or think less.`;
  }
}

function describeExit(code: number | null, signal: string | null): string {
  if (signal) return `It was ended by ${signal}.`;
  if (code === 0) return 'It exited before the game was over. It must go on answering until its input ends.';
  if (!UNSTARTABLE.includes(code ?? 0)) return `It exited with code ${code}.`;
  return `It exited with code ${code}, as when a command is not found. ${QUOTING} A level is written level:easy.`;
}
