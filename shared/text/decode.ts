import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding-browser.js';
import isutf8 from 'isutf8';
import { cause, type PlainReason, problemsFrom, type Reading, refusal } from './reading.js';

/** How each kind of file begins, with one character for each byte. */
const SIGNATURES: readonly [starts: string[], reason: PlainReason][] = [
  [['PK\x03\x04', '\xd0\xcf\x11\xe0'], 'file_is_workbook'],
  [['{\\rtf'], 'file_is_rich_text'],
  [['%PDF-'], 'file_is_pdf'],
  [['\x89PNG', '\xff\xd8\xff', 'II*\0', 'MM\0*'], 'file_is_picture'],
  [['\x1f\x8b', '7z\xbc\xaf', 'Rar!\x1a'], 'file_is_archive'],
  [['\xff\xfe\0\0', '\0\0\xfe\xff'], 'file_is_utf32'],
];

/** GIF, WebP, HEIC, AVIF and BMP. Their marks are plain letters, so a zero byte must be near. */
const OTHER_PICTURES = /^(GIF8[79]a.{0,6}\0|RIFF.{3}\0WEBP|\0.{3}ftyp(hei|mif|avi)|BM.{4}\0{4})/su;

const SAMPLE_LENGTH = 4096;

/** Says what a file is, if its first bytes show that it is not plain text. */
export function foreignKindOf(bytes: Uint8Array): PlainReason | undefined {
  const head = String.fromCharCode(...bytes.subarray(0, 16));
  if (OTHER_PICTURES.test(head)) return 'file_is_picture';
  return SIGNATURES.find(([starts]) => starts.some((start) => head.startsWith(start)))?.[1];
}

/** One stray control character is left to the reader, which can name its line. */
export function looksBinary(text: string): boolean {
  const sample = text.slice(0, SAMPLE_LENGTH);
  const controls = sample.match(/[^\P{Cc}\s]/gu)?.length ?? 0;
  return text.includes('\0') || controls > Math.max(4, sample.length / 16);
}

// Its types describe a default export, but the package is the function itself.
const isUtf8 = isutf8 as unknown as typeof isutf8.default;

/** The text of a file in UTF-8, in UTF-16 with a byte-order mark, or in Windows-1252. The mark is left out. */
export function decodeText(bytes: Uint8Array): Reading<string> {
  const foreign = foreignKindOf(bytes);
  if (foreign) return refusal(cause(foreign));
  const encoding = getBOMEncoding(bytes) ?? (isUtf8(bytes) ? 'utf-8' : 'windows-1252');
  let text: string;
  try {
    text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return refusal(cause('file_damaged', { encoding: encoding.toUpperCase() }));
  }
  if (looksBinary(text)) return refusal(cause('file_is_binary'));
  const hasUndefinedBytes = encoding === 'windows-1252' && /[\x81-\x9d]/.test(text);
  return { ok: true, value: text, notes: hasUndefinedBytes ? problemsFrom([cause('encoding_unknown')]) : [] };
}
