import { describe, expect, it } from 'vitest';
import { decodeText } from '../../../shared/text/decode.js';
import { notesOf, problemsOf, valueOfReading } from '../../support/readings.js';

const bytes = (text) => Buffer.from(text, 'latin1');

describe('decodeText', () => {
  it('reads the Windows-1252 bytes that Latin-1 lacks', () => {
    const reading = decodeText(bytes('Zo\xeb \x96 \x97 \x80 \x8a \x92 \x9f'));
    expect(reading).toEqual({ ok: true, value: 'Zoë – — € Š ’ Ÿ', notes: [] });
  });

  it('doubts Windows-1252 when the result looks garbled', () => {
    expect(notesOf(decodeText(bytes('\xc3\xe0\xf0\xf0\xe8 G 1 0 0')))).toContain('save it as UTF-8');
  });

  it.each([
    ['René in Mac Roman', 'Ren\x8e'],
    ['Zoë in Mac Roman', 'Zo\x91'],
    ['Muñoz in Mac Roman', 'Mu\x96oz'],
    ['Émile in Mac Roman', '\x83mile'],
    ['Łukasz in Windows-1250', '\xa3ukasz'],
    ['Wąs in Windows-1250', 'W\xb9s'],
    ['Michał in Windows-1250', 'Micha\xb3'],
  ])('doubts %s', (_, name) => {
    expect(notesOf(decodeText(bytes(`${name} G 1 0 0`)))).toContain('read as Windows-1252');
  });

  it.each([
    'René Zoë Muñoz François Søren Þórður Weiß Conceição Mª O´Neil',
    'O\x92Neil d\x92Arc \x91Mad-Eye\x92 \x93Ron\x94 Anne\x96Marie',
    '\x8aimon Milo\x9a \x8eofia Lec\x9cur',
    '¿Quién gana? \x96 £5',
  ])('trusts %j', (text) => {
    expect(notesOf(decodeText(bytes(text)))).toBe('');
  });

  it('finds UTF-16 without a mark, even where some zero bytes are on the other side', () => {
    const text = '一ノ瀬一郎 G 1 0 0';
    expect(valueOfReading(decodeText(Buffer.from(text, 'utf16le')))).toBe(text);
    expect(valueOfReading(decodeText(Buffer.from(text, 'utf16le').swap16()))).toBe(text);
  });

  it.each([
    ['PK\x03\x04\x14\0', 'workbook'],
    ['\xd0\xcf\x11\xe0\xa1\xb1', 'workbook'],
    ['\x89PNG\r\n\x1a\n', 'picture'],
    ['\xff\xd8\xff\xe0', 'picture'],
    ['RIFF\x01\n\0\0WEBP', 'picture'],
    ['%PDF-1.7', 'PDF'],
    ['{\\rtf1\\ansi', 'RTF'],
    ['\x1f\x8b\x08', 'archive'],
    ['\xff\xfe\0\0A\0\0\0', 'UTF-32'],
    ['\x7fELF\x02\x01\0\0\0\0\0\0', 'binary'],
    ['\xff\xfeA\0B', 'damaged'],
  ])('refuses %j as %s', (start, kind) => {
    expect(problemsOf(decodeText(bytes(start)))).toContain(kind);
  });

  it.each(['BMW G 1 0 0', 'PK G 1 0 0', 'RIFF G 1 0 0', ''])('takes %j for text', (text) => {
    expect(valueOfReading(decodeText(bytes(text)))).toBe(text);
  });
});
