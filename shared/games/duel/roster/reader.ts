import { quoted } from '../../../text/printable.js';
import type { Problem } from '../../../text/reading.js';
import { isComment, type Line } from '../../../text/text-file.js';
import type { Dueler } from '../dueler.js';
import { readDuelerLine } from './dueler-line.js';
import { type Layout, readHeader } from './header.js';
import { looksLikeTitle } from './title.js';
import { COLUMNS } from './values.js';

const MAX_LINE_LENGTH = 20_000;
const MAX_TITLE_LINES = 5;
const BLANK = /^[\s,;"]*$/;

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
    if (BLANK.test(text)) return;
    if (isComment(text)) this.readComment({ line, text });
    else if (text.length > MAX_LINE_LENGTH)
      this.refuse(line, `${quoted(text)} is far too long: expected one dueler a line.`);
    else this.readContent({ line, text });
  }

  private readComment({ line, text }: Line): void {
    if (text.length > MAX_LINE_LENGTH) return;
    // `#` is also the usual heading of a column of row numbers.
    if (this.atTop && /^#[,;\t]/.test(text) && this.takeHeader({ line, text })) return;
    if (/\d/.test(text) && 'dueler' in readDuelerLine(text, this.layout, this.separators))
      this.note(line, `Skipped ${quoted(text)} as a comment. If # begins the name, put the name in quotes.`);
  }

  private readContent({ line, text }: Line): void {
    const attempt = readDuelerLine(text, this.layout, this.separators);
    if ('dueler' in attempt) {
      this.duelers.push(attempt.dueler);
      this.note(line, attempt.note);
      this.atTop = false;
    } else if (this.takeHeader({ line, text })) this.atTop = false;
    else if (this.atTop && this.titles.length < MAX_TITLE_LINES && looksLikeTitle(text))
      this.titles.push({ line, message: `Skipped ${quoted(text.trim())} as a title.` });
    else this.refuse(line, attempt.fault + (this.atTop ? ' If this line is a title, put # before it.' : ''));
  }

  private takeHeader({ line, text }: Line): boolean {
    const header = readHeader(text, this.separators);
    if (!header) return false;
    if ('fault' in header) this.refuse(line, header.fault);
    else {
      this.layout = header.layout;
      this.note(line, header.note);
    }
    return true;
  }

  private refuse(line: number, message: string): void {
    this.problems.push({ line, message });
    this.atTop = false;
  }

  private note(line: number, message: string | undefined): void {
    if (message) this.notes.push({ line, message });
  }
}
