import { expect } from 'vitest';
import { describeProblems } from '../../shared/text/reading.js';

export function valueOfReading(reading) {
  expect(reading.problems).toBeUndefined();
  return reading.value;
}

export function problemsOf(reading) {
  expect(reading.value).toBeUndefined();
  return describeProblems(reading.problems);
}

export function notesOf(reading) {
  expect(reading.problems).toBeUndefined();
  return describeProblems(reading.notes);
}

const utf16 = (text) => Buffer.from(text, 'utf16le');

/** What editors and systems do to any text file. None of it may change what is read. */
export const WAYS_TO_SAVE = {
  'UTF-8': (text) => Buffer.from(text),
  CRLF: (text) => text.replaceAll('\n', '\r\n'),
  CR: (text) => text.replaceAll('\n', '\r'),
  'a byte-order mark in a string': (text) => `\ufeff${text}`,
  'UTF-8 with a byte-order mark': (text) => Buffer.from(`\ufeff${text}`),
  'UTF-16LE': (text) => utf16(`\ufeff${text}`),
  'UTF-16BE': (text) => utf16(`\ufeff${text}`).swap16(),
  'no last newline': (text) => text.slice(0, -1),
  'blank lines': (text) => `\n${text.replaceAll('\n', '\n  \n')}`,
  'a title': (text) => `Spring term 2025\n${text}`,
  comments: (text) => `# top\n${text.replace('\n', ' # beside\n  # between\n')}`,
  'non-breaking spaces': (text) => text.replaceAll(' ', '\u00a0'),
  'a sep= line': (text) => `sep=,\r\n${text}`,
  'a DOS end of file': (text) => `${text}\x1a`,
};
