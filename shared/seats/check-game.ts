import { range } from '../lists.js';
import { pick, seededRandom } from '../random.js';
import type { Game, Seating } from '../room/define-game.js';
import { foldEvent, type RoomEvent, type RoomState } from '../room/state.js';
import { Leaks, misaddressedSeal } from './leaks.js';
import { LocalRoom } from './local-room.js';
import type { Message } from './rules.js';

/** A seat's command, or the game's deadline coming. */
export type Step = { seat: number; command: Message } | { deadline: true };

export interface Fault {
  kind: 'throw' | 'refused' | 'no_move' | 'fold' | 'leak';
  message: string;
}

/** With a fault come the shortest game that was found to show it, and its number of players. */
export type GameCheck =
  { ok: true; games: number; moves: number } | ({ ok: false; players: number; steps: Step[] } & Fault);

export interface CheckOptions {
  /** How many random games to play. */
  games?: number;
  seed?: number;
  /** The fields of `room:create`. */
  request?: object;
}

/** A game that goes on for longer is left there. */
const LONGEST_GAME = 500;
/** How often a game's own timer runs out before a move. */
const DEADLINE_CHANCE = 0.05;
/** Of a seat's listed moves, so many are tried at each turn. */
const MOVES_JUDGED = 12;

interface Trial {
  game: Game & { seating: Seating };
  players: number;
  request: object;
  seed: number;
}

interface Played {
  steps: Step[];
  fault?: Fault;
}

function refolded({ game, commits }: LocalRoom): unknown {
  let state: RoomState | null = null;
  for (const { seal: _seal, ...event } of commits.flat()) state = foldEvent(game, state, event as RoomEvent);
  return state?.play;
}

function faultAtRest(room: LocalRoom): Fault | undefined {
  const misaddressed = misaddressedSeal(room);
  if (misaddressed) return { kind: 'leak', message: misaddressed };
  if (room.state.$table.result || room.deadline !== null) return undefined;
  const stuck = room.seatsToMove.find((seat) => room.legalMoves(seat).length === 0);
  if (room.seatsToMove.length > 0 && stuck === undefined) return undefined;
  const who =
    stuck === undefined ? 'no seat has a legal move' : `seat ${stuck} is to move and has no legal move`;
  return { kind: 'no_move', message: `The game is not over, but ${who}.` };
}

/** Plays the steps that `next` gives, until it gives none or a fault shows. A step that isn't listed ends the game too. */
function play(
  { game, players, request, seed }: Trial,
  next: (room: LocalRoom, count: number) => Step | undefined,
  leaks?: Leaks<Step[]>,
): Played {
  const steps: Step[] = [];
  try {
    const room = new LocalRoom(game, players, request, seededRandom(seed));
    leaks?.note(room.commits.flat(), false, []);
    for (;;) {
      const fault = faultAtRest(room);
      if (fault) return { steps, fault };
      const step = room.state.$table.result ? undefined : next(room, steps.length);
      if (!step) break;
      steps.push(step);
      const decision = 'deadline' in step ? room.fireDeadline() : room.send(step.seat, step.command);
      if (decision && !decision.ok)
        return {
          steps,
          fault: {
            kind: 'refused',
            message: `legalMoves lists the last move, but it is refused: ${decision.error.message}`,
          },
        };
      leaks?.note(room.commits.at(-1) ?? [], true, [...steps]);
    }
    if (JSON.stringify(refolded(room)) === JSON.stringify(room.state)) return { steps };
    const message =
      'The same events gave another state the second time. begin and apply must not use chance, the time or a variable outside them.';
    return { steps, fault: { kind: 'fold', message } };
  } catch (error) {
    return {
      steps,
      fault: {
        kind: 'throw',
        message: error instanceof Error ? (error.stack ?? error.message) : String(error),
      },
    };
  }
}

/** Random moves, but first any listed move that is refused or throws. */
function playAtRandom(trial: Trial, longest: number, leaks: Leaks<Step[]>): Played {
  const random = seededRandom(-trial.seed);
  const isFaulty = (room: LocalRoom, seat: number, command: Message): boolean => {
    try {
      return !room.judge(seat, command, random).ok;
    } catch {
      return true;
    }
  };
  return play(
    trial,
    (room, count) => {
      if (count >= longest) return undefined;
      const seats = room.seatsToMove.filter((seat) => room.legalMoves(seat).length > 0);
      if (room.deadline !== null && (seats.length === 0 || random() < DEADLINE_CHANCE))
        return { deadline: true };
      const seat = pick(seats, random);
      const moves = room.legalMoves(seat);
      const judged = moves.length > MOVES_JUDGED ? range(MOVES_JUDGED).map(() => pick(moves, random)) : moves;
      return { seat, command: judged.find((move) => isFaulty(room, seat, move)) ?? pick(moves, random) };
    },
    leaks,
  );
}

function replay(trial: Trial, steps: Step[]): Played {
  return play(trial, (room, count) => {
    const step = steps[count];
    if (!step || 'deadline' in step) return room.deadline === null ? undefined : step;
    const isListed = (move: Message): boolean => JSON.stringify(move) === JSON.stringify(step.command);
    return room.seatsToMove.includes(step.seat) && room.legalMoves(step.seat).some(isListed)
      ? step
      : undefined;
  });
}

/** Leaves out steps, up to a round of them at a time, for as long as the same kind of fault shows. */
function shrunk(trial: Trial, found: Played): Played {
  for (const length of range(trial.players, 1).reverse())
    for (const start of range(Math.max(0, found.steps.length - length + 1))) {
      const shorter = replay(trial, found.steps.toSpliced(start, length));
      if (shorter.fault?.kind === found.fault?.kind) return shrunk(trial, shorter);
    }
  return found;
}

/** Plays seeded random games by `legalMoves`, with each number of players, and looks for an author's mistakes. */
export function checkGame(game: Game, { games = 200, seed = 1, request = {} }: CheckOptions = {}): GameCheck {
  const { seating } = game;
  if (!seating?.rules.legalMoves)
    throw new Error(`${game.name} can't be checked: that takes seats and legalMoves.`);
  const leaks = new Leaks<Step[]>();
  let shortest: (Played & { trial: Trial }) | undefined;
  let moves = 0;
  for (const number of range(games)) {
    const players = seating.min + (number % (seating.max - seating.min + 1));
    const trial = { game: { ...game, seating }, players, request, seed: seed * games + number };
    // Once there is a fault, only a shorter game is of use.
    const played = playAtRandom(trial, shortest ? shortest.steps.length - 1 : LONGEST_GAME, leaks);
    moves += played.steps.length;
    if (played.fault) shortest = { ...shrunk(trial, played), trial };
    if (shortest?.steps.length === 0) break;
  }
  if (shortest?.fault)
    return { ok: false, ...shortest.fault, players: shortest.trial.players, steps: shortest.steps };
  const leak = leaks.find();
  if (!leak) return { ok: true, games, moves };
  const players = Math.max(seating.min, ...leak.example.map((step) => ('seat' in step ? step.seat + 1 : 0)));
  return { ok: false, kind: 'leak', message: leak.message, players, steps: leak.example };
}
