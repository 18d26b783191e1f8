import { type LiveRoom, RefusedError } from '../../../client/index.js';
import { SIDES, type Side } from '../../../shared/games/labyrinth/board.js';
import type { Seat } from '../../../shared/games/labyrinth/room/schemas.js';
import { canSit, personIn, sideOf } from '../../../shared/games/labyrinth/room/state.js';
import { cleanName, type PersonId } from '../../../shared/room/people.js';
import { membersOf } from '../../../shared/room/state.js';
import { UserError } from '../../user-error.js';
import { Keyring } from './keyring.js';
import type { Identity, Visit } from './visit.js';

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
  const isRedeemed = pass !== null && (await redeem(visit.room, pass));
  const earlier = keyring && !isRedeemed ? tokenOfLeftSeat(visit.room, keyring, name) : null;
  if (earlier) await visit.enterAs(earlier);
  const { room } = visit;
  const isMember = room.you !== null && membersOf(room.state).includes(room.you);
  if (pass && !earlier && !isMember)
    throw new UserError(
      'This private link has been used or has expired. Make a new one, or leave out its # part.',
    );

  const seatedSide = (): Side | null => sideOf(room.state.play, room.you);
  for (const side of freeSides(room)) {
    if (seatedSide()) break;
    remember();
    // Somebody else may be quicker.
    await succeeds(room.send({ type: 'sit', side }));
  }
  if (earlier) remember();
  const wanted = cleanName(name ?? '');
  if (seatedSide() && wanted && room.names[room.you ?? ''] !== wanted)
    await room.send({ type: 'rename', name: wanted });
  return seatedSide();
}

function redeem(room: Room, secret: string): Promise<boolean> {
  return succeeds(room.send({ type: 'redeem_pass', secret }));
}

/** False if the room refuses. Any other failure is thrown. */
async function succeeds(sending: Promise<unknown>): Promise<boolean> {
  try {
    await sending;
    return true;
  } catch (error) {
    if (error instanceof RefusedError && error.code !== 'unavailable' && error.code !== 'internal')
      return false;
    throw error;
  }
}

function standInFor(seat: Seat): PersonId | null {
  return (seat.kind === 'computer' && seat.standsInFor) || null;
}

/** A seat whose player is present is another terminal's, and this one may be there to play against it. */
function tokenOfLeftSeat({ state, presence, names }: Room, keyring: Keyring, name?: string): string | null {
  const members = membersOf(state);
  const absent = SIDES.map((side) => state.play.seats[side])
    .flatMap((seat) => personIn(seat) ?? standInFor(seat) ?? [])
    .filter((person) => person in presence.away || !members.includes(person));
  const namesakes = absent.filter((person) => name && names[person] === cleanName(name));
  return [...namesakes, ...absent].map((person) => keyring.tokenOf(person)).find(Boolean) ?? null;
}

/** One's own seat that the computer is keeping warm, then an open one, then the computer's. */
function freeSides({ state: { play, host }, you }: Room): Side[] {
  const rank = (seat: Seat): number => (standInFor(seat) === you ? 0 : seat.kind === 'open' ? 1 : 2);
  return SIDES.filter((side) => canSit(play, side, you, host)).sort(
    (a, b) => rank(play.seats[a]) - rank(play.seats[b]),
  );
}
