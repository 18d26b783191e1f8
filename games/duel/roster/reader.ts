import { type Cause, cause, excerpt, isComment, type Line, type Problem, problemsFrom } from 'duelhall/kit';
import type { Dueler } from '../dueler.js';
import { readDuelerLine } from './dueler-line.js';
import { type Layout, readHeader } from './header.js';
import { looksLikeTitle } from './title.js';
import { COLUMNS } from './values.js';

const MAX_LINE_LENGTH = 20_000;
const MAX_TITLE_LINES = 5;
const BLANK = /^[\s,;"]*$/;
/** Under a Markdown table's header. */
const RULE = /^[\s:-]*\|[\s|:-]*$/;

/** Sorts lines into duelers, headers, titles, comments and mistakes. */
export class RosterReader {
  readonly duelers: Dueler[] = [];
  readonly problems: Problem[] = [];
  readonly titles: Problem[] = [];
  readonly notes: Problem[] = [];
  private layout: Layout = COLUMNS;
  private atTop = true;

  constructor(private readonly separators: readonly string[]) {}

  read({ line, text }: Line): void {
    if (BLANK.test(text) || RULE.test(text)) return;
    if (isComment(text)) this.readComment({ line, text });
    else if (text.length > MAX_LINE_LENGTH)
      this.refuse(line, [cause('line_too_long', { text: excerpt(text) })]);
    else this.readContent({ line, text });
  }

  private readComment({ line, text }: Line): void {
    if (text.length > MAX_LINE_LENGTH) return;
    // `#` is also the usual heading of a column of row numbers.
    if (this.atTop && /^#[,;\t]/.test(text) && this.takeHeader({ line, text })) return;
    if (/\d/.test(text) && 'dueler' in readDuelerLine(text, this.layout, this.separators))
      this.note(line, [cause('comment_may_be_name', { text: excerpt(text) })]);
  }

  private readContent({ line, text }: Line): void {
    const attempt = readDuelerLine(text, this.layout, this.separators);
    if ('dueler' in attempt) {
      this.duelers.push(attempt.dueler);
      this.note(line, attempt.notes);
      this.atTop = false;
    } else if (this.takeHeader({ line, text })) this.atTop = false;
    else if (this.atTop && this.titles.length < MAX_TITLE_LINES && looksLikeTitle(text))
      this.titles.push(...problemsFrom([cause('skipped_title', { text: excerpt(text.trim()) })], line));
    else this.refuse(line, this.atTop ? [...attempt.faults, cause('may_be_title')] : attempt.faults);
  }

  private takeHeader({ line, text }: Line): boolean {
    const header = readHeader(text, this.separators);
    if (!header) return false;
    if ('faults' in header) this.refuse(line, header.faults);
    else {
      this.layout = header.layout;
      this.note(line, header.notes);
    }
    return true;
  }

  private refuse(line: number, causes: Cause[]): void {
    this.problems.push(...problemsFrom(causes, line));
    this.atTop = false;
  }

  private note(line: number, causes: Cause[]): void {
    this.notes.push(...problemsFrom(causes, line));
  }
}
