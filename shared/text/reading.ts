/** One thing wrong with a file. */
export interface Problem {
  /** From 1, as an editor counts. Absent when the whole file is at fault. */
  line?: number;
  message: string;
}

/** What a file reader gives. `notes` tell of anything it skipped or doubts. */
export type Reading<Value> =
  { ok: true; value: Value; notes: Problem[] } | { ok: false; problems: Problem[] };

export function describeProblem({ line, message }: Problem): string {
  return line === undefined ? message : `Line ${line}: ${message}`;
}
