import { decodeText, looksBinary } from './decode.js';
import { INVISIBLE } from './printable.js';
import { cause, type Reading, refusal } from './reading.js';

export type FileKind = 'roster' | 'board';

export interface Line {
  /** From 1, as an editor counts. */
  line: number;
  text: string;
}

export interface TextFile {
  /** With `\n` for every line end, plain spaces, and no invisible marks. */
  text: string;
  /** What Excel's `sep=` line names. That line is left blank. */
  separator?: string;
}

const ODD_SPACE = /[^\P{Zs} ]/gu;
const DOS_END_OF_FILE = '\x1a';
const SEPARATOR_LINE = /^\s*"?sep=(.)"?[,;\t ]*(?=\n|$)/i;

/** Undoes what editors and systems do to any text file, whatever its format. */
export function openTextFile(file: string | Uint8Array, kind: FileKind, maxBytes: number): Reading<TextFile> {
  if (file.length > maxBytes) return refusal(cause('file_too_large', { kind, maxBytes }));
  if (typeof file === 'string' && looksBinary(file)) return refusal(cause('file_is_binary'));
  const decoded: Reading<string> =
    typeof file === 'string' ? { ok: true, value: file, notes: [] } : decodeText(file);
  if (!decoded.ok) return decoded;
  const text = (decoded.value.endsWith(DOS_END_OF_FILE) ? decoded.value.slice(0, -1) : decoded.value)
    .replace(INVISIBLE, '')
    .replace(ODD_SPACE, ' ')
    .replace(/\r\n?/g, '\n');
  const [declaration = '', separator] = SEPARATOR_LINE.exec(text) ?? [];
  const blanked = declaration.replace(/[^\n]/g, '') + text.slice(declaration.length);
  return { ...decoded, value: { text: blanked, separator } };
}

/** One at a time, so that a reader can give up early on a huge file. */
export function* linesOf(text: string): Generator<Line> {
  for (let start = 0, line = 1; start < text.length; line++) {
    const newline = text.indexOf('\n', start);
    const end = newline === -1 ? text.length : newline;
    yield { line, text: text.slice(start, end) };
    start = end + 1;
  }
}

/** A spreadsheet puts quotes around a comment that has a comma in it, so those count too. */
export function isComment(text: string): boolean {
  return /^\s*#/.test(text) || /^"#[^"]*"[,;\s]*$/.test(text);
}
