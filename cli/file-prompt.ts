import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { fileURLToPath } from 'node:url';
import { UserError } from '../server/base/errors.js';
import { STANDARD_INPUT } from './load-file.js';
import type { Prompter } from './prompter.js';

/** Asks until `load` accepts a file. Null if the input ends first. */
export async function askForFile<Value>(
  prompter: Prompter,
  prompt: string,
  load: (path: string) => Promise<Value>,
): Promise<Value | null> {
  for (;;) {
    const answer = await prompter.ask(prompt);
    if (answer === null) return null;
    if (answer === '') continue;
    try {
      return await load(typedPath(answer));
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      process.stderr.write(`${error.message}\n`);
    }
  }
}

/** No shell reads a prompt, so this undoes the quoting that terminals add to a dropped file. */
function typedPath(answer: string): string {
  // Standard input is taken: it holds the answers.
  if (answer === STANDARD_INPUT) return `./${answer}`;
  if (existsSync(answer)) return answer;
  const path = unquoted(answer);
  if (path.startsWith('file://')) return pathOfUrl(path);
  return /^~[/\\]/.test(path) ? homedir() + path.slice(1) : path;
}

function unquoted(answer: string): string {
  // PowerShell puts an ampersand before a dropped file.
  const inQuotes = /^(?:& )?["'“‘](.+)["'”’]$/.exec(answer)?.[1];
  if (inQuotes) return inQuotes.replaceAll("'\\''", "'");
  return process.platform === 'win32' ? answer : answer.replace(/\\([^\w])/g, '$1');
}

function pathOfUrl(url: string): string {
  try {
    return fileURLToPath(url);
  } catch {
    return url;
  }
}
