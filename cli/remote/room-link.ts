import { UserError } from '../../server/base/errors.js';
import { parseRoomLink } from '../../shared/room/code.js';
import { quoted } from '../../shared/text/printable.js';

export interface RoomLink {
  /** The service's address, with its path if it has one. */
  service: string;
  code: string;
  /** The secret of a private link. */
  pass: string | null;
}

export function readRoomLink(typed: string): RoomLink {
  const text = typed.trim();
  // Browsers hide the scheme, so a link read off a screen has none.
  const address = /^[a-z]+:\/\//i.test(text) ? text : `http://${text}`;
  const url = /^https?:\/\/[^/]/i.test(address) && URL.canParse(address) ? new URL(address) : null;
  const link = url && parseRoomLink(url.origin + url.pathname);
  if (!link)
    throw new UserError(
      `${quoted(text)} is not a room's link. One looks like http://localhost:3000/r/K7QM3X.`,
    );
  return { ...link, pass: new URLSearchParams(url.hash.slice(1)).get('pass') };
}
