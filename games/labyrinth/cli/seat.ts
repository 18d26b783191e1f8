import type { LiveRoom } from 'duelhall/client';
import { cleanName, type PersonId } from 'duelhall/game';
import type { Seat } from 'duelhall/kit';
import { personIn, sideOf, succeeds } from 'duelhall/kit';
import type { Identity, Visit } from 'duelhall/terminal';
import { Keyring, UserError } from 'duelhall/terminal';
import { SIDES, type Side } from '../board.js';
import { sitAnywhere } from '../player.js';

type Room = LiveRoom<'labyrinth'>;

/** Takes the private link's seat, or one left earlier, or a free one. Null if there is none. */
export async function takeSeat(
  visit: Visit<'labyrinth'>,
  { token, name }: Identity,
  owner: 'person' | 'bot',
): Promise<Side | null> {
  const keyring = token ? null : new Keyring(visit.link, owner);
  // Kept before each request, so that no Ctrl-C can come between getting a seat and remembering it.
  const remember = (): void => keyring?.keep(visit.token);
  const { pass } = visit.link;

  if (pass) remember();
  const isRedeemed =
    pass !== null && (await succeeds(visit.room.send({ type: 'redeem_pass', secret: pass })));
  const earlier = keyring && !isRedeemed ? tokenOfLeftSeat(visit.room, keyring, name) : null;
  if (earlier) await visit.enterAs(earlier);
  const { room } = visit;
  if (pass && !earlier && !room.isMember)
    throw new UserError(
      'This private link has been used or has expired. Make a new one, or leave out its # part.',
    );

  const side = await sitAnywhere(room, remember);
  if (earlier) remember();
  const wanted = cleanName(name ?? '');
  if (side && wanted && room.names[room.you ?? ''] !== wanted)
    await room.send({ type: 'rename', name: wanted });
  return sideOf(room.state.play, room.you);
}

function standInFor(seat: Seat): PersonId | null {
  return (seat.kind === 'computer' && seat.standsInFor) || null;
}

/** A seat whose player is present is another terminal's, and this one may be there to play against it. */
function tokenOfLeftSeat(
  { state, presence, names, members }: Room,
  keyring: Keyring,
  name?: string,
): string | null {
  const absent = SIDES.map((side) => state.play.seats[side])
    .flatMap((seat) => personIn(seat) ?? standInFor(seat) ?? [])
    .filter((person) => person in presence.away || !members.includes(person));
  const namesakes = absent.filter((person) => name && names[person] === cleanName(name));
  return [...namesakes, ...absent].map((person) => keyring.tokenOf(person)).find(Boolean) ?? null;
}
