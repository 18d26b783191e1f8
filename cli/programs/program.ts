import { spawnSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Fault, FaultReason } from './fault.js';
import { startMoveTimer } from './move-timer.js';
import { type Launch, ProcessFamily, type Running } from './process-family.js';

const IS_WINDOWS = process.platform === 'win32';

function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** Whether the shell knows a program or a built-in command by this name. */
export function isCommand(word: string): boolean {
  const { status } = IS_WINDOWS
    ? spawnSync('where', [word])
    : spawnSync('/bin/sh', ['-c', 'command -v "$0"', word]);
  return status === 0;
}

const quote = (path: string): string => (IS_WINDOWS ? `"${path}"` : `'${path.replaceAll("'", "'\\''")}'`);

/** A file's path, alone or after its interpreter, is quoted, so that the shell takes it whole. Any other line is left as it is. */
export function forShell(command: string): string {
  if (isFile(command) && (/[/\\]/.test(command) || !isCommand(command))) return quote(resolve(command));
  const [, interpreter, script = ''] = /^(\S+) +(.*)$/s.exec(command) ?? [];
  return isFile(script) ? `${interpreter} ${quote(script)}` : command;
}

/** For a program that takes all its input at once. Node gives a child a socket, which can't be opened as /dev/stdin. */
export function forBatch(command: string): string {
  return IS_WINDOWS ? forShell(command) : `cat | (${forShell(command)}\n)`;
}

/** What a program is sent on one turn, and how its answer is read. */
export interface Question<Move> {
  text(ms: number): string;
  /** Null unless the answer is a move. */
  moveIn(answer: string): Move | null;
  /** Tells the author of a bad answer what a good one is. */
  adviceOn(answer: string): string;
  /** How long the text is, such as "one line". */
  size: string;
}

interface Failure {
  reason: FaultReason;
  line: string | null;
  allowedMs: number;
  question: Question<unknown>;
}

/** Added to a program's first move, for it to start in. */
export const START_GRACE_MS = 5000;
/** From the end of its input until it is killed. */
const EXIT_GRACE_MS = 500;
const MAX_LINE_LENGTH = 1000;
const LOG_BYTES = 2000;
/** A shell's exit codes for a command that it can't run, or can't find. */
const UNSTARTABLE: Record<number, string> = {
  126: 'a file is not executable',
  127: 'a command is not found',
};
const QUOTING = 'A script needs its interpreter, and quotes around both: "python3 bot.py".';

/** A command line that plays one game over its standard streams. */
export class Program {
  private readonly family: Running;
  private readonly closed: Promise<void>;
  private stopping: Promise<Fault | null> | undefined;
  private unread = '';
  private log = Buffer.alloc(0);
  private isOutputOver = false;
  private hasMoved = false;
  /** Set while a move is awaited. */
  private onOutput: (() => void) | undefined;
  private failure: Failure | undefined;
  /** How it ended, unless we ended it. */
  private exit: string | undefined;

  /** `patienceMs` is how far it may overrun each move. */
  constructor(
    private readonly command: string | Launch,
    private readonly patienceMs = 0,
  ) {
    this.family = typeof command === 'string' ? new ProcessFamily(forShell(command)) : command();
    const { child } = this.family;
    this.closed = new Promise((resolve) => child.on('close', () => resolve()));
    child.on('error', (error) => {
      this.exit = `It couldn't be started: ${error.message}.`;
      this.endOutput();
    });
    child.on('exit', (code, signal) => {
      this.exit = this.describeExit(code, signal);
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

  /** Null if it has failed, and `stop` then says how. One move at a time. */
  move<Move>(question: Question<Move>, ms: number): Promise<Move | null> {
    const allowedMs = ms + this.patienceMs + (this.hasMoved ? 0 : START_GRACE_MS);
    this.hasMoved = true;
    this.family.child.stdin.write(question.text(ms));
    return new Promise((resolve) => {
      const settle = (move: Move | null, reason: FaultReason, answer: string | null): void => {
        cancelTimer();
        this.onOutput = undefined;
        if (!move && !this.stopping) this.failure = { reason, line: answer, allowedMs, question };
        resolve(move);
      };
      const cancelTimer = startMoveTimer(
        allowedMs,
        () => this.family.use(),
        () => settle(null, 'time', this.unread || null),
      );
      this.onOutput = (): void => {
        const answer = this.takeLine();
        if (answer !== null) settle(question.moveIn(answer), 'bad_answer', answer);
        else if (this.isOutputOver) settle(null, 'crash', null);
      };
      this.onOutput();
    });
  }

  /** Call when the game is over, however that came about. */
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
    const { reason, line } = this.failure;
    return { reason, detail: this.explain(this.failure), line, log: this.log.toString() };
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

  private explain({ reason, line, allowedMs, question }: Failure): string {
    if (reason === 'crash') return this.exit ?? 'It closed its output before the game was over.';
    if (reason === 'bad_answer') return question.adviceOn(line ?? '');
    if (/^(python[\d.]*|node)$/.test(String(this.command))) return `It was given no script. ${QUOTING}`;
    const late = `No answer came in ${allowedMs} ms.`;
    if (line !== null) return `${late} It began a line and never ended it: print a newline.`;
    return this.unread.trim() === ''
      ? `${late} It may think too long, wait for more than ${question.size}, or not flush its output.`
      : `${late} One came after its input was closed: flush the output after each move, or think less.`;
  }

  private describeExit(code: number | null, signal: string | null): string {
    if (code === 0)
      return 'It exited before the game was over. It must go on answering until its input ends.';
    const cause = typeof this.command === 'string' && UNSTARTABLE[code ?? 0];
    if (!cause) return this.family.describeExit(code, signal);
    return `It exited with code ${code}, as when ${cause}. ${QUOTING} A level is written level:easy.`;
  }
}
