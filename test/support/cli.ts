import { spawn } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { projectPath } from './samples.js';

export const CLI_PATH = projectPath('dist/cli/main.js');

interface CliOptions {
  env?: Record<string, string>;
  cwd?: string;
}

/** Starts Node with its input open. The process is ended with the test. */
export function startNode(args: string[], { env, cwd }: CliOptions = {}) {
  const child = spawn(process.execPath, args, {
    cwd,
    env: { ...process.env, FORCE_COLOR: undefined, NO_COLOR: undefined, ...env },
  });
  const output = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr'] as const)
    child[stream].setEncoding('utf8').on('data', (text) => {
      output[stream] += text;
    });
  // The command may rightly end before it has read all of its input.
  child.stdin.on('error', () => {});
  onTestFinished(() => void child.kill('SIGKILL'));
  return {
    child,
    output,
    waitFor: (text: string) => expect.poll(() => output.stdout).toContain(text),
    finished: new Promise<{ code: number | null; stdout: string; stderr: string }>((resolve) => {
      child.on('close', (code) => resolve({ code, ...output }));
    }),
  };
}

/** Starts the built command, for a test that talks to it. */
export function startCli(args: string[], options?: CliOptions) {
  return startNode([CLI_PATH, ...args], options);
}

/** Runs the built command to its end. */
export function runCli(args: string[], options: CliOptions & { input?: string | Uint8Array } = {}) {
  const { child, finished } = startCli(args, options);
  child.stdin.end(options.input);
  return finished;
}

/** A folder that holds these files until the test ends. */
export function folderWith(files: Record<string, string | Uint8Array>): string {
  const folder = mkdtempSync(join(tmpdir(), 'duelhall-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}
