/** Control characters, line separators, half characters, and the bidi embeddings, overrides and isolates. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\u2028-\u202e\u2066-\u2069]/gu;
/** Byte-order marks, which joined files have in the middle too, zero-width spaces and direction marks. */
export const INVISIBLE: RegExp = /[\ufeff\u200b\u200e\u200f\u061c]/g;
const MAX_QUOTED_LENGTH = 40;

/** Spells out whatever could steer a terminal or reorder a line, as in `\u001b`. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, (found) => `\\u${found.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

export function isPrintable(text: string): boolean {
  return text.search(UNPRINTABLE) === -1;
}

/** Somebody's value as a message shows it: printable and short. */
export function excerpt(value: string): string {
  const start = [...value.slice(0, 2 * MAX_QUOTED_LENGTH)].slice(0, MAX_QUOTED_LENGTH).join('');
  return `${printable(start.replaceAll('\t', '\\t'))}${start.length < value.length ? '…' : ''}`;
}

export function quoted(value: string): string {
  return `"${excerpt(value)}"`;
}
