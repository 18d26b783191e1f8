import { ThinkingPool } from '../../server/threads/thinking-pool.js';
import { range } from '../../shared/lists.js';
import type { Fault } from '../programs/fault.js';
import { type Ending, opponentOf, RulesError, type Side } from './arena-game.js';
import { type Player, startPlayer } from './entrants.js';
import type { Pairing } from './schedule.js';

/** `red` and `blue` are names. */
export interface GameRecord extends Record<Side, string>, Ending {
  number: number;
  start: unknown;
  moves: unknown[];
  /** The loser's. With no winner it is Red's, and both have lost. */
  fault?: Fault;
  /** Only when both have lost: one failed before the other had moved, and the other couldn't answer either. */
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

/** A game waits for a promise that one of these gives, and no program is charged for that. */
export interface Observer {
  onStart?(pairing: Pairing): void | Promise<void>;
  onMove?(pairing: Pairing, moves: unknown[]): void | Promise<void>;
  /** Not called for a game that `stop` cuts short. */
  onEnd(pairing: Pairing, game: GameRecord): void | Promise<void>;
}

export interface Conditions {
  moveMs: number;
  /** How many games run side by side. */
  jobs: number;
  stop: AbortSignal;
}

/** A contest on a server of its own, where each move is shown as it is made. */
export interface Broadcast {
  /** As `playContest`, but a round at a time, and slowly enough to follow. */
  play(conditions: Conditions, onEnd: Observer['onEnd']): Promise<void>;
  /** For somebody at a terminal, the podium and the replays first stay until `stop`. */
  close(stop: AbortSignal): Promise<void>;
}

/** If a game throws, the others are stopped before this does. */
export async function playContest(
  pairings: IterableIterator<Pairing>,
  { moveMs, jobs, stop }: Conditions,
  observer: Observer,
): Promise<void> {
  const thinkers = new ThinkingPool(jobs);
  const playing = new Set<Player>();
  const errors: unknown[] = [];
  const isStopped = (): boolean => stop.aborted || errors.length > 0;
  const stopPlayers = (): void => {
    for (const player of playing) void player.stop();
  };

  async function playGame(pairing: Pairing): Promise<GameRecord | null> {
    const { number, red, blue, opening, seeds } = pairing;
    const position = opening.begin();
    const players = {
      red: startPlayer(red, seeds.red, thinkers),
      blue: startPlayer(blue, seeds.blue, thinkers),
    };
    const both = Object.values(players);
    const haveMoved = new Set<Side>();
    const moves: unknown[] = [];
    const game = { number, red: red.name, blue: blue.name, start: opening.start, moves };

    async function lostBy(side: Side): Promise<GameRecord | null> {
      const fault = await players[side].stop();
      if (!fault) return null;
      const winner = opponentOf(side);
      const lost = { ...game, winner, reason: fault.reason, fault };
      // A program gets no point without showing that it can answer.
      const { program } = players[winner];
      const trial = program && !haveMoved.has(winner) && position.trialFor(winner);
      if (!trial || (await program.move(trial, moveMs))) return lost;
      const other = await program.stop();
      if (!other) return null;
      const [redFault, blueFault] = side === 'red' ? [fault, other] : [other, fault];
      return { ...lost, winner: null, reason: redFault.reason, fault: redFault, blueFault };
    }

    for (const player of both) playing.add(player);
    try {
      for (;;) {
        const next = position.next();
        if ('ending' in next) return { ...game, ...next.ending };
        if (isStopped()) return null;
        const move = 'turn' in next ? await players[next.turn.side].move(next.turn, moveMs) : next.forced;
        if ('turn' in next) {
          if (!move) return await lostBy(next.turn.side);
          haveMoved.add(next.turn.side);
        }
        position.play(move);
        moves.push(move);
        await observer.onMove?.(pairing, moves);
      }
    } catch (error) {
      if (error instanceof RulesError)
        error.message = `In game ${number}, at ply ${moves.length + 1}: ${error.message}`;
      throw error;
    } finally {
      await Promise.all(both.map((player) => player.stop()));
      for (const player of both) playing.delete(player);
    }
  }

  async function playInTurn(): Promise<void> {
    try {
      for (const pairing of pairings) {
        if (isStopped()) return;
        await observer.onStart?.(pairing);
        const game = await playGame(pairing);
        if (game) await observer.onEnd(pairing, game);
      }
    } catch (error) {
      errors.push(error);
      stopPlayers();
    }
  }

  stop.addEventListener('abort', stopPlayers);
  await Promise.all(range(jobs).map(playInTurn));
  stop.removeEventListener('abort', stopPlayers);
  await thinkers.close();
  if (errors.length > 0) throw errors[0];
}
