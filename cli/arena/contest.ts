import { ThinkingPool } from '../../server/threads/thinking-pool.js';
import { opponentOf, type Side } from '../../shared/games/labyrinth/board.js';
import { writeBoard } from '../../shared/games/labyrinth/board-file.js';
import { lineAfter, openingLine } from '../../shared/games/labyrinth/room/fold.js';
import { resultAfter } from '../../shared/games/labyrinth/room/moves.js';
import type { Result } from '../../shared/games/labyrinth/room/schemas.js';
import { type Move, sideToMove } from '../../shared/games/labyrinth/rules.js';
import { range } from '../../shared/lists.js';
import type { Fault, FaultReason } from '../programs/fault.js';
import type { Player } from '../programs/program.js';
import { startPlayer } from './entrants.js';
import type { Pairing } from './schedule.js';

/** `red` and `blue` are names. */
export interface GameRecord extends Record<Side, string> {
  number: number;
  /** A board file. */
  start: string;
  moves: Move[];
  winner: Side | null;
  reason: Result['reason'] | FaultReason;
  /** The loser's. With no winner it is Red's, and both have lost. */
  fault?: Fault;
  /** Only when both have lost: Red failed at its first move, and Blue couldn't answer either. */
  blueFault?: Fault;
}

/** Why a side lost the game by its own doing, if it did. */
export function faultOf(
  game: Pick<GameRecord, 'winner' | 'fault' | 'blueFault'>,
  side: Side,
): Fault | undefined {
  if (game.winner === null) return side === 'red' ? game.fault : game.blueFault;
  return game.winner === side ? undefined : game.fault;
}

/** Stands in for Red's first move, so that Blue can be asked for one. */
const ANY_MOVE: Move = { lane: 1, tile: '-' };

/** A game waits for a promise that one of these gives, and no program is charged for that. */
export interface Observer {
  onStart?(pairing: Pairing): void | Promise<void>;
  onMove?(pairing: Pairing, move: Move, ply: number): void | Promise<void>;
  /** Not called for a game that `stop` cuts short. */
  onEnd(pairing: Pairing, game: GameRecord): void | Promise<void>;
}

export interface Conditions {
  moveMs: number;
  /** How many games run side by side. */
  jobs: number;
  stop: AbortSignal;
}

export async function playContest(
  pairings: IterableIterator<Pairing>,
  { moveMs, jobs, stop }: Conditions,
  observer: Observer,
): Promise<void> {
  const thinkers = new ThinkingPool(jobs);
  const playing = new Set<Player>();
  const stopPlayers = (): void => {
    for (const player of playing) void player.stop();
  };

  async function playGame(pairing: Pairing): Promise<GameRecord | null> {
    const { number, red, blue, start, seeds } = pairing;
    const players = {
      red: startPlayer(red, seeds.red, thinkers),
      blue: startPlayer(blue, seeds.blue, thinkers),
    };
    const both = Object.values(players);
    const moves: Move[] = [];
    const game = { number, red: red.name, blue: blue.name, start: writeBoard(start), moves };
    for (const player of both) playing.add(player);
    try {
      for (let line = openingLine(start); !stop.aborted; ) {
        const side = sideToMove(moves.length);
        const move = await players[side].move(line, moveMs);
        if (!move) {
          const fault = await players[side].stop();
          if (!fault) return null;
          const lost = { ...game, winner: opponentOf(side), reason: fault.reason, fault };
          // A program gets no point without showing that it can answer.
          const isProven = moves.length > 0 || 'level' in blue;
          if (isProven || (await players.blue.move(lineAfter(line, ANY_MOVE), moveMs))) return lost;
          const blueFault = await players.blue.stop();
          return blueFault && { ...lost, winner: null, blueFault };
        }
        line = lineAfter(line, move);
        moves.push(move);
        await observer.onMove?.(pairing, move, moves.length - 1);
        const result = resultAfter(line);
        if (result) return { ...game, winner: result.winner, reason: result.reason };
      }
      return null;
    } finally {
      await Promise.all(both.map((player) => player.stop()));
      for (const player of both) playing.delete(player);
    }
  }

  async function playInTurn(): Promise<void> {
    for (const pairing of pairings) {
      if (stop.aborted) return;
      await observer.onStart?.(pairing);
      const game = await playGame(pairing);
      if (game) await observer.onEnd(pairing, game);
    }
  }

  stop.addEventListener('abort', stopPlayers);
  try {
    await Promise.all(range(jobs).map(playInTurn));
  } finally {
    stop.removeEventListener('abort', stopPlayers);
    stopPlayers();
    await thinkers.close();
  }
}
