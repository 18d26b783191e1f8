import { homedir } from 'node:os';
import { isAbsolute, join } from 'node:path';

/** Where the commands keep what they remember for this user. It may not exist yet. */
export function stateFolder(name: 'seats' | 'arenas'): string {
  const { XDG_STATE_HOME, LOCALAPPDATA } = process.env;
  const named = [XDG_STATE_HOME, LOCALAPPDATA].find((folder) => folder && isAbsolute(folder));
  return join(named ?? join(homedir(), '.local', 'state'), 'duelhall', name);
}
