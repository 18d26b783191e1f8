import { refuseFor } from '../protocol/refusals.js';
import type { PersonId } from './people.js';
import { accept, type Context, type Decision } from './referee.js';
import type { CommonEvent } from './schemas.js';

// A pass carries a person's part in one room to another token: another device, or another address.

export const PASS_LIFETIME_MS = 30 * 60_000;

/** Carries a secret to the route that checks it, where an address would be logged. */
export const PASS_HEADER = 'Duelhall-Pass';

interface Pass {
  digest: string;
  expires: number;
}

const passKey = (person: PersonId): string => `pass:${person}`;

export function issuePass(secret: string, person: PersonId, context: Context): Decision<CommonEvent> {
  const data: Pass = { digest: context.digest(secret), expires: context.now + PASS_LIFETIME_MS };
  return accept({
    type: 'pass_issued',
    person,
    seal: { audience: null, key: passKey(person), data },
  });
}

/** Whose pass this is, unless it has been used, replaced or has expired. */
export function makerOfPass(
  members: PersonId[],
  secret: string,
  context: Pick<Context, 'digest' | 'unseal' | 'now'>,
): PersonId | undefined {
  const digest = context.digest(secret);
  return members.find((member) => {
    const pass = context.unseal(passKey(member)) as Pass | undefined;
    return pass?.digest === digest && pass.expires > context.now;
  });
}

export function redeemPass(
  members: PersonId[],
  secret: string,
  sender: PersonId,
  context: Context,
): Decision<CommonEvent> {
  const from = makerOfPass(members, secret, context);
  if (!from) return refuseFor('forbidden', 'pass_spent');
  if (members.includes(sender)) return refuseFor('forbidden', 'already_member');
  const name = context.names[from];
  return {
    ...accept({
      type: 'pass_redeemed',
      from,
      to: sender,
      seal: { audience: null, key: passKey(from), data: null },
    }),
    names: { [from]: null, ...(name && { [sender]: name }) },
  };
}
