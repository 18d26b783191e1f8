import { excerpt, printable } from '../../shared/text/printable.js';

export const FAULT_REASONS = ['time', 'crash', 'bad_answer'] as const;
export type FaultReason = (typeof FAULT_REASONS)[number];

/** Why a program lost a game by its own doing. */
export interface Fault {
  reason: FaultReason;
  /** What happened, and what may be behind it. */
  detail: string;
  /** What it printed in place of a move, if anything. */
  line: string | null;
  /** The end of its standard error. */
  log: string;
}

export const FAULT_PHRASES: Record<FaultReason, string> = {
  time: 'on time',
  crash: 'by a crash',
  bad_answer: 'by a bad answer',
};

const LOG_LINES_SHOWN = 10;
const COLUMNS_SHOWN = 200;

/** A line that a program printed, safe for a terminal. */
export function shown(line: string): string {
  const start = printable(line.slice(0, COLUMNS_SHOWN).replaceAll('\t', '  '));
  return `  > ${start}${line.length > COLUMNS_SHOWN ? '…' : ''}`;
}

/** Safe for a terminal, whatever the program printed. */
export function faultLines({ detail, line, log }: Fault): string[] {
  const logLines = log.trim() === '' ? [] : log.trimEnd().split(/\r?\n/).slice(-LOG_LINES_SHOWN);
  return [
    printable(detail),
    ...(line === null ? [] : ['It printed:', shown(line)]),
    ...(logLines.length > 0 ? ['The end of its log:', ...logLines.map(shown)] : []),
  ];
}

/** Why a submission can't run, safe for a terminal. */
export function problemLines(name: string, problem: string): string[] {
  const [summary, ...details] = problem.split('\n');
  return [
    '',
    `${excerpt(name)}: ${printable(summary ?? '')}`,
    ...details.map((line) => `  ${printable(line.replaceAll('\t', '  '))}`),
  ];
}

/** What keeps a submission from running. The first line is in our own words alone, so it is safe in any cell of a CSV. */
export class Problem extends Error {
  constructor(summary: string, details = '') {
    super(`${summary}\n${details}`.trim());
  }
}
