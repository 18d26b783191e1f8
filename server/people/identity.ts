import { createHash } from 'node:crypto';
import type { PersonId } from '../../shared/room/people.js';

/** Whoever is behind a request. */
export interface Sender {
  person: PersonId;
  /** From the handshake; '' if they gave none. */
  name: string;
}

function hash(purpose: string, secret: string): Buffer {
  return createHash('sha256').update(`duelhall ${purpose}:${secret}`).digest();
}

/** The token itself is never stored, logged or sent on. Stored rooms depend on this derivation. */
export function personOf(token: string): PersonId {
  return hash('person', token).subarray(0, 16).toString('base64url');
}

export function digest(secret: string): string {
  return hash('secret', secret).toString('base64url');
}
