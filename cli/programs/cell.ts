import { execFileSync } from 'node:child_process';
import { EventEmitter } from 'node:events';
import { chmodSync, closeSync, constants, mkdtempSync, openSync, rmSync } from 'node:fs';
import { Socket } from 'node:net';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { PassThrough } from 'node:stream';
import { type Launch, ProcessFamily, type Running, type Start } from './process-family.js';

// Making a sandbox takes longer than a quick bot's whole game. So each pupil's is kept, and a shell in it starts the program afresh.

/**
 * The shell is process 1 there, which no program can signal. After each run it kills whatever is left and prints the exit code.
 * If the run has left a file, it exits with that code, and the next run gets a new sandbox.
 */
export const WARDEN = `list() { names="$*"; }; list * .*; clean=$names
while read go; do
  (echo started >&4; exec "$@" 4>&-) 4>&1 </pipes/in >/pipes/out 2>/pipes/err
  code=$?
  kill -9 -1 2>/dev/null
  list * .*; [ "$names" = "$clean" ] || exit $code
  for name in *; do [ -L "$name" ] || exit $code; done
  echo $code
done`;

const MOST_IDLE = 200;
const COMPLAINT_LENGTH = 500;
let idleCount = 0;

/** One sandbox, which runs one program at a time over named pipes. */
class Cell {
  private readonly family: ProcessFamily;
  private readonly pipes: string;
  private onLine: (line: string) => void = () => {};
  /** The last that the sandbox itself printed. */
  private complaint = '';
  isGone = false;

  constructor(root: string, describe: (pipes: string) => Start) {
    this.pipes = mkdtempSync(join(root, 'pipes-'));
    chmodSync(this.pipes, 0o755);
    execFileSync('mkfifo', ['-m', '666', 'in', 'out', 'err'], {
      cwd: this.pipes,
      env: { PATH: '/usr/bin:/bin' },
    });
    this.family = new ProcessFamily(describe(this.pipes));
    const { child } = this.family;
    createInterface(child.stdout).on('line', (line) => this.onLine(line));
    child.stdin.on('error', () => {});
    child.stderr.setEncoding('utf8').on('data', (text: string) => {
      this.complaint = text.slice(0, COMPLAINT_LENGTH);
    });
    child.on('close', () => {
      this.kill();
      rmSync(this.pipes, { recursive: true, force: true });
    });
  }

  kill(): void {
    this.isGone = true;
    this.family.kill();
  }

  /** An idle cell must not keep this process alive. */
  private setIdle(isIdle: boolean): void {
    const { child } = this.family;
    this.family.isIdle = isIdle;
    for (const part of [child, child.stdout, child.stderr]) (part as Socket)[isIdle ? 'unref' : 'ref']();
  }

  /** Calls `onFree` once nothing of the run is left, in the cell or in its pipes. */
  run(onFree: () => void): Running {
    const { family } = this;
    const open = (name: string, mode: number): number =>
      openSync(join(this.pipes, name), mode | constants.O_NONBLOCK);
    const reader = (name: string): Socket =>
      new Socket({ fd: open(name, constants.O_RDONLY), writable: false });
    const input = new Socket({ fd: open('in', constants.O_RDWR), readable: false }).on('error', () => {});
    const child = Object.assign(new EventEmitter(), {
      stdin: new PassThrough(),
      stdout: reader('out'),
      stderr: reader('err'),
    });
    // A pipe that never had a writer never ends, so we hold each open until the run is over.
    const writers = ['out', 'err'].map((name) => open(name, constants.O_WRONLY));
    let [hasStarted, isOver] = [false, false];
    const onExit = (code: number | null, signal: string | null): void => {
      isOver = true;
      this.setIdle(true);
      family.child.off('close', onExit);
      this.onLine = (): void => {};
      for (const writer of writers) closeSync(writer);
      input.destroy();
      child.emit('exit', code, signal);
    };
    this.onLine = (line): void => {
      if (hasStarted) onExit(Number(line), null);
      else child.stdin.pipe(input);
      hasStarted = true;
    };
    this.setIdle(false);
    family.child.once('close', onExit);
    family.child.stdin.write('\n');
    const ends = [
      once(child, 'exit'),
      ...[input, child.stdout, child.stderr].map((pipe) => once(pipe, 'close')),
    ];
    void Promise.all(ends).then(() => {
      onFree();
      child.emit('close');
    });
    return {
      child,
      use: () => family.use(),
      describeExit: (code, signal) =>
        hasStarted
          ? family.describeExit(code, signal)
          : `Its sandbox couldn't be made. ${this.complaint}`.trim(),
      kill: () => void (isOver || this.kill()),
    };
  }
}

const once = (emitter: EventEmitter, event: string): Promise<unknown> =>
  new Promise((resolve) => emitter.once(event, resolve));

/** `describe` gives a sandbox that runs `WARDEN`, with that folder as its /pipes. */
export function inCells(root: string, describe: (pipes: string) => Start): Launch {
  const idle: Cell[] = [];
  return function launch(): Running {
    const kept = idle.pop();
    if (kept) idleCount--;
    if (kept?.isGone) return launch();
    const cell = kept ?? new Cell(root, describe);
    return cell.run(() => {
      if (cell.isGone || idleCount >= MOST_IDLE) return cell.kill();
      idle.push(cell);
      idleCount++;
    });
  };
}
