import { type ChildProcessWithoutNullStreams, type SpawnOptions, spawn, spawnSync } from 'node:child_process';
import type { EventEmitter } from 'node:events';
import { closeSync, openSync, readdirSync, readFileSync } from 'node:fs';
import { constants } from 'node:os';

/** How to start a program with no shell, as a sandbox does. */
export interface Start {
  file: string;
  args: string[];
  options: Pick<SpawnOptions, 'cwd' | 'env' | 'uid' | 'gid'>;
  /** A file that it is given as descriptor 3. */
  filter?: string;
  /** It is ended once all its processes together hold more. */
  memoryMb?: number;
}

/** One run of a program. `child` has the events of a child process. */
export interface Running extends Pick<ProcessFamily, 'use' | 'kill' | 'describeExit'> {
  child: EventEmitter & Pick<ChildProcessWithoutNullStreams, 'stdin' | 'stdout' | 'stderr'>;
}

/** Starts a program afresh. */
export type Launch = () => Running;

/** What the system has counted for one thread since it began. */
export interface ThreadUse {
  ranMs: number;
  /** Ready to run, with no core free. */
  queuedMs: number;
  /** Running, or waiting for a core or the disk. */
  isBusy: boolean;
}

const IS_WINDOWS = process.platform === 'win32';
const NS_PER_MS = 1e6;
const WEIGH_EVERY_MS = 100;
/** A shell or a sandbox exits with this and the number of the signal that ended its program. */
export const EXIT_SIGNAL = 128;

const living = new Set<ProcessFamily>();
/** The processes that have been looked at, so that each costs one read. */
let known: Set<number> | undefined;

// A process can end at any moment, and only Linux has /proc.
function readProc(path: string): string {
  try {
    return readFileSync(`/proc/${path}`, 'utf8');
  } catch {
    return '';
  }
}

function idsIn(folder: string): number[] {
  try {
    return readdirSync(`/proc/${folder}`).map(Number).filter(Boolean);
  } catch {
    return [];
  }
}

function statOf(path: string): { state: string; parent: number; session: number } {
  const text = readProc(`${path}/stat`);
  const [state = '', parent, , session] = text.slice(text.lastIndexOf(')') + 2).split(' ', 4);
  return { state, parent: Number(parent), session: Number(session) };
}

function killProcess(id: number): void {
  try {
    process.kill(id, 'SIGKILL');
  } catch {
    // It has ended already.
  }
}

function start(command: string | Start): ChildProcessWithoutNullStreams {
  const apart = { detached: !IS_WINDOWS, windowsHide: true };
  if (typeof command === 'string') return spawn(command, { ...apart, shell: true });
  const more = command.filter ? [openSync(command.filter, 'r')] : [];
  try {
    const options: SpawnOptions = { ...apart, ...command.options, stdio: ['pipe', 'pipe', 'pipe', ...more] };
    return spawn(command.file, command.args, options) as ChildProcessWithoutNullStreams;
  } finally {
    for (const descriptor of more) closeSync(descriptor);
  }
}

/** A command line's process with all that it starts: its group, and on Linux the children that leave the group too. */
export class ProcessFamily {
  readonly child: ChildProcessWithoutNullStreams;
  private readonly members = new Set<number>();
  private readonly memoryMb: number | undefined;
  private isTooBig = false;
  /** Set while it runs nobody's program, and so needs no weighing. */
  isIdle = false;

  constructor(command: string | Start) {
    if (!known) {
      known = new Set(idsIn(''));
      process.on('exit', () => {
        for (const family of living) family.kill();
      });
      setInterval(ProcessFamily.weigh, WEIGH_EVERY_MS).unref();
    }
    this.child = start(command);
    this.memoryMb = typeof command === 'string' ? undefined : command.memoryMb;
    if (this.child.pid === undefined) return;
    this.members.add(this.child.pid);
    known.add(this.child.pid);
    living.add(this);
  }

  /** Gives each new process to its family. A child that has left the session is known only while its parent lives. */
  static takeCensus(): void {
    const present = new Set(idsIn(''));
    const born = [...present].flatMap((id) => (known?.has(id) ? [] : { id, ...statOf(String(id)) }));
    // Ids wrap around, so a child may be listed before its parent.
    for (const { members, child } of living)
      for (let size = -1; size < members.size; ) {
        size = members.size;
        for (const { id, parent, session } of born)
          if (session === child.pid || members.has(session) || members.has(parent)) members.add(id);
      }
    // An id that is free may soon be a stranger's.
    for (const { members } of living) for (const id of members) if (!present.has(id)) members.delete(id);
    known = present;
  }

  /** The system limits each process's own memory, but not their sum, nor what they map as shared. */
  private static weigh(): void {
    const bounded = [...living].filter(({ memoryMb, isIdle }) => memoryMb && !isIdle);
    if (bounded.length > 0) ProcessFamily.takeCensus();
    for (const family of bounded) {
      let kb = 0;
      for (const id of family.members) {
        // A process whose first thread has ended shows its memory only under the others.
        const status = readProc(`${id}/task/${idsIn(`${id}/task`).at(-1)}/status`);
        for (const [, amount] of status.matchAll(/^(?:RssAnon|RssShmem|VmSwap|VmPTE):\s*(\d+)/gm))
          kb += Number(amount);
      }
      family.isTooBig = kb / 1024 > (family.memoryMb ?? 0);
      if (family.isTooBig) family.kill();
    }
  }

  describeExit(code: number | null, signal: string | null): string {
    if (this.isTooBig) return `It took more than ${this.memoryMb} MB of memory, and was ended.`;
    if (signal) return `It was ended by ${signal}.`;
    const [name] =
      Object.entries(constants.signals).find(([, number]) => EXIT_SIGNAL + number === code) ?? [];
    return `It exited with code ${code}${name ? `, as when it is ended by ${name}` : ''}.`;
  }

  /** By thread id. Empty where the system doesn't tell. */
  use(): Map<number, ThreadUse> {
    ProcessFamily.takeCensus();
    const threads = new Map<number, ThreadUse>();
    for (const id of this.members)
      for (const thread of idsIn(`${id}/task`)) {
        const path = `${id}/task/${thread}`;
        const [ran, queued] = readProc(`${path}/schedstat`).split(' ').map(Number);
        if (ran === undefined || queued === undefined) continue;
        const isBusy = ['R', 'D'].includes(statOf(path).state);
        threads.set(thread, { ranMs: ran / NS_PER_MS, queuedMs: queued / NS_PER_MS, isBusy });
      }
    return threads;
  }

  kill(): void {
    const { pid, exitCode, signalCode } = this.child;
    if (pid === undefined || !living.has(this)) return;
    const hasEnded = exitCode !== null || signalCode !== null;
    ProcessFamily.takeCensus();
    living.delete(this);
    if (!IS_WINDOWS) for (const id of [-pid, ...this.members]) killProcess(id);
    else if (!hasEnded) spawnSync('taskkill', ['/pid', String(pid), '/t', '/f']);
  }
}
