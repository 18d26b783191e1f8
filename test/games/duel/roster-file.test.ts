import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { HOUSES } from '../../../games/duel/dueler.js';
import { MAX_ENERGY } from '../../../games/duel/roster/values.js';
import { MAX_DUELERS, MAX_ROSTER_BYTES, readRoster, writeRoster } from '../../../games/duel/roster-file.js';
import { quoteField } from '../../../shared/text/fields.js';
import { isPrintable } from '../../../shared/text/printable.js';
import { notesOf, problemsOf, valueOfReading, WAYS_TO_SAVE } from '../../support/readings.js';
import { EMPTY_BOARD } from '../../support/samples.js';

const CLEAN = 'Zoë Li G 10 0 5\nDraco S 8 9 4\n';
const DRACO = 'Draco S 8 9 4\n';
const ROSTER = [
  { name: 'Zoë Li', house: 'G', energy: 10, x: 0, y: 5 },
  { name: 'Draco', house: 'S', energy: 8, x: 9, y: 4 },
];

describe('a roster as people save and type it', () => {
  it.each(Object.entries(WAYS_TO_SAVE))('%s', (_, save) => {
    expect(valueOfReading(readRoster(save(CLEAN)))).toEqual(ROSTER);
  });

  it.each([
    ['Windows-1252', Buffer.from(CLEAN, 'latin1')],
    ['commas', 'Zoë Li,G,10,0,5\nDraco, S, 8, 9, 4'],
    ['semicolons and decimal commas', 'Zoë Li;G;10,0;0;5\nDraco;S;8,00;9;4'],
    ['tabs, lined up', 'Zoë Li\tG\t10\t0\t5\nDraco\t\tS   8\t9\t4'],
    ['quotes', '"Zoë Li","G","10","0","5"\n“Draco” S 8 9 4'],
    ['a header in another order', 'Y,X,Energy,Name,House\n5,0,10,Zoë Li,G\n4,9,8,Draco,S'],
    ['French', 'Maison;Nom;Énergie;X;Y\nGryffondor;Zoë Li;10;0;5\nserpentard;Draco;8;9;4'],
    ['Spanish', 'nombre, casa, energía, x, y\nZoë Li, G, 10, 0, 5\nDraco, S, 8, 9, 4'],
    ['German', 'Name Haus Energie x y\nZoë Li G 10 0 5\nDraco S 8 9 4'],
    ['Portuguese', 'nome,casa,energia,x,y\nZoë Li,Grifinória,10,0,5\nDraco,Sonserina,8,9,4'],
    ['such a header with spaces', 'house name y x energy\nG Zoë Li 5 0 10\nS Draco 4 9 8'],
    ['longer headings', 'Dueler name;House;Energy;Start X (0-9);y_pos\nZoë Li;G;10;0;5\nDraco;S;8;9;4'],
    ['first and last names', 'First Name,Last Name,House,Energy,X,Y\nZoë,Li,G,10,0,5\nDraco,,S,8,9,4'],
    ['a surname at the end', 'Name,House,Energy,X,Y,Surname\nZoë,G,10,0,5,Li\nDraco,S,8,9,4,'],
    ['a second header', 'name,house,energy,x,y\nZoë Li,G,10,0,5\nname,house,energy,y,x\nDraco,S,8,4,9'],
    ['an index column', ',name,house,energy,x,y\n0,Zoë Li,G,10,0,5\n1,Draco,S,8,9,4'],
    ['houses in other spellings', 'Zoë Li gryffindor 10 0 5\nDraco s 8 9 4'],
    ['10.0 for 10', 'Zoë Li G 10.0 0.0 5.00\nDraco S ８ 9.0E+00 4'],
    ['empty columns and rows', 'Zoë Li,G,10,0,5,,\n,,,,,,\nDraco,S,8,9,4,,'],
    ['each line in one cell', '"Zoë Li G 10 0 5"\nDraco S 8 9 4,,'],
  ])('%s', (_, file) => {
    expect(readRoster(file)).toEqual({ ok: true, value: ROSTER, notes: [] });
  });

  it('a foreign heading is ignored beside the English one', () => {
    const file = 'nom,name,house,energy,x,y\na,Zoë Li,G,10,0,5\nb,Draco,S,8,9,4';
    expect(readRoster(file)).toMatchObject({ value: ROSTER, notes: [{ reason: 'columns_ignored' }] });
  });

  it.each(['Potter, Harry', 'Alastor "Mad-Eye" Moody', 'Player #1', 'R 2', '张伟', '👩\u200d🚀', '42'])(
    'keeps the name %s',
    (name) => expect(valueOfReading(readRoster(`${name} G 1 2 3`))[0].name).toBe(name),
  );
});

