import type { RoomEvent } from 'duelhall/game';
import { type Names, nameOf } from 'duelhall/game';
import type { Offer, Seat } from 'duelhall/kit';
import { minutesAndSeconds, printable, timeLeft } from 'duelhall/kit';
import { opponentOf, SIDES, type Side } from '../board.js';
import type { LabyrinthState } from '../room/fold.js';
import type { Result } from '../room/schemas.js';
import { describeEnding, type OfferFate } from '../room/wording.js';
import { describePush, drawBoard, sideName } from './text.js';

// `player` is the side played from this terminal, and null for somebody watching.

export function describeOffer(side: Side, offer: Offer): string {
  return `${sideName(side)} ${offer === 'takeback' ? 'asks for' : 'offers'} a ${offer}.`;
}

export function describeFate(fate: OfferFate, { side, offer }: { side: Side; offer: Offer }): string {
  if (fate === 'declined') return `${sideName(opponentOf(side))} says no to the ${offer}.`;
  return fate === 'withdrawn'
    ? `${sideName(side)} withdraws the offer of a ${offer}.`
    : `The offer of a ${offer} has lapsed.`;
}

export function describeSeat(side: Side, seat: Seat, names: Names, player: Side | null): string {
  if (seat.kind === 'open') return `${sideName(side)}'s seat is open. The game begins when it is taken.`;
  if (seat.kind === 'computer') return `The computer (${seat.level}) plays ${sideName(side)}.`;
  if (side === player) return `You play ${sideName(side)}.`;
  return `${printable(nameOf(names, seat.person))} plays ${sideName(side)}.`;
}

/** Null for an event that needs no words, or that gets them elsewhere. */
export function describeEvent(
  event: RoomEvent<'labyrinth'>,
  names: Names,
  player: Side | null,
): string | null {
  switch (event.type) {
    case 'pushed':
      return describePush(event.side, event, event.forfeited, player);
    case 'seated':
      return describeSeat(event.side, event.seat, names, player);
    case 'offered':
      return player === opponentOf(event.side) ? null : describeOffer(event.side, event.offer);
    case 'took_back':
      return event.plies === 1 ? 'The last move is taken back.' : 'The last two moves are taken back.';
    default:
      return null;
  }
}

export function positionLines(play: LabyrinthState, now: number): string[] {
  const clocks = SIDES.map((side) => `${sideName(side)} ${clockFace(timeLeft(play, side, now) ?? 0)}`);
  return ['', ...drawBoard(play.board), '', ...(play.clock ? [`Time left: ${clocks.join(', ')}`] : [])];
}

function clockFace(ms: number): string {
  return minutesAndSeconds(Math.floor(ms / 1000));
}

export function endingLines({ board }: LabyrinthState, result: Result, player: Side | null): string[] {
  const { winner, lane } = result;
  const path = winner && lane !== undefined ? { side: winner, lane } : null;
  const wishes = winner === player ? ' Congratulations, you win!' : ' Better luck next time!';
  return ['', ...drawBoard(board, path), '', describeEnding(result) + (winner && player ? wishes : '')];
}
