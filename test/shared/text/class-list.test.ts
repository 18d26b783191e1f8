import { expect, test } from 'vitest';
import { readClassList } from '../../../shared/text/class-list.js';

const read = (file) => readClassList(file).value?.map(({ name, team }) => (team ? `${name}/${team}` : name));
const NAMES = ['Zoë Hart', 'Ian de Wit'];
const WITH_TEAMS = ['Zoë Hart/Oak', 'Ian de Wit/Ash'];

test.each([
  ['one a line', ' Zoë Hart \r\n\r\nIan  de Wit'],
  ['numbered', '1. Zoë Hart\n2) Ian de Wit'],
  ['the surname first', 'Hart, Zoë\nde Wit, Ian'],
  ['two pasted columns', 'Zoë\tHart\nIan\tde Wit'],
  ['ids and addresses with no header', '1042;Zoë Hart;zh@example.org\n1043;Ian de Wit;iw@example.org'],
  ["Moodle's", '"First name",Surname,"Email address"\nZoë,Hart,z@example.org\nIan,"de Wit",i@example.org'],
  [
    "Canvas's",
    'Student,ID,Section\n    Points Possible,,\n"Hart, Zoë",1,A\n"de Wit, Ian",2,A\n"Student, Test",3,A',
  ],
  [
    'a title and a total',
    'Class 7B,,\n,,\nNo.,Pupil,Born\n1,Zoë Hart,01/02/2014\n2,Ian de Wit,03/04/2014\n,Total: 2,',
  ],
  ['a whole name beside a part', 'Name,First name\nZoë Hart,Zoë\nIan de Wit,Ian'],
  ['an address of several lines', 'Name,Address\nZoë Hart,"1 Lane\nTown"\nIan de Wit,"2 Road"'],
  ['with roles', 'sourcedId,givenName,familyName,role\n1,Zoë,Hart,student\n2,Ian,de Wit,student'],
  ['two surnames', 'Nombre;Primer apellido;Segundo apellido\nZoë;Hart;\nIan;de;Wit'],
  ['both in one heading', 'Apellidos y nombre;Nota\nHart, Zoë;7\nde Wit, Ian;8'],
  ["a grade sheet's", 'Last Name,First Name,Quiz\nDate,,1 May\nPoints,,10\nHart,Zoë,9\nde Wit,Ian,8'],
  ['from an email', 'Zoë Hart <z@example.org>; Ian de Wit <i@example.org>'],
  ['a private remark beside each', 'Zoë Hart,Dyslexia\nIan de Wit,Asthma'],
  ['Windows-1252', Buffer.from('Zoë Hart\nIan de Wit', 'latin1')],
])('names: %s', (_what, file) => {
  expect(read(file)).toEqual(NAMES);
});

test.each([
  [
    'English',
    'Legal Forename,Preferred Forename,Surname,Reg Group,House\nZoe-Ann,Zoë,Hart,7B,Oak\nIan,Ian,de Wit,7B,Ash',
  ],
  ['German', 'Name;Vorname;Team\nHart;Zoë;Oak\nde Wit;Ian;Ash'],
  ['French', 'Nom;Prénom;Équipe\nHart;Zoë;Oak\nde Wit;Ian;Ash'],
  ['Spanish', 'Apellidos\tNombre\tEquipo\nHart\tZoë\tOak\nde Wit\tIan\tAsh'],
])('teams under %s headings', (_language, file) => {
  expect(read(file)).toEqual(WITH_TEAMS);
});

test('with no header, a column that repeats is the team, in one spelling', () => {
  expect(read('Al, Oak\nBo, Ash\nCy, Oak\nDi, Ash\nEd, ash\nFi, Oak')).toEqual([
    'Al/Oak',
    'Bo/Ash',
    'Cy/Oak',
    'Di/Ash',
    'Ed/Ash',
    'Fi/Oak',
  ]);
});

test('one line can hold all the names', () => {
  expect(read('Al, Bo, Cy')).toEqual(['Al', 'Bo', 'Cy']);
});

test.each([
  ['Al, Oak\nBo, Ash', 'columns_joined', undefined],
  ['Name\nAl\n42', 'skipped_row', 3],
  [`Al\n${'Maria '.repeat(8)}`, 'name_cut', 2],
])('what is guessed, skipped or cut is said: %j', (file, reason, line) => {
  expect(readClassList(file).notes.map((note) => [note.reason, note.line])).toEqual([[reason, line]]);
});

test.each([
  ['', 'class_list_empty'],
  ['Name,Team\n', 'class_list_empty'],
  ['Al\n"Bo\nCy', 'quote_unclosed'],
])('%j is refused', (file, reason) => {
  expect(readClassList(file).problems[0].reason).toBe(reason);
});

test.each(['(', ',', '"', ' ', '1'])('a line of 100,000 of %j holds no name', (piece) => {
  expect(readClassList(piece.repeat(100_000)).ok).toBe(false);
});
