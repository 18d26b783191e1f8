import type { Answer, Refusal } from '../protocol/answers.js';
import { refuseFor } from '../protocol/refusals.js';
import type { PersonId } from '../room/people.js';
import { accept, type Context, type Decision } from '../room/referee.js';
import { clocksAfterTakeback, flagFallsAt } from './clock.js';
import type { TableEvent } from './fold.js';
import type { TableCommand } from './schemas.js';
import { decideFreeSeat, decideSeatComputer, decideSit, decideStart, refuseIfPresent } from './seating.js';
import {
  allows,
  isNamed,
  mayOfferAgain,
  nextSide,
  type Offer,
  personIn,
  playersAt,
  pliesToTakeBack,
  sideLentBy,
  sideOf,
  sidesOf,
  statusOf,
  type Table,
} from './state.js';

type OfferCommand = Extract<TableCommand, { offer: Offer }>;

function refuseIfLate(
  table: Table,
  { epoch = table.epoch }: { epoch?: number },
  { now }: Context,
): Refusal | null {
  if (epoch !== table.epoch) return refuseFor('stale', 'earlier_epoch');
  // The flag has fallen even if its timer has not yet run.
  return (flagFallsAt(table) ?? Number.POSITIVE_INFINITY) <= now ? refuseFor('stale', 'out_of_time') : null;
}

/** Gives the sender's side, if they are playing a game that is on. The game itself then judges the move. */
export function playerAt<Side extends string>(
  table: Table<Side>,
  command: { epoch?: number },
  sender: PersonId,
  context: Context,
): Answer<{ side: Side }> {
  const late = refuseIfLate(table, command, context);
  if (late) return late;
  const side = sideOf(table, sender);
  if (side === null) return refuseFor('forbidden', 'player_only');
  const status = statusOf(table);
  if (status === 'waiting') return refuseFor('forbidden', isNamed(side) ? 'seat_open' : 'seats_open');
  return status === 'finished' ? refuseFor('stale', 'game_over') : { ok: true, side };
}

function agree(table: Table, offer: Offer, proposer: string, { now }: Context): Decision<TableEvent> {
  if (offer === 'draw') return accept({ type: 'ended', winner: null, reason: 'agreement' });
  if (offer === 'rematch') return accept({ type: 'rematched' });
  const plies = pliesToTakeBack(table, proposer);
  if (plies === null) return refuseFor('stale', 'nothing_to_take_back');
  return accept({
    type: 'took_back',
    plies,
    ...(table.clock && { leftMs: clocksAfterTakeback(table, plies, now) }),
  });
}

/** One side offers, and it happens once every other person has agreed. The computer agrees to all but a draw. */
function decideOffer(
  table: Table,
  { type, offer }: OfferCommand,
  side: string,
  context: Context,
): Decision<TableEvent> {
  const pending = table.offer?.offer === offer ? table.offer : null;
  if (type === 'decline')
    return pending
      ? accept({ type: 'declined', side, offer })
      : refuseFor('stale', 'nothing_to_decline', { offer });
  const agreed = pending ? [pending.side, ...(pending.agreed ?? [])] : [];
  const isLast = sidesOf(table).every(
    (each) => each === side || agreed.includes(each) || !personIn(table.seats[each]),
  );
  // Two offers that cross on the wire are an agreement too.
  if (pending && !agreed.includes(side))
    return isLast ? agree(table, offer, pending.side, context) : accept({ type: 'offered', side, offer });
  if (type === 'accept') return refuseFor('stale', 'nothing_to_accept', { offer });

  if (table.offer) return refuseFor('stale', 'offer_pending', { offer: table.offer.offer });
  if (offer === 'takeback' && pliesToTakeBack(table, side) === null)
    return refuseFor('stale', 'nothing_to_take_back');
  if (isLast)
    return offer === 'draw'
      ? refuseFor('forbidden', 'computer_plays_on')
      : agree(table, offer, side, context);
  return mayOfferAgain(table, side, offer)
    ? accept({ type: 'offered', side, offer })
    : refuseFor('forbidden', 'offer_too_soon', { offer });
}

function decideRematch(
  table: Table,
  command: OfferCommand,
  sender: PersonId,
  context: Context,
): Decision<TableEvent> {
  const side = sideOf(table, sender);
  if (!table.result) {
    const player = playerAt(table, command, sender, context);
    return player.ok ? refuseFor('stale', 'game_not_over') : player;
  }
  if (side !== null) return decideOffer(table, command, side, context);
  if (sender === context.host && playersAt(table).length === 0) return accept({ type: 'rematched' });
  // One whose seat the computer played to the end takes it back by asking for a rematch.
  const lent = command.type === 'offer' ? sideLentBy(table, sender) : null;
  if (lent === null) return refuseFor('forbidden', 'player_only');
  return accept<TableEvent>(
    { type: 'seated', side: lent, seat: { kind: 'person', person: sender } },
    playersAt(table).length === 0 ? { type: 'rematched' } : { type: 'offered', side: lent, offer: 'rematch' },
  );
}

/** Decides every command but a move. */
export function decideAtTable(
  table: Table,
  command: TableCommand,
  sender: PersonId,
  context: Context,
): Decision<TableEvent> {
  const late = refuseIfLate(table, command, context);
  if (late) return late;
  const name = 'offer' in command ? command.offer : command.type;
  if (name !== 'sit' && !allows(table, name))
    return table.without?.includes(name)
      ? refuseFor('forbidden', 'not_in_this_game')
      : refuseFor('forbidden', 'seats_fixed');
  if ('side' in command && command.side !== undefined && !Object.hasOwn(table.seats, command.side))
    return refuseFor('bad_request', 'no_such_seat');
  switch (command.type) {
    case 'sit':
      return decideSit(table, command.side, sender, context);
    case 'start':
      return decideStart(table, sender, context);
    case 'free_seat':
      return decideFreeSeat(table, command.side, sender, context);
    case 'seat_computer':
      return decideSeatComputer(table, command, sender, context);
    case 'close_computer_seat':
      if (sender !== context.host) return refuseFor('forbidden', 'host_only_closes_seat');
      return accept({ type: 'computer_seat_closed', closed: command.closed });
  }
  if ('offer' in command && command.offer === 'rematch')
    return decideRematch(table, command, sender, context);
  const player = playerAt(table, command, sender, context);
  if (!player.ok) return player;
  const { side } = player;
  const opponent = nextSide(table, side);
  switch (command.type) {
    case 'surrender':
      return accept({
        type: 'ended',
        winner: opponent,
        reason: 'surrender',
        ...(command.fault && { fault: command.fault }),
      });
    case 'claim_win':
      return (
        refuseIfPresent(table, opponent, context) ??
        accept({ type: 'ended', winner: side, reason: 'abandoned' })
      );
    default:
      return decideOffer(table, command, side, context);
  }
}
