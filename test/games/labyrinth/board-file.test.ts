import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { boardOf, SIDES } from '../../../games/labyrinth/board.js';
import { MAX_BOARD_BYTES, readBoard, writeBoard } from '../../../games/labyrinth/board-file.js';
import { openLanes, pathOf } from '../../../games/labyrinth/rules.js';
import { isPrintable } from '../../../shared/text/printable.js';
import { boardsOfSize } from '../../support/arbitraries.js';
import { notesOf, problemsOf, valueOfReading, WAYS_TO_SAVE } from '../../support/readings.js';
import { EMPTY_BOARD, sampleRoster } from '../../support/samples.js';

const drawn = (...rows) => boardOf(rows.join('').replaceAll('.', ' '));
const BOARD = drawn('.X....X', '.......', 'X.-....', '...+...', '....|..', 'X......', '.......');
const CLEAN = writeBoard(BOARD);
const LINES = CLEAN.split('\n').slice(0, -1);
const eachLine = (change) => `${LINES.map(change).join('\n')}\n`;
const withFirstLine = (line) => [line, ...LINES.slice(1)].join('\n');

describe('a board as people save and type it', () => {
  it.each(Object.entries(WAYS_TO_SAVE))('%s', (_, save) => {
    expect(valueOfReading(readBoard(save(CLEAN)))).toEqual(BOARD);
  });

  it.each([
    ['semicolons', CLEAN.replaceAll(',', ';')],
    ['tabs', CLEAN.replaceAll(',', '\t')],
    ['tabs and no spaces', CLEAN.replaceAll(',', '\t').replaceAll(' ', '')],
    ['no spaces', CLEAN.replaceAll(' ', '')],
    ['dots for empty cells', CLEAN.replaceAll(' ', '.')],
    ['letters as a header row', `A,B,C,D,E,F,G\n${CLEAN}`],
    ['padding', CLEAN.replaceAll(',', ',\t')],
    ['trimmed lines', eachLine((line) => line.trim())],
    ['a trailing comma', eachLine((line) => `${line},`)],
    ['quotes', eachLine((line) => `"${line.replaceAll(',', '","')}"`)],
    ['a header row', `1,2,3,4,5,6,7\n${CLEAN}`],
    ['lane numbers below', `${CLEAN}1,2,3,4,5,6,7`],
    ['a header column', eachLine((line, index) => `${index + 1},${line}`)],
    ['both', `,1,2,3,4,5,6,7\n${eachLine((line, index) => `${index + 1},${line}`)}`],
    ['an empty margin', `,1,2,3,4,5,6,7\n${eachLine((line) => `,${line}`)}`],
    ['other spellings', CLEAN.replace('X', 'x').replace('-', '—').replace('+', "'+")],
    ['a Windows-1252 dash', Buffer.from(CLEAN.replace('-', '\x96'), 'latin1')],
  ])('%s', (_, file) => {
    expect(readBoard(file)).toEqual({ ok: true, value: BOARD, notes: [] });
  });

  it('puts back the tabs that an editor trimmed, and says so', () => {
    const reading = readBoard(eachLine((line) => line.replaceAll(',', '\t').trimEnd()));
    expect(valueOfReading(reading)).toEqual(BOARD);
    expect(notesOf(reading)).toContain('as if trimmed');
  });

  it.each([
    ['My board\n\n', ''],
    ['\nMy board\n\n\n', '\n\n'],
  ])('finds a trimmed board between %j and %j', (above, below) => {
    const file = `${above}X\t\t\t\t\t\tX\n\n\n\t\t\tX\n\n\nX\t\t\t\t\t\tX\n${below}`;
    expect(valueOfReading(readBoard(file))).toEqual(
      drawn('X.....X', '.'.repeat(14), '...X...', '.'.repeat(14), 'X.....X'),
    );
  });

  it("notes a title in a spreadsheet's first cell", () => {
    expect(notesOf(readBoard(`My maze,,,,,,\n${CLEAN}`))).toBe('Line 1: Skipped "My maze,,,,,," as a title.');
  });

  it('says how it read a row with more empty cells at its end than the others', () => {
    const reading = readBoard(eachLine((line, index) => (index === 3 ? ',,,,X,,,' : line)));
    expect(valueOfReading(reading).cells.slice(21, 28)).toBe('    X  ');
    expect(notesOf(reading)).toBe(
      'Line 4: ",,,,X,,," has 8 cells, where another row has 7. Read its first 7, with X in column 5.',
    );
  });

  it('says when it takes an empty line under a title as row 1', () => {
    const rows = `,,,,,,\n${LINES.slice(0, 6).join('\n')}`;
    const reading = readBoard(`My board,,,,,,\n${rows}`);
    expect(valueOfReading(reading).cells).toBe(' '.repeat(7) + BOARD.cells.slice(0, 42));
    expect(notesOf(reading)).toContain('Line 2: Took this empty line under the title as row 1.');
    expect(notesOf(readBoard(rows))).toBe('');
    expect(notesOf(readBoard(`My board\n1,2,3,4,5,6,7\n${rows}`))).not.toContain('row 1');
  });

  it('warns when only one side can win', () => {
    const file = `X,X,X,X,X,X,X\n${LINES.slice(1).join('\n')}`;
    expect(notesOf(readBoard(file))).toBe('Only Blue can win: every column holds a lock.');
  });
});

