import type { LiveRoom } from 'duelhall/client';
import { personIn, sideOf, turnOf } from 'duelhall/kit';
import { follow } from 'duelhall/terminal';
import { SIDES, type Side } from '../board.js';
import { fateOfOffer } from '../room/wording.js';
import { describeEvent, describeFate, describeSeat, endingLines, positionLines } from './room-text.js';
import { instructionLines, sideName } from './text.js';

const HOW_TO_OFFER = 'To make an offer, type draw or takeback in place of a lane.';

interface NarrationOptions {
  /** Whether the seat held by this connection's person, if any, is played from here. */
  isPlaying: boolean;
  tell(lines: string[]): void;
}

/** Tells a Labyrinth game as it happens, and resolves when it is over. */
export function narrate(room: LiveRoom<'labyrinth'>, { isPlaying, tell }: NarrationOptions): Promise<void> {
  const playedSide = (): Side | null => (isPlaying ? sideOf(room.state.play, room.you) : null);
  const { gameNumber, seats, result } = room.state.play;
  let player = playedSide();
  let { offer } = room.state.play;
  let drawn = '';
  let absent: Side[] = [];

  function attendanceLines(): string[] {
    const before = absent;
    const { seats } = room.state.play;
    absent = SIDES.filter((side) => (personIn(seats[side]) ?? '') in room.presence.away);
    return SIDES.filter(
      (side) => personIn(seats[side]) && before.includes(side) !== absent.includes(side),
    ).map((side) => `${sideName(side)} is ${absent.includes(side) ? 'away' : 'back'}.`);
  }

  function newPositionLines(): string[] {
    const { play } = room.state;
    const turn = turnOf(play);
    const position = `${play.epoch}:${play.moves.length}`;
    // The computer answers too soon for a player to read the board in between.
    if (!turn || position === drawn || (player && play.seats[turn].kind === 'computer')) return [];
    drawn = position;
    return [...positionLines(play, room.now()), ...(turn === player ? [] : [`${sideName(turn)} to move.`])];
  }

  tell(SIDES.map((side) => describeSeat(side, seats[side], room.names, player)));
  if (player && !result) tell(['', ...instructionLines(player), HOW_TO_OFFER]);

  return follow(room, (event) => {
    const { play } = room.state;
    if (play.gameNumber !== gameNumber) {
      tell(['The game ended while the connection was lost, and another has begun.']);
      return true;
    }
    const news = event && describeEvent(event, room.names, playedSide());
    if (news) tell([news]);
    const fate = event && fateOfOffer(offer, event, play.offer);
    if (fate && offer) tell([describeFate(fate, offer)]);
    offer = play.offer;
    if (player && !playedSide()) tell(['Your seat has changed hands, so you are watching.']);
    player = playedSide();
    if (play.result) tell(endingLines(play, play.result, player));
    // After a run of events, only the board that they lead to is drawn.
    else if (!event && room.isLive) tell([...attendanceLines(), ...newPositionLines()]);
    return play.result !== null;
  });
}
