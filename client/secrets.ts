import { nanoid } from 'nanoid';

// nanoid needs only `crypto.getRandomValues`, which, unlike `randomUUID`, pages on plain http have too.

/** A new token, or the secret of a pass. */
export function newSecret(): string {
  return nanoid(32);
}

export function newRequestId(): string {
  return nanoid(16);
}
