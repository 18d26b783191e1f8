import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding-browser.js';
import isutf8 from 'isutf8';
import { foreignKindOf, looksBinary } from './file-kinds.js';
import { cause, problemsFrom, type Reading, refusal } from './reading.js';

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
