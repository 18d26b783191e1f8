import {
  appendFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { messageOf, UserError } from '../../server/base/errors.js';
import { printable } from '../../shared/text/printable.js';
import { stateFolder } from '../options.js';
import type { ArenaGame } from './arena-game.js';
import type { GameRecord } from './contest.js';
import { reportHtml } from './html-report.js';
import { gamesCsv, marksCsv, type Results, resultsJson, standingsCsv } from './report.js';
import { JOURNAL_FILE, RESULTS_FILE } from './saved-results.js';

const REPORT_FILE = 'report.html';
const FILES = {
  [RESULTS_FILE]: resultsJson,
  'standings.csv': standingsCsv,
  'games.csv': gamesCsv,
  'marks.csv': marksCsv,
};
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

  constructor(
    private readonly game: ArenaGame,
    readonly named?: string,
    isResumed = false,
  ) {
    const now = new Date().toISOString().replaceAll(':', '-');
    this.path = named ?? join(stateFolder('arenas'), `${now}-${process.pid}`);
    const taken = [...Object.keys(FILES), REPORT_FILE].find((file) => existsSync(join(this.path, file)));
    if (taken && !isResumed)
      throw new UserError(
        `${printable(this.path)} has a ${taken} already. Name another folder, or go on with that contest by --resume.`,
      );
  }

  /** Keeps a game until the next `save`, which reports a folder that can't be written. */
  note(game: GameRecord): void {
    this.attempt(() => appendFileSync(join(this.path, JOURNAL_FILE), `${JSON.stringify(game)}\n`));
  }

  /** Gives what went wrong, if anything. A kill at any moment leaves whole files. */
  save(results: Results): string | null {
    return this.attempt(() => {
      mkdirSync(this.path, { recursive: true });
      for (const [file, render] of Object.entries(FILES)) this.write(file, render(results));
      // An earlier report no longer tells the whole contest.
      for (const file of [JOURNAL_FILE, REPORT_FILE]) rmSync(join(this.path, file), { force: true });
      if (this.named === undefined)
        for (const old of keptFolders().slice(0, -CONTESTS_KEPT))
          rmSync(old, { recursive: true, force: true });
    });
  }

  /** As `save`, with the report, whose search for losing moves is too slow for every time. */
  finish(results: Results): string | null {
    return this.save(results) ?? this.attempt(() => this.write(REPORT_FILE, reportHtml(results, this.game)));
  }

  whereNext({ games, planned }: Results): string[] {
    const [path, first] = [printable(this.path), games[0]?.number];
    const from = this.named === undefined ? '' : ` "${path}"`;
    return [
      '',
      `The games and tables are in ${path}`,
      `The report is ${printable(join(this.path, REPORT_FILE))}`,
      ...(games.length < planned ? [`To go on: npx duelhall arena --resume "${path}"`] : []),
      ...(first ? [`To see game ${first} in a browser: npx duelhall replay ${first}${from}`] : []),
    ];
  }

  private write(file: string, text: string): void {
    const path = join(this.path, file);
    writeFileSync(`${path}.new`, text);
    renameSync(`${path}.new`, path);
  }

  private attempt(work: () => void): string | null {
    try {
      work();
      return null;
    } catch (error) {
      return printable(`Can't keep the results in ${this.path}: ${messageOf(error)}`);
    }
  }
}
