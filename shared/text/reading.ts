import { fileWords } from '../words/en/files.js';

type Words = typeof fileWords.reasons;
type Reason = keyof Words;
/** A reason that needs no values. */
export type PlainReason = { [Each in Reason]: Words[Each] extends string ? Each : never }[Reason];

/** A stable name for what is wrong or doubtful, and the values that its message needs. */
export type Cause = {
  [Each in Reason]: {
    reason: Each;
    params: Words[Each] extends (params: infer Params) => string ? Params : Record<string, never>;
  };
}[Reason];

/** One thing wrong with a file, or with one of its lines. */
export type Problem = Cause & {
  /** From 1, as an editor counts. Absent when the whole file is at fault. */
  line?: number;
  /** Further causes and hints, in the order that `message` tells them. */
  also?: Cause[];
  message: string;
};

/** What a file reader gives. `notes` tell of anything it skipped or doubts. */
export type Reading<Value> =
  { ok: true; value: Value; notes: Problem[] } | { ok: false; problems: Problem[] };

export function cause(reason: PlainReason): Cause;
export function cause<Each extends Reason>(
  reason: Each,
  params: Extract<Cause, { reason: Each }>['params'],
): Cause;
export function cause(reason: Reason, params: object = {}): Cause {
  return { reason, params } as Cause;
}

function describeCauses(causes: readonly Cause[]): string {
  return causes
    .map(({ reason, params }) => {
      const words = fileWords.reasons[reason];
      return typeof words === 'string' ? words : words(params as never);
    })
    .join(' ');
}

/** One problem that tells all these causes, or none if there are none. */
export function problemsFrom(causes: readonly Cause[], line?: number): Problem[] {
  const [first, ...also] = causes;
  if (!first) return [];
  return [
    { ...(line && { line }), message: describeCauses(causes), ...first, ...(also.length > 0 && { also }) },
  ];
}

/** A reading that fails with one problem, which concerns the whole file. */
export function refusal(...causes: [Cause, ...Cause[]]): Reading<never> {
  return { ok: false, problems: problemsFrom(causes) };
}

/** Those about the whole file come first. */
export function inLineOrder(problems: readonly Problem[]): Problem[] {
  return problems.toSorted((a, b) => (a.line ?? 0) - (b.line ?? 0));
}

function describeProblem(problem: Problem): string {
  const { line, also = [] } = problem;
  const message = describeCauses([problem, ...also]);
  return line === undefined ? message : fileWords.list.atLine({ line, message });
}

const SCREENFUL = 20;

/** One problem a line, worded from its reason, up to a screenful, and then how many more there are. */
export function describeProblems(problems: readonly Problem[], total: number = problems.length): string {
  const lines = problems.slice(0, SCREENFUL).map(describeProblem);
  const count = total - lines.length;
  if (count > 0) lines.push(fileWords.list.more({ count }));
  return lines.join('\n');
}

/** A slip is a letter added, left out or changed. */
export function isWithinSlips(typed: string, meant: string, slips: number): boolean {
  if (Math.abs(typed.length - meant.length) > slips) return false;
  if (typed === meant) return true;
  const [typedRest, meantRest] = [typed.slice(1), meant.slice(1)];
  if (typed[0] === meant[0]) return isWithinSlips(typedRest, meantRest, slips);
  return (
    isWithinSlips(typedRest, meant, slips - 1) ||
    isWithinSlips(typed, meantRest, slips - 1) ||
    isWithinSlips(typedRest, meantRest, slips - 1)
  );
}
