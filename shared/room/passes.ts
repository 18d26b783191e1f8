import { refuseFor } from '../protocol/refusals.js';
import type { Game } from './define-game.js';
import { type Doored, isWaiting } from './door.js';
import { HELD_NAMES, held, type Names, type PersonId } from './people.js';
import { accept, type Context, type Decision } from './referee.js';
import type { CommonEvent } from './schemas.js';
import { foldEvent, membersOf, type RoomState, type UntimedEvent } from './state.js';

// A pass carries a person's part in one room to another token: another device, or another address.

export const PASS_LIFETIME_MS = 30 * 60_000;

/** Carries a secret to the route that checks it, where an address would be logged. */
export const PASS_HEADER = 'Duelhall-Pass';

interface Pass {
  digest: string;
  expires: number;
  /** The host made it for an entrant, who may have entered a second time since. */
  isGiven?: boolean;
}

export const PASS_KEY = 'pass:';

const passKey = (person: PersonId): string => PASS_KEY + person;

export function issuePass(
  secret: string,
  person: PersonId,
  sender: PersonId,
  context: Context,
): Decision<CommonEvent> {
  const data: Pass = {
    digest: context.digest(secret),
    expires: context.now + PASS_LIFETIME_MS,
    isGiven: person !== sender,
  };
  return accept({
    type: 'pass_issued',
    person,
    seal: { audience: null, key: passKey(person), data },
  });
}

/** Whose place this pass carries, unless it has been used, replaced or has expired. */
export function findPass(
  members: PersonId[],
  secret: string,
  context: Pick<Context, 'digest' | 'unseal' | 'now'>,
): { person: PersonId; isGiven: boolean } | undefined {
  const digest = context.digest(secret);
  for (const person of members) {
    const pass = context.unseal(passKey(person)) as Pass | undefined;
    if (pass?.digest === digest && pass.expires > context.now)
      return { person, isGiven: pass.isGiven ?? false };
  }
  return undefined;
}

const WITHDRAW = { type: 'withdraw' };

/**
 * In a room that people enter and withdraw from, the new device may have an entry of its own. The two devices then
 * swap, so that nothing is lost, and that second entry is withdrawn.
 */
export function redeemPass(
  game: Game,
  state: RoomState,
  secret: string,
  to: PersonId,
  context: Context,
): Decision<UntimedEvent> {
  const members = membersOf(game, state);
  const pass = findPass(members, secret, context);
  if (!pass) return refuseFor('forbidden', 'pass_spent');
  const from = pass.person;
  const heldName = (context.unseal(HELD_NAMES) as Names | undefined)?.[to];
  const canSwap = game.hostGivesPlaces && game.commandSchema.safeParse(WITHDRAW).success;
  const hasEntry = members.includes(to);
  // Only the host's pass, or one entrant could lure another out of their place.
  if (hasEntry && !(canSwap && pass.isGiven && to !== from && to !== state.host))
    return refuseFor('forbidden', 'already_member');

  const swapped = canSwap && !isWaiting(state.play as Doored, to);
  const redeemed = { type: 'pass_redeemed', from, to, ...(swapped && { swapped }) } as const;
  const left = hasEntry ? context.names[to] : swapped && heldName && held(heldName);
  const names = { [from]: left || null, ...(context.names[from] && { [to]: context.names[from] }) };
  const spent = { ...redeemed, seal: { audience: null, key: passKey(from), data: null } };
  if (!hasEntry) return { ...accept(spent), names };

  const { play } = foldEvent(game, state, { ...redeemed, at: context.now });
  const withdrawal = game.decide(play, WITHDRAW, from, {
    ...context,
    names: { ...context.names, ...(names as Names) },
  });
  return withdrawal.ok
    ? { ...accept(spent, ...(withdrawal.events as UntimedEvent[])), names: { ...names, ...withdrawal.names } }
    : { ...accept(spent), names };
}
