import { describe, expect, it } from 'vitest';
import { decodeText } from '../../../shared/text/decode.js';
import { problemsOf, valueOfReading } from '../../support/readings.js';

const bytes = (text) => Buffer.from(text, 'latin1');

describe('decodeText', () => {
  it('reads the Windows-1252 bytes that Latin-1 lacks', () => {
    const reading = decodeText(bytes('Zo\xeb \x96 \x97 \x80 \x8a \x92 \x9f'));
    expect(reading).toEqual({ ok: true, value: 'Zoë – — € Š ’ Ÿ', notes: [] });
  });

  it.each(['René', 'Zoë', 'Þórður', 'Weiß'])(
    'reads a short Windows-1252 file whose one name is %s',
    (name) => {
      const text = `${name} G 1 0 0`;
      expect(decodeText(bytes(text))).toEqual({ ok: true, value: text, notes: [] });
    },
  );

  it('reads UTF-16 by its mark, and refuses it without one', () => {
    const text = '一ノ瀬一郎 G 1 0 0\nO’Neil R 7 3 0';
    const marked = Buffer.from(`\ufeff${text}`, 'utf16le');
    expect(problemsOf(decodeText(marked.subarray(2)))).toContain('binary');
    expect(valueOfReading(decodeText(marked))).toBe(text);
    expect(valueOfReading(decodeText(marked.swap16()))).toBe(text);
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