describe('notes', () => {
  it.each([
    'Dueling Club',
    'Round 1',
    'Gryffindor v Slytherin 2025',
    'March 3, 2025',
    "Snape's 2 classes",
    'Dueling Club roster',
    'Period 3',
    'Class of 2026',
    'Gryffindor vs Slytherin',
    'Duelers of Ravenclaw',
    'Team Hufflepuff',
    'Our Gryffindor roster',
    'Year 7 Gryffindors',
    'CS101',
  ])('tell that the title %s was skipped', (title) =>
    expect(notesOf(readRoster(`${title}\n${DRACO}`))).toBe(`Line 1: Skipped "${title}" as a title.`),
  );

  it('tell of a comment that could be a dueler, and of no other', () => {
    const reading = readRoster(`# round 1\n#1 G 1 0 0\n${DRACO}`);
    expect(reading.value).toEqual([ROSTER[1]]);
    expect(notesOf(reading)).toMatch(/^Line 2: Skipped "#1 G 1 0 0" as a comment\..*$/);
  });

  it('tell of a dueler in a comment at the end of a line', () => {
    const reading = readRoster('Zoë Li G 10 0 5 # Ron G 1 1 1\nDraco S 8 9 4 # was 7');
    expect(reading.value).toEqual(ROSTER);
    expect(notesOf(reading)).toMatch(/^Line 1: Skipped "# Ron G 1 1 1" as a comment\..*$/);
  });

  it('tell of the parts of a name that is also given whole', () => {
    const reading = readRoster('Name,First name,Last name,House,Energy,X,Y\nZoë Li,Zoë,Li,G,10,0,5');
    expect(reading.value).toEqual([ROSTER[0]]);
    expect(notesOf(reading)).toContain('Ignored "First name" and "Last name"');
  });

  it('tell of unused columns', () => {
    const reading = readRoster('#,name,house,energy,x,y,wand\n1,Zoë Li,G,10,0,5,oak\n2,Draco,S,8,9,4,');
    expect(reading.value).toEqual(ROSTER);
    expect(notesOf(reading)).toContain('Ignored "#" and "wand"');
  });

  it.each(['Potter,Harry,G,1,0,0', 'Ron G 1 0 0 Cho R 2 0 0'])('tell of the doubtful name in %s', (line) => {
    expect(notesOf(readRoster(line))).toContain('as one name');
  });
});

