/** One thing wrong with a file. */
export interface Problem {
  /** From 1, as an editor counts. Absent when the whole file is at fault. */
  line?: number;
  message: string;
}

/** What a file reader gives. `notes` tell of anything it skipped or doubts. */
export type Reading<Value> =
  { ok: true; value: Value; notes: Problem[] } | { ok: false; problems: Problem[] };

function describeProblem({ line, message }: Problem): string {
  return line === undefined ? message : `Line ${line}: ${message}`;
}

/** Those about the whole file come first. */
export function inLineOrder(problems: readonly Problem[]): Problem[] {
  return problems.toSorted((a, b) => (a.line ?? 0) - (b.line ?? 0));
}

const SCREENFUL = 20;

/** One problem a line, up to a screenful, and then how many more there are. No last newline. */
export function describeProblems(problems: readonly Problem[]): string {
  const lines = problems.slice(0, SCREENFUL).map(describeProblem);
  const more = problems.length - lines.length;
  if (more > 0) lines.push(`… and ${more.toLocaleString('en-US')} more.`);
  return lines.join('\n');
}

/** A reading that fails for one reason, which concerns the whole file. */
export function refusal(message: string): Reading<never> {
  return { ok: false, problems: [{ message }] };
}