describe('mistakes', () => {
  it.each(
    [
      [withFirstLine('Q,,,,,,'), 'Line 1: In this row, cell 1 is "Q": expected X, -, |, + or a space.'],
      [withFirstLine('X,lock,,,,,'), 'Line 1: In this row, cell 2 is "lock"'],
      [withFirstLine('X,\x1b[2J,,,,,'), 'cell 2 is "\\u001b[2J"'],
      [withFirstLine('X,,,,,'), 'Line 1: "X,,,,," has 6 cells: expected 7'],
      [withFirstLine('X,,,,,,,X'), 'has 8 cells'],
      [withFirstLine('X X X'), 'Line 1: "X X X" has 1 cell'],
      [withFirstLine('lock,,,,,,'), 'Line 1: Skipped "lock,,,,,," as a title.'],
      [withFirstLine('#,,,X,,,'), 'Line 1: Skipped "#,,,X,,," as a comment.'],
      [`XX,,,,,,\n${CLEAN}`, 'The board has 8 rows'],
      [`${CLEAN},,,,,,`, 'A line of nothing but commas is a row'],
      [LINES.slice(1).join('\n'), 'The board has 6 rows of 7 cells: expected 7 rows of 7 cells.'],
      [eachLine((line) => line.slice(2)), 'The board has 7 rows of 6 cells'],
      ['X\t\t\t\t\tX\n'.repeat(7), 'The board has 7 rows of 6 cells'],
      [eachLine((line, index) => `${7 - index},${line}`), 'Line 1: The lane number is "7": expected 1'],
      [withFirstLine('-,+,-,-,-,-,-'), 'Blue already has a path, in row 1.'],
      [' ,|, , , , , \n'.repeat(7), 'Red already has a path, in column 2.'],
      ['X,X,X,X,X,X,X\n'.repeat(7), 'Nobody can win'],
      [
        'Maze\n\nX\tX\n\n\n\n\n\tX\n\n',
        '2 rows with tabs and 6 blank lines, so it is unclear which rows are empty',
      ],
      ['X\tX\n\n\tX\n', '2 rows with tabs and 1 blank line,'],
      [
        `X\t\t\n${'X\t\t\t\t\t\t\n'.repeat(6)}`,
        'Line 1: "X\\t\\t" has 3 cells: expected 7, with tabs between',
      ],
      [sampleRoster('game1').replaceAll(' ', '\t'), 'looks like a Dueling Club roster'],
      ['', 'There is no board here.'],
      [sampleRoster('game1'), 'looks like a Dueling Club roster'],
      [sampleRoster('game3').replaceAll(' ', ','), 'looks like a Dueling Club roster'],
      [EMPTY_BOARD.padEnd(MAX_BOARD_BYTES + 1, '\n'), '64 KB at most'],
    ].map(([file, message]) => [message, file]),
  )('%s', (message, file) => {
    expect(problemsOf(readBoard(file))).toContain(message);
  });

  it('are listed in line order', () => {
    const { problems } = readBoard('My board\nQ,,,,,,\n#,,X,,,,\nX,,\n');
    expect(problems.map(({ line }) => line)).toEqual([undefined, 1, 2, 3, 4]);
  });
});

describe('any file', () => {
  it('gives back a playable board, however it was saved', () => {
    const ways = fc.constantFrom(...Object.values(WAYS_TO_SAVE));
    fc.assert(
      fc.property(boardsOfSize(7), fc.constantFrom(',', ';', '\t'), ways, (board, separator, save) => {
        const playable =
          SIDES.every((side) => !pathOf(board, side)) &&
          SIDES.some((side) => openLanes(board, side).length > 0);
        const reading = readBoard(save(writeBoard(board).replaceAll(',', separator)));
        expect(reading.value).toEqual(playable ? board : undefined);
      }),
      { numRuns: 1000 },
    );
  });

  it('is read as 49 cells or refused, in printable words', () => {
    const noise = fc.string({ unit: fc.constantFrom(...',;\t\n"\'#xX+1a \x1b\u202e'), maxLength: 4 });
    const damaged = fc
      .tuple(fc.nat(CLEAN.length), fc.nat(4), noise)
      .map(([at, removed, added]) => CLEAN.slice(0, at) + added + CLEAN.slice(at + removed));
    fc.assert(
      fc.property(fc.oneof(damaged, fc.uint8Array(), fc.string({ unit: 'binary' })), (file) => {
        const reading = readBoard(file);
        if (reading.ok) expect(reading.value.cells).toMatch(/^[ X|+-]{49}$/);
        else expect(reading.problems).not.toHaveLength(0);
        expect((reading.problems ?? reading.notes).every(({ message }) => isPrintable(message))).toBe(true);
      }),
      { numRuns: 3000 },
    );
  });
});
