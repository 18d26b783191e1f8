import { pick, type Random } from '../random.js';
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

/** No typed name has a control character. */
const HELD_MARK = '\u0001';

/** The key, among the host's sealed data, of the names that are held back from everybody else. */
export const HELD_NAMES = 'held_names';

/** A name to store for the host's eyes alone. It is erased like any other, which a seal could not be. */
export function held(name: string): string {
  return HELD_MARK + name;
}

export function unheld(stored: string): string {
  return stored.replace(HELD_MARK, '');
}

export const MAX_NAME_LENGTH = 40;
export const MAX_TITLE_LENGTH = 80;

const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;
/** The last three are Braille's blank, music's null notehead and the stand-in for an object. */
const VISIBLE = /[^\s\p{Default_Ignorable_Code_Point}\p{M}\u2800\u{1d159}\ufffc]/u;

/** One short line without control characters, or '' if nothing visible is left. */
export function cleanName(typed: string): string {
  return cleanLine(typed, MAX_NAME_LENGTH);
}

/** The same for any line of a user's text, cut to `most` characters. */
export function cleanLine(typed: string, most: number): string {
  const line = typed.replace(INVISIBLE, '').replace(UNPRINTABLE, ' ').replace(/\s+/g, ' ').trim();
  const cut = [...line].slice(0, most).join('').trim();
  return VISIBLE.test(cut) ? cut : '';
}

const HUES =
  'Amber Ashen Brisk Copper Dusky Ember Frosty Gilded Hazel Ivory Jade Misty Russet Silver Velvet Wild';
const BEASTS = 'Badger Crow Falcon Fox Hare Heron Lynx Marten Moth Newt Otter Owl Stag Swift Toad Wren';

/** For somebody who hasn't given a name, and for made-up duelers. */
export function nickname(random: Random): string {
  return `${pick(HUES.split(' '), random)} ${pick(BEASTS.split(' '), random)}`;
}

export function isNickname(name: string): boolean {
  const [hue = '', beast = '', more] = name.split(' ');
  return more === undefined && HUES.split(' ').includes(hue) && BEASTS.split(' ').includes(beast);
}
