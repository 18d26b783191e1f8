import { execFileSync } from 'node:child_process';

const PRINT_FILES = `for (const name of fs.readdirSync('.')) process.stdout.write(fs.readFileSync(name))`;

/**
 * Every file in a folder, as one string to search. Another process reads them,
 * because closing a file drops all of this process's locks on it, SQLite's included.
 */
export function folderBytes(folder: string): string {
  return execFileSync(process.execPath, ['-e', PRINT_FILES], {
    cwd: folder,
    encoding: 'latin1',
    maxBuffer: 2 ** 26,
  });
}
