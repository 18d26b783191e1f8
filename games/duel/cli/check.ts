import { chmodSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { counted, excerpt, printable, spreadsheetCsv } from 'duelhall/kit';
import {
  buildClass,
  type ClassOptions,
  exitingIfStopped,
  forBatch,
  type Launch,
  printLines,
  problemLines,
  runToEnd,
  shown,
  showProgress,
  UserError,
  writeLines,
  writeText,
} from 'duelhall/terminal';
import type { Roster } from '../dueler.js';
import { writeRoster } from '../roster/writer.js';
import { playAll } from '../rules.js';
import { transcriptText } from '../transcript.js';
import { type Difference, firstDifference } from './diagnosis.js';
import { simplerRosters, smallerRosters, trialRosters } from './trial-rosters.js';

export interface CheckOptions extends ClassOptions {
  class?: string;
  json?: boolean;
}

/** `expected` and `got` are whole transcripts. */
interface Failure extends Partial<Difference> {
  passed: false;
  roster: string;
  expected: string;
  got: string;
  rule: string;
  /** How the program ended, if badly. */
  trouble?: string;
  log: string;
}
type Verdict = { passed: true } | Failure;

const RUN_MS = 5000;
/** Each run that hangs costs its whole time, so the search for a smaller roster gives up. */
const MOST_HANGS = 4;
const MOST_SHRINKING_RUNS = 600;
const LOG_LINES_SHOWN = 10;

/** The roster is written to `file` in `folder`, which is where `command` starts. */
export async function checkProgram(
  command: string | Launch,
  folder: string,
  file: string,
  onRun?: () => void,
): Promise<Verdict> {
  let [hangs, runsLeft] = [0, MOST_SHRINKING_RUNS];
  async function firstFailure(
    rosters: Iterable<Roster>,
    isShrinking = true,
  ): Promise<[Roster, Failure] | null> {
    for (const roster of rosters) {
      if (isShrinking && (hangs >= MOST_HANGS || runsLeft-- <= 0)) break;
      const [text, expected] = [writeRoster(roster), transcriptText(roster, playAll(roster))];
      writeFileSync(join(folder, file), text);
      const { output, log, trouble, cutBy } = await runToEnd(
        command,
        `${file}\n`,
        RUN_MS,
        4 * expected.length + 10_000,
      );
      if (!isShrinking) onRun?.();
      if (cutBy === 'time') hangs++;
      const difference =
        firstDifference(roster, output) ?? (cutBy && { rule: 'The program ends after the final score.' });
      if (difference)
        return [
          roster,
          { passed: false, roster: text, expected, got: output, ...difference, trouble, log: log.trim() },
        ];
    }
    return null;
  }

  let smallest = await firstFailure(trialRosters(), false);
  while (smallest) {
    const [roster, failure] = smallest;
    smallest = (await firstFailure(simplerRosters(roster))) ?? (await firstFailure(smallerRosters(roster)));
    if (!smallest) return failure;
  }
  return { passed: true };
}

function verdictLines(verdict: Verdict): string[] {
  if (verdict.passed) return [`It passes: its transcript is right for all ${trialRosters().length} rosters.`];
  const { roster, rule, line, trouble, log } = verdict;
  const ending = trouble
    ? [
        printable(trouble),
        ...(log ? ['Its log:', ...log.split(/\r?\n/).slice(-LOG_LINES_SHOWN).map(shown)] : []),
      ]
    : [];
  // No rule is to blame if it never got as far as the first line.
  if (trouble && verdict.got.trim() === '') return ['It printed nothing.', ...ending];
  const quote = (text: string | null): string =>
    text === null ? '  (the end)' : text === '' ? '  (a blank line)' : shown(text);
  return [
    'It fails on this roster:',
    ...roster
      .trimEnd()
      .split('\n')
      .map((each) => `  ${each}`),
    ...(line
      ? [
          `Line ${line.number} of the transcript should be:`,
          quote(line.expected),
          'It printed:',
          quote(line.got),
        ]
      : []),
    `The rule: ${rule}`,
    ...ending,
  ];
}

/** It runs in the user's folder, where the paths in its command line lead. */
export async function checkCommand(command: string, { json }: CheckOptions): Promise<void> {
  const file = `roster${process.pid}.txt`;
  try {
    writeFileSync(file, '', { flag: 'wx' });
  } catch (error) {
    throw new UserError(printable(`Can't write a roster in this folder: ${(error as Error).message}`));
  }
  process.once('exit', () => rmSync(file, { force: true }));
  const progress = await showProgress('rosters', trialRosters().length);
  const verdict = await exitingIfStopped(() =>
    checkProgram(forBatch(command), '.', file, progress.advance),
  ).finally(progress.stop);
  if (!verdict.passed) process.exitCode = 1;
  await writeLines(json ? [JSON.stringify(verdict)] : verdictLines(verdict));
}

/** The CSV goes to standard output, and what to tell each pupil to standard error. */
export async function checkClass(path: string, options: CheckOptions): Promise<void> {
  const pupils = await exitingIfStopped(() =>
    buildClass(path, { ...options, isBatch: true }, ({ folder, launch }) => {
      const file = join(folder, 'roster.txt');
      rmSync(file, { force: true, recursive: true });
      writeFileSync(file, '');
      // The program may run as another user.
      chmodSync(file, 0o644);
      return checkProgram(launch, folder, 'roster.txt');
    }),
  );
  const rows = pupils.map(({ name, id, ...pupil }) => ({
    name,
    id,
    ...('result' in pupil ? pupil.result : { passed: false as const, problem: pupil.problem }),
  }));
  const csv = spreadsheetCsv([
    ['name', 'id', 'passed', 'problem', 'roster'],
    ...rows.map((row) => [
      row.name,
      row.id ? { code: row.id } : '',
      row.passed ? 'yes' : 'no',
      row.passed
        ? ''
        : 'problem' in row
          ? (row.problem.split('\n')[0] ?? '')
          : [row.trouble, row.rule]
              .filter(Boolean)
              .slice(0, row.got.trim() ? 2 : 1)
              .join(' '),
      'roster' in row ? row.roster.trimEnd().replaceAll('\n', ' / ') : '',
    ]),
  ]);
  const passes = rows.filter(({ passed }) => passed).length;
  const feedback = [
    `${passes} of ${counted(rows.length, 'submission')} passed.`,
    ...rows.flatMap((row) =>
      'problem' in row
        ? problemLines(row.name, row.problem)
        : [
            '',
            ...verdictLines(row).map((line, index) =>
              index === 0 ? `${excerpt(row.name)}: ${line}` : `  ${line}`,
            ),
          ],
    ),
  ];
  if (passes < rows.length) process.exitCode = 1;
  if (options.json)
    return writeLines([JSON.stringify({ passed: passes === rows.length, submissions: rows })]);
  printLines(feedback, process.stderr);
  await writeText([csv]);
}
