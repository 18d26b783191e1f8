import { byteSize, counted, listed, number, plural } from '../format.js';

type Side = 'red' | 'blue';
type Column = 'energy' | 'x' | 'y';
/** A piece of the file, already printable and cut short. */
type Text = { text: string };

const SIDES: Record<Side, string> = { red: 'Red', blue: 'Blue' };
const LANES: Record<Side, string> = { red: 'column', blue: 'row' };
const COLUMNS = 'name, house, energy, x and y';
const HEADER = `expected ${COLUMNS}, once each, in any order`;
const HOUSE = "expected G, R, H or S, or the house's full name";
const ROSTER = 'Expected lines such as "Harry G 10 0 5".';
const BOARD = 'Expected 7 lines of 7 cells, such as "X, , , , , ,X".';
const SAVE_AS_TEXT = 'Save it as CSV or plain text, and use that.';
const NEEDS_TEXT = 'Expected CSV or plain text.';

const quotedList = (texts: string[]): string => listed(texts.map((text) => `"${text}"`));
const subject = (column: Column): string => (column === 'energy' ? 'The energy' : column);
const upTo = (max: number): string => `expected a whole number from 0 to ${max}`;

/** What the readers of roster and board files say. */
export const fileWords = {
  list: {
    atLine: ({ line, message }: { line: number; message: string }) => `Line ${line}: ${message}`,
    more: ({ count }: { count: number }) => `… and ${number(count)} more.`,
  },
  /** Each key is a problem's `reason`, which programs rely on. */
  reasons: {
    roster_is_names: `These are names alone. ${ROSTER} In a duel's room, the page offers to deal the rest.`,
    class_list_empty:
      'There are no names here. Expected one pupil a line, or a table with a heading such as "Name".',
    skipped_row: ({ text }: Text) => `Skipped "${text}", which is no pupil's name.`,
    name_cut: ({ text, max }: Text & { max: number }) => `A name is cut to ${max} characters: "${text}".`,
    columns_joined: ({ text }: Text) =>
      `Two columns were read as one name, as in "${text}". If the second is a team, put the headings Name and Team above them.`,
    file_too_large: ({ kind, maxBytes }: { kind: 'roster' | 'board'; maxBytes: number }) =>
      `This file is too large: a ${kind} can be ${byteSize(maxBytes)} at most.`,
    file_unreadable: ({ name }: { name: string }) =>
      `${name} can't be read. If it is a folder, choose a file inside it.`,
    file_damaged: ({ encoding }: { encoding: string }) =>
      `This file begins as ${encoding} text, but is damaged or cut short.`,
    encoding_unknown:
      'This file is not UTF-8, and was read as Windows-1252. If it looks wrong, save it as UTF-8.',
    file_is_workbook: `This is a workbook, a document or a zip archive, not a text file. ${SAVE_AS_TEXT}`,
    file_is_rich_text: `This is a rich text (RTF) document, not a plain text file. ${SAVE_AS_TEXT}`,
    file_is_pdf: `This is a PDF, not a text file. ${NEEDS_TEXT}`,
    file_is_picture: `This is a picture, not a text file. ${NEEDS_TEXT}`,
    file_is_archive: 'This is a compressed archive, not a text file. Unpack it first.',
    file_is_utf32: 'This file is in UTF-32. Save it as UTF-8, and use that.',
    file_is_binary: `This is a binary file, not a text file. ${NEEDS_TEXT}`,
    skipped_title: ({ text }: Text) => `Skipped "${text}" as a title.`,
    skipped_comment: ({ text }: Text) => `Skipped "${text}" as a comment.`,

    roster_is_board: `This looks like a Labyrinth board, not a roster. ${ROSTER}`,
    roster_empty: `The roster has nobody in it. ${ROSTER}`,
    too_many_duelers: ({ max }: { max: number }) =>
      `This roster has more than ${counted(max, 'dueler')}, which is the limit.`,
    /** In the words of whoever set the limit. */
    advice: ({ advice }: { advice: string }) => advice,
    too_many_problems: ({ line, count }: { line: number; count: number }) =>
      `Stopped at line ${line}, after ${counted(count, 'bad line')}.`,
    line_too_long: ({ text }: Text) => `"${text}" is far too long: expected one dueler a line.`,
    may_be_title: 'If this line is a title, put # before it.',
    comment_may_be_name: ({ text }: Text) =>
      `Skipped "${text}" as a comment. If # begins the name, put the name in quotes.`,
    comment_holds_dueler: ({ text }: Text) =>
      `Skipped "${text}" as a comment. A dueler needs a line of their own.`,
    square_in_brackets: ({ text }: Text) =>
      `The square "${text}" is in brackets: expected x and y as two plain fields, as in "Harry G 10 0 5".`,
    quote_unclosed: ({ text }: Text) => `A quote is never closed in "${text}".`,
    name_joined: ({ text }: Text) => `Read "${text}" as one name.`,
    field_missing: ({ text, layout }: Text & { layout: string }) =>
      `"${text}" has too few fields: expected "${layout}".`,
    field_misplaced: ({ text, layout }: Text & { layout: string }) =>
      `"${text}" has a field missing, extra or out of place: expected "${layout}".`,
    headings_unknown: ({ headings }: { headings: string[] }) =>
      `Unknown ${plural(headings.length, { one: 'heading', other: 'headings' })} ${quotedList(headings)}.`,
    columns_missing: ({ columns }: { columns: string[] }) =>
      `The header has no ${listed(columns, 'or')} column: ${HEADER}.`,
    column_repeated: ({ column }: { column: string }) =>
      `The header has more than one ${column} column: ${HEADER}.`,
    columns_ignored: ({ headings }: { headings: string[] }) =>
      `Ignored ${quotedList(headings)}: a roster needs only ${COLUMNS}.`,
    many_columns_ignored: ({ count }: { count: number }) =>
      `Ignored ${count} columns: a roster needs only ${COLUMNS}.`,
    name_missing: 'The name is missing.',
    name_too_long: ({ text, max }: Text & { max: number }) =>
      `The name "${text}" is too long: expected ${max} characters at most.`,
    name_unprintable: ({ text }: Text) =>
      `The name "${text}" holds a control character: expected plain text.`,
    house_missing: `The house is missing: ${HOUSE}.`,
    house_unknown: ({ text }: Text) => `Unknown house "${text}": ${HOUSE}.`,
    energy_ambiguous: ({ text, low, high }: Text & { low: number; high: number }) =>
      `The energy "${text}" could mean ${low} or ${high}: write the one you mean.`,
    number_missing: ({ column, max }: { column: Column; max: number }) =>
      `${subject(column)} is missing: ${upTo(max)}.`,
    number_invalid: ({ column, text, max }: Text & { column: Column; max: number }) =>
      `${subject(column)} is "${text}": ${upTo(max)}.`,
    off_grid: ({ column, text, max }: Text & { column: Column; max: number }) =>
      `${subject(column)} is "${text}", which is off the grid: ${upTo(max)}.`,

    board_is_roster: `This looks like a Dueling Club roster, not a board. ${BOARD}`,
    board_empty: `There is no board here. ${BOARD}`,
    wrong_row_count: ({ rows }: { rows: number }) =>
      `The board has ${counted(rows, 'row')}: expected 7 rows of 7 cells.`,
    wrong_board_size: ({ rows, cells }: { rows: number; cells: number }) =>
      `The board has ${counted(rows, 'row')} of ${counted(cells, 'cell')}: expected 7 rows of 7 cells.`,
    commas_are_a_row: 'A line of nothing but commas is a row of empty cells.',
    gap_taken_as_row:
      'Took this empty line under the title as row 1. If it is only a gap, the board is a row short.',
    wrong_lane_number: ({ text, lane }: Text & { lane: number }) =>
      `The lane number is "${text}": expected ${lane}, counting from the top.`,
    wrong_cell_count: (row: Text & { cells: number; separators: 'commas' | 'semicolons' | 'tabs' }) =>
      `"${row.text}" has ${counted(row.cells, 'cell')}: expected 7, with ${row.separators} between them.`,
    cells_unknown: ({ cells }: { cells: (Text & { column: number })[] }) =>
      `In this row, ${cells.map(({ column, text }) => `cell ${column} is "${text}"`).join(', ')}: expected X, -, |, + or a space.`,
    row_too_long: (row: Text & { cells: number; fewest: number; filled: (Text & { column: number })[] }) =>
      `"${row.text}" has ${row.cells} cells, where another row has ${row.fewest}. Read its first 7, with ${listed(row.filled.map(({ column, text }) => `${text} in column ${column}`))}.`,
    rows_trimmed: 'Some rows stop short, as if trimmed. Their missing cells are empty.',
    empty_rows_unclear: ({ rows, blanks }: { rows: number; blanks: number }) =>
      `The board has ${counted(rows, 'row')} with tabs and ${counted(blanks, 'blank line')}, so it is unclear which rows are empty. Expected 7 lines in all, with a blank one for each empty row.`,
    path_exists: ({ side, lane }: { side: Side; lane: number }) =>
      `${SIDES[side]} already has a path, in ${LANES[side]} ${lane}. Change one of its tiles.`,
    nobody_can_win: 'Nobody can win: every row and every column holds a lock. Remove one.',
    one_side_can_win: ({ side }: { side: Side }) =>
      `Only ${SIDES[side]} can win: every ${LANES[side === 'red' ? 'blue' : 'red']} holds a lock.`,
  },
};
