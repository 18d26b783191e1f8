import {
  cause,
  inLineOrder,
  linesOf,
  openTextFile,
  problemsFrom,
  type Reading,
  readClassList,
  refusal,
  SPACES,
} from 'duelhall/kit';
import type { Roster } from './dueler.js';
import { RosterReader } from './roster/reader.js';
import { MAX_ROSTER_BYTES } from './roster/writer.js';

export { MAX_ROSTER_BYTES, writeRoster } from './roster/writer.js';

export const MAX_DUELERS = 250_000;

export interface RosterLimits {
  /** A lower limit than the reader's own, and what to tell someone who is past it. */
  maxDuelers?: number;
  advice?: string;
}

const SEPARATORS = ['\t', ';', ',', '|', SPACES];
/** Past this many bad lines, the rest of the file can teach its author nothing more. */
const MAX_PROBLEMS = 1000;
/** Enough for a room, and little enough to read twice on a server. */
const LONGEST_NAME_LIST = 50_000;
const BOARD_ROW = /^(?:[ ."'xX|+–—-]{0,5}[,;\t]){6}[ .,;\t"'xX|+–—-]*$/gm;

export function readRoster(file: string | Uint8Array, limits: RosterLimits = {}): Reading<Roster> {
  const opened = openTextFile(file, 'roster', MAX_ROSTER_BYTES);
  if (!opened.ok) return opened;
  const { text, separator } = opened.value;
  const maxDuelers = Math.min(limits.maxDuelers ?? MAX_DUELERS, MAX_DUELERS);
  const reader = new RosterReader(separator ? [separator, ...SEPARATORS] : SEPARATORS);
  const { duelers, problems, notes, titles } = reader;

  for (const line of linesOf(text)) {
    reader.read(line);
    if (duelers.length > maxDuelers) {
      const { advice } = limits;
      return refusal(
        cause('too_many_duelers', { max: maxDuelers }),
        ...(advice ? [cause('advice', { advice })] : []),
      );
    }
    if (problems.length === MAX_PROBLEMS) {
      problems.unshift(
        ...problemsFrom([cause('too_many_problems', { line: line.line, count: MAX_PROBLEMS })]),
      );
      break;
    }
  }

  if (duelers.length === 0 && looksLikeBoard(text)) return refusal(cause('roster_is_board'));
  if (duelers.length === 0 && looksLikeNames(text)) return refusal(cause('roster_is_names'));
  if (problems.length > 0) return { ok: false, problems: [...opened.notes, ...problems] };
  if (duelers.length > 0)
    return { ok: true, value: duelers, notes: inLineOrder([...opened.notes, ...titles, ...notes]) };
  return {
    ok: false,
    problems: inLineOrder([...problemsFrom([cause('roster_empty')]), ...titles, ...notes]),
  };
}

function looksLikeBoard(text: string): boolean {
  return (text.slice(0, 2000).match(BOARD_ROW)?.length ?? 0) >= 3;
}

/** Two or more names, and no line with numbers that may be meant as an energy or a square. */
function looksLikeNames(text: string): boolean {
  const list =
    text.length > LONGEST_NAME_LIST || /[ ,;\t|]\d{1,3}(?:[ ,;\t|]|$)/m.test(text)
      ? null
      : readClassList(text);
  return Boolean(list?.ok && list.value.length > 1 && list.value.every(({ name }) => !/\d/.test(name)));
}
