/** No vowels, so that no code spells a word, and only one of each look-alike pair such as B and 8. */
export const CODE_ALPHABET = 'BCDFHJKMNPQRTVWXYZ34679';
export const CODE_LENGTH = 6;

export const MEMBER_CODE_LENGTH = 8;

/** What comes along when a link is copied out of a sentence. */
const SENTENCE_END = /[.,;:!?)]{1,3}$/;

/** A code as it is stored, from a code as people type it. Null if no room can have it. */
export function normalizeCode(typed: string): string | null {
  const code = typed.replace(/[\s-]/g, '').replace(SENTENCE_END, '').toUpperCase();
  return /^[A-Z0-9]{1,32}$/.test(code) ? code : null;
}

/** Splits a room's link into the service's address and the code. */
export function parseRoomLink(link: string): { service: string; code: string } | null {
  const [, service, typed] = /^(.*?)\/r\/([^/?#]+)\/?(?:[?#].*)?$/.exec(link.trim()) ?? [];
  const code = typed === undefined ? null : normalizeCode(typed);
  return service && code ? { service, code } : null;
}

/** From a code or a whole link. */
export function codeIn(typed: string): string | null {
  return parseRoomLink(typed)?.code ?? normalizeCode(typed);
}

/** Whether a host name means "this machine", so that a link with it is no use to anybody else. */
export function isLoopbackHost(hostname: string): boolean {
  return /^(?:(?:.+\.)?localhost\.?|127(?:\.\d+){3}|0\.0\.0\.0|\[?::1?\]?)$/i.test(hostname);
}
