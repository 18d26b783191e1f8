import type { LiveRoom } from 'duelhall/client';
import type { BotOptions } from 'duelhall/terminal';
import {
  FAULT_PHRASES,
  faultLines,
  follow,
  Program,
  printLines,
  UserError,
  type Visit,
} from 'duelhall/terminal';
import { DEFAULT_BOARD } from '../bundled-boards.js';
import { chooseMove } from '../computer/choose-move.js';
import { playAsBot } from '../player.js';
import { openingLine } from '../room/fold.js';
import { describeEnding, fateOfOffer } from '../room/wording.js';
import { playAsProgram, questionAt } from './program.js';
import { describeEvent, describeFate } from './room-text.js';
import { takeSeat } from './seat.js';
import { sideName } from './text.js';

/** As long as it may overrun a move in a game. */
const TRIAL_PATIENCE_MS = 10_000;

/** One that can't move would still get points from others like it, and from byes. */
export async function checkProgram(command: string, moveMs: number): Promise<void> {
  const program = new Program(command, TRIAL_PATIENCE_MS);
  await program.move(questionAt(openingLine(DEFAULT_BOARD.board)), moveMs);
  const fault = await program.stop();
  if (fault)
    throw new UserError(
      ["The program didn't make a trial move, so it has not entered.", ...faultLines(fault)].join('\n'),
    );
}

/** Plays one's seat to the end of the present game. A program that fails has surrendered when this throws. */
export async function playSeat(
  room: LiveRoom<'labyrinth'>,
  { level, exec, moveMs }: BotOptions,
): Promise<void> {
  if (!exec) {
    await playAsBot(room, ({ board, moves, seen }, side) =>
      chooseMove({ board, side, history: { ply: moves.length, seen } }, level, Math.random),
    );
    return;
  }
  const fault = await playAsProgram(room, exec, moveMs);
  if (fault)
    throw new UserError(
      [`The program lost ${FAULT_PHRASES[fault.reason]}.`, ...faultLines(fault)].join('\n'),
    );
}

export async function playInRoom(visit: Visit<'labyrinth'>, options: BotOptions): Promise<void> {
  const side = await takeSeat(visit, options, 'bot');
  const { room } = visit;
  const { gameNumber, result } = room.state.play;
  if (result) throw new UserError(`There is no free seat in room ${room.code}: the game is over.`);
  if (!side) throw new UserError(`There is no free seat in room ${room.code}.`);

  const how = options.exec ? `as ${options.name}` : `at level ${options.level}`;
  printLines([`Playing ${sideName(side)} in room ${room.code}, ${how}.`]);
  let { offer } = room.state.play;
  await Promise.all([
    follow(room, (event) => {
      const { play } = room.state;
      const news = play.result
        ? describeEnding(play.result)
        : event && describeEvent(event, room.names, null);
      if (news) printLines([news]);
      const fate = event && fateOfOffer(offer, event, play.offer);
      if (fate && offer) printLines([describeFate(fate, offer)]);
      offer = play.offer;
      return play.result !== null || play.gameNumber !== gameNumber;
    }),
    playSeat(room, options),
  ]);
}
