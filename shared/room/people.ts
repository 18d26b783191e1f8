import { INVISIBLE } from '../text/printable.js';

/** Derived from a person's token, and safe to show to others. */
export type PersonId = string;

/** The host of a room that another room made. Nobody has this id, so nobody has a host's powers. */
export const NO_HOST: PersonId = '';

/** Names live beside the log, so that a changed name is gone from the replay too. */
export type Names = Record<PersonId, string>;

export function nameOf(names: Names, person: PersonId): string {
  return names[person] ?? 'A guest';
}

export const MAX_NAME_LENGTH = 40;

const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;
const VISIBLE = /[^\s\p{Default_Ignorable_Code_Point}]/u;

/** One short line without control characters, or '' if nothing visible is left. */
export function cleanName(typed: string): string {
  const line = typed.replace(INVISIBLE, '').replace(UNPRINTABLE, ' ').replace(/\s+/g, ' ').trim();
  const name = [...line].slice(0, MAX_NAME_LENGTH).join('').trim();
  return VISIBLE.test(name) ? name : '';
}
