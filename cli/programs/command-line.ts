import { spawnSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { resolve } from 'node:path';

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
