import { createHash } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import { cleanName, type PersonId } from '../../shared/room/people.js';

/** Whoever is behind a request. */
export interface Identity {
  person: PersonId;
  /** From the handshake; '' if they gave none. */
  name: string;
  /** An embedding app's id for them. */
  user?: string;
}

/** Who an embedding app says is behind a request. */
export interface User {
  id: string | number;
  name?: string | null;
}

/** Null refuses the request. */
export type Authenticate = (
  request: IncomingMessage,
) => User | null | undefined | Promise<User | null | undefined>;

function hash(purpose: string, secret: string): Buffer {
  return createHash('sha256').update(`duelhall ${purpose}:${secret}`).digest();
}

const personFrom = (purpose: string, secret: string): PersonId =>
  hash(purpose, secret).subarray(0, 16).toString('base64url');

/** The token itself is never stored, logged or sent on. Stored rooms depend on this derivation. */
export function personOf(token: string): PersonId {
  return personFrom('person', token);
}

/** The same id is the same person, and no token gives that person. Null if the app refuses. */
export async function identify(
  authenticate: Authenticate,
  request: IncomingMessage,
): Promise<Identity | null> {
  const user = await authenticate(request);
  if (!user) return null;
  const { id, name } = user;
  if (!Number.isFinite(id) && !(typeof id === 'string' && id !== ''))
    throw new Error('authenticate must give {id, name?} or null, and gave no id');
  return {
    person: personFrom('user', String(id)),
    name: cleanName(String(name ?? '')),
    user: String(id),
  };
}

export function digest(secret: string): string {
  return hash('secret', secret).toString('base64url');
}