describe('mistakes', () => {
  it.each([
    ['Harry Q 10 0 5', 'Unknown house "Q": expected G, R, H or S'],
    ['Harry,Griffindor,10,0,5', 'Unknown house "Griffindor"'],
    ['Harry G 1O O 5', 'The energy is "1O"'],
    ['Harry G ten zero five', 'x is "zero"'],
    ['Harry G 10 10 5', 'x is "10", which is off the grid: expected a whole number from 0 to 9'],
    ['Harry G 10 0 -1', 'y is "-1", which is off the grid'],
    ['Harry G -3 0 5', 'The energy is "-3"'],
    ['Harry G 2.5 0 5', 'The energy is "2.5"'],
    ['Harry G 1.000 0 5', 'could mean 1 or 1000'],
    ['Harry G 9007199254740993 0 5', 'from 0 to 9999999999'],
    ['Harry G 10 0', '"Harry G 10 0" has too few fields'],
    ['Harry Potter G 10 0', 'expected "name house energy x y"'],
    ['Harry 10 0 5', 'has too few fields'],
    ['Ron Gryffindor', 'has too few fields'],
    ['Cho Chang Ravenclw', 'has too few fields'],
    ['Ron Gryffindor ten zero five', 'The energy is "ten"'],
    ['Harry Griffindor 10', 'has too few fields'],
    ['Harry,Grifindor,ten,,', 'has too few fields'],
    ['HarryG1005', 'has too few fields'],
    ['Neville G 5 (2,3)', 'The square "(2,3)" is in brackets: expected x and y as two plain fields'],
    ['Neville,G,5,"(2, 3)"', 'The square "(2, 3)" is in brackets'],
    ['Harry G', 'has too few fields'],
    ['Harry,G,,0,5', 'The energy is missing'],
    [',G,10,0,5', 'The name is missing'],
    ['Harry G 10 0 5 7', 'extra or out of place'],
    ['Harry/G/10/0/5', 'has too few fields'],
    ['"Harry G 10 0 5', 'A quote is never closed'],
    [`${'a'.repeat(101)} G 10 0 5`, '100 characters at most'],
    ['\x1b[2JHarry G 10 0 5', '"\\u001b[2JHarry" holds a control character'],
    ['Harry\u202e G 10 0 5', '"Harry\\u202e" holds a control character'],
    ['name,house,energy,x', 'The header has no y column'],
    ['Name,Team,Power,X,Y', 'Unknown headings "Team" and "Power". The header has no house or energy column'],
    ['name,house,energy,x,y,x', 'more than one x column'],
  ])('%j is an error even on the first line', (line, message) => {
    const problems = problemsOf(readRoster(`${line}\n${DRACO}`));
    expect(problems).toMatch(/^Line 1: .*$/);
    expect(problems).toContain(message);
  });

  it('names the encoding when that may be the cause', () => {
    const macRoman = Buffer.from('Fran\x8dois G 1 0 0', 'latin1');
    expect(problemsOf(readRoster(macRoman))).toMatch(/read as Windows-1252.*\nLine 1: .*control character/);
  });

  it('takes nothing below the first dueler for a title', () => {
    expect(problemsOf(readRoster(`sep=;\n\n${DRACO}Total`))).toMatch(/^Line 4: /);
  });

  it('lists a screenful of bad lines and counts the rest', () => {
    const lines = problemsOf(readRoster('Harry Q 10 0 5\n'.repeat(25))).split('\n');
    expect(lines.slice(19)).toEqual([expect.stringMatching(/^Line 20: /), '… and 5 more.']);
  });

  it.each(['', '# soon\n', 'name house energy x y\n'])('refuses %j, which has nobody in it', (file) => {
    expect(problemsOf(readRoster(file))).toContain('nobody in it');
  });

  it('knows a board when it sees one', () => {
    expect(problemsOf(readRoster(`X${EMPTY_BOARD.slice(1)}`))).toContain('looks like a Labyrinth board');
  });
});

describe('limits', () => {
  it('let 100,000 duelers in', () => {
    expect(valueOfReading(readRoster(DRACO.repeat(100_000)))).toHaveLength(100_000);
  });

  it('can be lowered, with advice', () => {
    const limits = { maxDuelers: 2, advice: 'Use the terminal.' };
    expect(valueOfReading(readRoster(CLEAN, limits))).toEqual(ROSTER);
    expect(problemsOf(readRoster(CLEAN + DRACO, limits))).toBe(
      'This roster has more than 2 duelers, which is the limit. Use the terminal.',
    );
  });

  it('refuse a large file', () => {
    expect(problemsOf(readRoster(new Uint8Array(MAX_ROSTER_BYTES + 1)))).toContain('16 MB at most');
  });

  it('keep every sum of energies exact', () => {
    expect(Number.isSafeInteger(MAX_DUELERS * MAX_ENERGY)).toBe(true);
  });

  it.each([' ', '\n', '"', ',', '1', ' #', '(', '“ '])('cope with a million of %j', (piece) => {
    expect(readRoster(`${piece.repeat(1_000_000)}!`).ok).toBe(false);
  });
});

