import { UserError } from '../../server/base/errors.js';
import { CODE_ALPHABET, CODE_LENGTH, parseRoomLink } from '../../shared/room/code.js';
import { quoted } from '../../shared/text/printable.js';

export interface RoomLink {
  /** The service's address, with its path if it has one. */
  service: string;
  code: string;
  /** The secret of a private link. */
  pass: string | null;
}

/** A projector shows a room's address without the `/r`. */
const SHORT_PATH = new RegExp(`/[${CODE_ALPHABET}]{${CODE_LENGTH}}/?$`, 'i');

export function readRoomLink(typed: string): RoomLink {
  const text = typed.trim();
  // Browsers hide the scheme, so a link read off a screen has none.
  const address = /^[a-z]+:\/\//i.test(text) ? text : `http://${text}`;
  const url = /^https?:\/\/[^/]/i.test(address) && URL.canParse(address) ? new URL(address) : null;
  const link =
    url &&
    (parseRoomLink(url.origin + url.pathname) ??
      parseRoomLink(url.origin + url.pathname.replace(SHORT_PATH, '/r$&')));
  if (!link)
    throw new UserError(
      `${quoted(text)} is not a room's link. One looks like http://localhost:3000/r/K7QM3X.`,
    );
  return { ...link, pass: new URLSearchParams(url.hash.slice(1)).get('pass') };
}
