import { describeForeignFile, NOT_TEXT } from './file-kinds.js';
import { type Reading, refusal } from './reading.js';

// Node and browsers both have this, but the types of neither are in scope here.
declare const TextDecoder: new (
  encoding: string,
  options?: { fatal: boolean },
) => { decode(bytes: Uint8Array): string };

/** Windows-1252 from 0x80 to 0x9F, the only bytes where it differs from Latin-1. */
const WINDOWS_PUNCTUATION = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';

/** What other encodings look like when they are read as Windows-1252. */
const GARBLED = [
  // UTF-8, and the code pages of other scripts.
  /[ÂÃ][¡-¿]|[¡-ÿ]{4}/,
  // Mac Roman and Windows-1250 have letters where this has symbols, or nothing.
  /[ƒ†‡ˆ‰˜£¥¯¹³¼¾][a-zà-ÿ]|[A-Za-zà-ÿ][†‡ˆ‰˜£¥¯¹³¼¾¿]|[\x81-\x9d]/,
  // Mac Roman's small letters also turn into capitals and punctuation.
  /[a-z][ŠŒŽŸ]|[a-z]‘(?![A-Z])|[a-z][–—•™‹›][a-z]/,
];

const SAMPLE_BYTES = 4096;

/** The text of a file in UTF-8, UTF-16 or Windows-1252, without its byte-order mark. */
export function decodeText(bytes: Uint8Array): Reading<string> {
  const foreign = describeForeignFile(bytes);
  if (foreign) return refusal(foreign);
  const declared = unicodeEncodingOf(bytes);
  const unicode = decodeStrictly(bytes, declared ?? 'utf-8');
  const text = unicode ?? decodeWindows1252(bytes);
  if (unicode === undefined && declared)
    return refusal(`This file begins as ${declared.toUpperCase()} text, but is damaged or cut short.`);
  if (looksBinary(text)) return refusal(NOT_TEXT);
  const doubtful = unicode === undefined && GARBLED.some((pattern) => pattern.test(text));
  const message =
    'This file is not UTF-8, and was read as Windows-1252. If it looks wrong, save it as UTF-8.';
  return { ok: true, value: text, notes: doubtful ? [{ message }] : [] };
}

/** One stray control character is left to the reader, which can name its line. */
export function looksBinary(text: string): boolean {
  const sample = text.slice(0, SAMPLE_BYTES);
  const controls = sample.match(/[^\P{Cc}\s]/gu)?.length ?? 0;
  return text.includes('\0') || controls > Math.max(4, sample.length / 16);
}

function unicodeEncodingOf(bytes: Uint8Array): string | undefined {
  const [first, second, third] = bytes;
  if (first === 0xef && second === 0xbb && third === 0xbf) return 'utf-8';
  if (first === 0xff && second === 0xfe) return 'utf-16le';
  if (first === 0xfe && second === 0xff) return 'utf-16be';

  // In UTF-16 each digit, space and comma has a zero byte, and always on the same side.
  const sample = bytes.subarray(0, SAMPLE_BYTES);
  const zerosAt = (side: number): number => sample.filter((byte, at) => byte === 0 && at % 2 === side).length;
  const lead = zerosAt(1) - zerosAt(0);
  if (Math.abs(lead) <= sample.length / 16) return undefined;
  return lead > 0 ? 'utf-16le' : 'utf-16be';
}

function decodeStrictly(bytes: Uint8Array, encoding: string): string | undefined {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

/** Some versions of Node 20 and 22 give Latin-1 when asked for Windows-1252, which loses the dashes. */
function decodeWindows1252(bytes: Uint8Array): string {
  return new TextDecoder('windows-1252')
    .decode(bytes)
    .replace(/[\x80-\x9f]/g, (found) => WINDOWS_PUNCTUATION.charAt(found.charCodeAt(0) - 0x80));
}