describe('any file', () => {
  const pieces = fc.constantFrom(
    ...'"“”#,;| \t\'(:=é张🦉\u00a0\u200b\u200d\u202e\x1b',
    ...['G', '1', ' G 1 2 3', ',S,1,2,3', ' # ', 'sep=', 'Ada', 'name house energy x y', '%PDF-', 'GIF89a'],
  );
  const awkward = fc.string({ unit: pieces, maxLength: 8 });
  const awkwardFiles = fc.array(
    fc.oneof(
      awkward,
      awkward.map((name) => `${name} R 1 2 3`),
    ),
    { maxLength: 4 },
  );

  it('is read or refused, in printable words', () => {
    const files = fc.oneof(
      fc.uint8Array(),
      fc.string({ unit: 'binary' }),
      awkwardFiles.map((lines) => lines.join('\n')),
    );
    fc.assert(
      fc.property(files, (file) => {
        const reading = readRoster(file);
        const said = [...(reading.problems ?? reading.notes).map(({ message }) => message)];
        expect(reading.problems ?? reading.value).not.toHaveLength(0);
        expect([...said, ...(reading.value ?? []).map(({ name }) => name)].every(isPrintable)).toBe(true);
      }),
      { numRuns: 3000 },
    );
  });

  it('round-trips through writeRoster if it is accepted', () => {
    const names = fc.oneof(awkward, awkward.map(quoteField), fc.string({ unit: 'grapheme' }));
    fc.assert(
      fc.property(
        names,
        fc.constantFrom(...HOUSES),
        fc.constantFrom(' ', ',', '\t'),
        (name, house, separator) => {
          const reading = readRoster([name, house, 7, 0, 9].join(separator));
          fc.pre(reading.ok);
          const written = writeRoster(reading.value);
          expect(valueOfReading(readRoster(written))).toEqual(reading.value);
          expect(valueOfReading(readRoster(Buffer.from(written)))).toEqual(reading.value);
        },
      ),
      { numRuns: 3000 },
    );
  });

  it('never takes a first dueler with one slip of the finger for a title', () => {
    const lines = fc.constantFrom('Harry G 10 0 5', 'Cho Chang,r,7,3,0', 'Ron\tGryffindor\t9\t0\t6');
    const typed = fc.constantFrom('', ...'aOlQ7 ,.-/');
    fc.assert(
      fc.property(lines, fc.nat(), fc.nat(1), typed, (line, place, removed, added) => {
        const at = place % line.length;
        const reading = readRoster(`${line.slice(0, at)}${added}${line.slice(at + removed)}\n${DRACO}`);
        if (reading.ok) expect(reading.value).toHaveLength(2);
        else expect(reading.problems[0].line).toBe(1);
      }),
      { numRuns: 3000 },
    );
  });
});

it('gives each problem a reason and its values, beside the English', () => {
  expect(readRoster('Harry G 10 0 5\nCho Q 7 12 0').problems).toEqual([
    {
      line: 2,
      reason: 'house_unknown',
      params: { text: 'Q' },
      also: [{ reason: 'off_grid', params: { column: 'x', text: '12', max: 9 } }],
      message: `Unknown house "Q": expected G, R, H or S, or the house's full name. x is "12", which is off the grid: expected a whole number from 0 to 9.`,
    },
  ]);
});

it('reads a Markdown table', () => {
  const table =
    '| Name | House | Energy | X | Y |\n| --- | :-: | --- | --- | --- |\n| Draco | S | 8 | 9 | 4 |\n';
  expect(valueOfReading(readRoster(table))).toEqual(valueOfReading(readRoster(DRACO)));
});
