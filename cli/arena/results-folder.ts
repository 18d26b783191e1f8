import { existsSync, mkdirSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { messageOf, UserError } from '../../server/base/errors.js';
import { printable } from '../../shared/text/printable.js';
import { stateFolder } from '../state-folder.js';
import { gamesCsv, type Results, resultsJson, standingsCsv } from './report.js';

export const RESULTS_FILE = 'results.json';
const FILES = { [RESULTS_FILE]: resultsJson, 'standings.csv': standingsCsv, 'games.csv': gamesCsv };
const CONTESTS_KEPT = 50;

/** The folders of the contests that were given none, the latest last. */
export function keptFolders(): string[] {
  const parent = stateFolder('arenas');
  const names = existsSync(parent) ? readdirSync(parent).filter((name) => /^\d{4}-.*Z-\d+$/.test(name)) : [];
  return names.sort().map((name) => join(parent, name));
}

/** Where one contest's files are kept. */
export class ResultsFolder {
  readonly path: string;

  constructor(private readonly named?: string) {
    const now = new Date().toISOString().replaceAll(':', '-');
    this.path = named ?? join(stateFolder('arenas'), `${now}-${process.pid}`);
    const taken = Object.keys(FILES).find((file) => existsSync(join(this.path, file)));
    if (taken) throw new UserError(`${printable(this.path)} has a ${taken} already. Name another folder.`);
  }

  /** Gives what went wrong, if anything. A kill at any moment leaves whole files. */
  save(results: Results): string | null {
    try {
      mkdirSync(this.path, { recursive: true });
      for (const [file, render] of Object.entries(FILES)) {
        const path = join(this.path, file);
        writeFileSync(`${path}.new`, render(results));
        renameSync(`${path}.new`, path);
      }
      if (this.named === undefined)
        for (const old of keptFolders().slice(0, -CONTESTS_KEPT))
          rmSync(old, { recursive: true, force: true });
      return null;
    } catch (error) {
      return printable(`Can't keep the results in ${this.path}: ${messageOf(error)}`);
    }
  }
}
