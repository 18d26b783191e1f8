import type { LiveRoom } from 'duelhall/client';
import { succeeds, timeLeft } from 'duelhall/kit';
import type { Fault } from 'duelhall/terminal';
import { Program } from 'duelhall/terminal';
import type { Side } from '../board.js';
import { playAsBot } from '../player.js';
import type { LabyrinthState } from '../room/state.js';
import { questionAt } from './protocol.js';

/** A room's own clock is the judge of time. This only keeps an opponent from waiting for ever on a program that hangs. */
const PATIENCE_MS = 10_000;
/** A clock is shared out as if this many moves were still to come. */
const MOVES_AHEAD = 20;

function msForMove(play: LabyrinthState, side: Side, now: number, moveMs: number): number {
  const leftMs = timeLeft(play, side, now);
  if (leftMs === null) return moveMs;
  const shareMs = leftMs / MOVES_AHEAD + (play.clock?.incrementMs ?? 0);
  return Math.max(1, Math.floor(Math.min(moveMs, shareMs, leftMs / 2)));
}

/**
 * Plays one's seat to the end of the present game with a fresh program, which is gone afterwards.
 * If the program fails, it surrenders and gives the fault.
 */
export async function playAsProgram(
  room: LiveRoom<'labyrinth'>,
  command: string,
  moveMs: number,
): Promise<Fault | null> {
  const { gameNumber } = room.state.play;
  const program = new Program(command, PATIENCE_MS);
  const noMove = new Error('The program gave no move');
  const isOver = (): boolean => room.state.play.result !== null || room.state.play.gameNumber !== gameNumber;
  try {
    // A game can end, and the room can be left, while the program thinks.
    await Promise.race([
      room.until(isOver),
      playAsBot(room, async (play, side) => {
        const move = await program.move(questionAt(play), msForMove(play, side, room.now(), moveMs));
        return move ?? Promise.reject(noMove);
      }),
    ]);
  } catch (error) {
    if (error !== noMove) throw error;
    const fault = await program.stop();
    if (!isOver()) await succeeds(room.send({ type: 'surrender', fault: fault?.reason }));
  } finally {
    await program.stop();
  }
  return program.stop();
}
