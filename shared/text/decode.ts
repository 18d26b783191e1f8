import { foreignKindOf, looksBinary } from './file-kinds.js';
import { cause, problemsFrom, type Reading, refusal } from './reading.js';

// Node and browsers both have this, but the types of neither are in scope here.
declare const TextDecoder: new (
  encoding: string,
  options?: { fatal: boolean },
) => { decode(bytes: Uint8Array, options?: { stream: boolean }): string };

const SAMPLE_BYTES = 4096;

/** The text of a file in UTF-8, UTF-16 or Windows-1252, without its byte-order mark. */
export function decodeText(bytes: Uint8Array): Reading<string> {
  const foreign = foreignKindOf(bytes);
  if (foreign) return refusal(cause(foreign));
  const encoding = unicodeEncodingOf(bytes);
  let text: string;
  let hasUndefinedBytes = false;
  try {
    text = new TextDecoder(encoding ?? 'UTF-8', { fatal: true }).decode(bytes);
  } catch {
    if (encoding) return refusal(cause('file_damaged', { encoding }));
    // Without `stream`, some versions of Node 20 and 22 give Latin-1, which loses the dashes.
    text = new TextDecoder('windows-1252').decode(bytes, { stream: true });
    hasUndefinedBytes = /[\x81-\x9d]/.test(text);
  }
  if (looksBinary(text)) return refusal(cause('file_is_binary'));
  return { ok: true, value: text, notes: hasUndefinedBytes ? problemsFrom([cause('encoding_unknown')]) : [] };
}

/** Statistical detectors misread files as short as a roster, above all in UTF-16 with no mark. */
function unicodeEncodingOf(bytes: Uint8Array): string | undefined {
  const [first, second, third] = bytes;
  if (first === 0xef && second === 0xbb && third === 0xbf) return 'UTF-8';
  if (first === 0xff && second === 0xfe) return 'UTF-16LE';
  if (first === 0xfe && second === 0xff) return 'UTF-16BE';

  // In UTF-16 each digit, space and comma has a zero byte, and always on the same side.
  const sample = bytes.subarray(0, SAMPLE_BYTES);
  const zerosAt = (side: number): number => sample.filter((byte, at) => byte === 0 && at % 2 === side).length;
  const lead = zerosAt(1) - zerosAt(0);
  if (Math.abs(lead) <= sample.length / 16) return undefined;
  return lead > 0 ? 'UTF-16LE' : 'UTF-16BE';
}
