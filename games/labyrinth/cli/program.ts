import type { LiveRoom } from 'duelhall/client';
import { succeeds, timeLeft } from 'duelhall/kit';
import { type Fault, Program, type Question } from 'duelhall/terminal';
import { type Board, EMPTY, type Side, type Tile } from '../board.js';
import { playAsBot } from '../player.js';
import type { LabyrinthState, Line } from '../room/fold.js';
import { type Move, sideToMove } from '../rules.js';

/** The eight lines that a program is sent on its turn. */
export function questionFor({ board, moves }: Line, ms: number): string {
  const cells = board.cells.replaceAll(EMPTY, '.');
  let text = `${sideToMove(moves.length)} ${moves.length} ${ms}\n`;
  for (let start = 0; start < cells.length; start += board.size)
    text += `${cells.slice(start, start + board.size)}\n`;
  return text;
}

/** Null unless the line is a lane of this board and a tile. A blocked lane is a move, which forfeits the turn. */
export function moveIn(answer: string, { size }: Board): Move | null {
  const found = /^(\d+)\s*([-|+])$/.exec(answer.trim());
  const lane = Number(found?.[1]);
  return found && lane >= 1 && lane <= size ? { lane, tile: found[2] as Tile } : null;
}

export function questionAt(line: Line): Question<Move> {
  return {
    text: (ms) => questionFor(line, ms),
    moveIn: (answer) => moveIn(answer, line.board),
    adviceOn: (answer) =>
      /^\s*\d+\s+\S\s*$/.test(answer)
        ? 'An answer is a lane from 1 to 7, and one of the tiles -, | and +.'
        : 'An answer is a lane from 1 to 7 and a tile, such as "4 |". Debugging belongs on standard error.',
    size: 'eight lines',
  };
}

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
