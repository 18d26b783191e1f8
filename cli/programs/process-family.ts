import { type ChildProcessWithoutNullStreams, spawn, spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';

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

/** A command line's process with all that it starts: its group, and on Linux the children that leave the group too. */
export class ProcessFamily {
  readonly child: ChildProcessWithoutNullStreams;
  private readonly members = new Set<number>();

  constructor(command: string) {
    if (!known) {
      known = new Set(idsIn(''));
      process.on('exit', () => {
        for (const family of living) family.kill();
      });
    }
    this.child = spawn(command, { shell: true, detached: !IS_WINDOWS, windowsHide: true });
    if (this.child.pid === undefined) return;
    this.members.add(this.child.pid);
    known.add(this.child.pid);
    living.add(this);
  }

  /** Gives each new process to its family. A child that has left the session is known only while its parent lives. */
  static takeCensus(): void {
    const present = new Set(idsIn(''));
    for (const id of present) {
      if (known?.has(id)) continue;
      const { parent, session } = statOf(String(id));
      for (const { members, child } of living)
        if (session === child.pid || members.has(session) || members.has(parent)) members.add(id);
    }
    // An id that is free may soon be a stranger's.
    for (const { members } of living) for (const id of members) if (!present.has(id)) members.delete(id);
    known = present;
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
