/** No vowels, so that no code spells a word, and only one of each look-alike pair such as B and 8. */
export const CODE_ALPHABET = 'BCDFHJKMNPQRTVWXYZ34679';
export const CODE_LENGTH = 6;

/** A code as it is stored, from a code as people type it. Null if no room can have it. */
export function normalizeCode(typed: string): string | null {
  const code = typed.replace(/[\s-]/g, '').toUpperCase();
  return /^[A-Z0-9]{1,32}$/.test(code) ? code : null;
}

/** Splits a room's link into the service's address and the code. */
export function parseRoomLink(link: string): { service: string; code: string } | null {
  const [, service, typed] = /^(.*?)\/r\/([^/?#]+)\/?(?:[?#].*)?$/.exec(link.trim()) ?? [];
  const code = typed === undefined ? null : normalizeCode(typed);
  return service && code ? { service, code } : null;
}
