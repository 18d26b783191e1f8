import { resolve } from 'node:path';
import { z } from 'zod';
import { messageOf, UserError } from '../../server/base/errors.js';
import { itemAt } from '../../shared/lists.js';
import { pick, type Random, seededRandom } from '../../shared/random.js';
import { LocalRoom, playerIn } from '../../shared/seats/local-room.js';
import { type Message, sealedFor } from '../../shared/seats/rules.js';
import { LEVELS } from '../../shared/table/state.js';
import { printable } from '../../shared/text/printable.js';
import { loadGame } from '../load-file.js';
import type { Question } from '../programs/program.js';
import {
  type ArenaGame,
  type Opening,
  type Position,
  RulesError,
  SIDES,
  type Side,
  type Turn,
} from './arena-game.js';
import { repeatable, type SeatedGame } from './seats-room.js';

const stepSchema = z.union([
  z.object({ seat: z.literal([0, 1]), command: z.looseObject({ type: z.string() }) }),
  z.object({ deadline: z.literal(true) }),
]);
const startSchema = z.object({ seed: z.int(), moves: z.array(stepSchema) });
type Step = { seat: number; command: Message } | { deadline: true };
type Start = { seed: number; moves: Step[] };

const seatOf = (step: Step): number => ('seat' in step ? step.seat : 0);
const commandFor = (step: Step, count: number): Message & { count: number } => ({
  type: 'step',
  count,
  ...('command' in step && { move: step.command }),
});

/** Names the line of the game's own code that threw, if there is one. */
function blameRules(error: unknown): never {
  if (error instanceof RulesError) throw error;
  const ours = new URL('../../', import.meta.url).href;
  const place = (error instanceof Error ? String(error.stack) : '')
    .split('\n')
    .find((line) => /^\s+at .*file:/.test(line) && !line.includes(ours) && !line.includes('/zod/'));
  throw new RulesError(place ? `${messageOf(error)}, ${place.trim()}` : messageOf(error));
}

/** Whatever `work` throws is the game's fault. */
function byRules<Value>(work: () => Value): Value {
  try {
    return work();
  } catch (error) {
    return blameRules(error);
  }
}

class SeatedPosition implements Position<Step> {
  readonly steps: Step[] = [];
  readonly room: LocalRoom;

  constructor(
    private readonly game: SeatedGame,
    private readonly source: { file: string; request: object },
    private readonly start: Start,
  ) {
    this.room = byRules(
      () =>
        new LocalRoom(repeatable(game, source.request), 2, { seed: start.seed }, seededRandom(start.seed)),
    );
    for (const step of start.moves) this.play(step);
  }

  next(): ReturnType<Position<Step>['next']> {
    const { result } = this.room.state.$table;
    if (result)
      return {
        ending: {
          winner: result.winner === null ? null : itemAt(SIDES, Number(result.winner)),
          reason: result.reason,
        },
      };
    const steps = this.choices();
    const step = itemAt(steps, 0);
    return 'seat' in step ? { turn: this.turnOf(step.seat, steps) } : { forced: step };
  }

  play(step: Step): void {
    const { room, game } = this;
    byRules(() => {
      if ('deadline' in step)
        room.context = { ...room.context, now: Math.max(room.context.now, game.deadline(room.state) ?? 0) };
      const decision = room.send(seatOf(step), commandFor(step, this.steps.length));
      if (!decision.ok)
        throw new Error(
          `legalMoves lists ${JSON.stringify('command' in step && step.command)}, which is refused: ${decision.error.message}`,
        );
    });
    this.steps.push(step);
  }

  trialFor(side: Side): Question<Step> | null {
    for (const random = seededRandom(this.start.seed); ; this.playAtRandom(random)) {
      const next = this.next();
      if ('ending' in next) return null;
      if ('turn' in next && next.turn.side === side) return next.turn.question;
    }
  }

  playAtRandom(random: Random): void {
    this.play(pick(this.choices(), random));
  }

  /** One seat's moves, or else the deadline. Seats that may move at once take turns, so that neither is shut out. */
  private choices(): Step[] {
    const { room, game } = this;
    const last = this.steps.findLast((step) => 'seat' in step);
    return byRules(() => {
      for (const seat of last?.seat === 0 ? [1, 0] : [0, 1]) {
        const moves = room.seatsToMove.includes(seat) ? room.legalMoves(seat) : [];
        if (moves.length > 0) return moves.map((command) => ({ seat, command }));
      }
      if (game.deadline(room.state) !== null) return [{ deadline: true }];
      throw new Error('The game is not over, but no seat that is to move has a legal move.');
    });
  }

  private turnOf(seat: number, steps: Step[]): Turn<Step> {
    const { state, seals } = this.room;
    const { $table: _table, ...shown } = state;
    const sealed = byRules(() => sealedFor(this.game.seating.rules, state, seat, seals));
    const moves = steps.flatMap((step) => ('command' in step ? step.command : []));
    const thinker = new URL(
      `seats-thinker.js?${new URLSearchParams({ file: this.source.file })}`,
      import.meta.url,
    );
    return {
      side: itemAt(SIDES, seat),
      question: {
        text: (ms) => `${JSON.stringify({ state: shown, seat, moves, ms, sealed })}\n`,
        moveIn: (answer) => (/^\s*\d+\s*$/.test(answer) && steps[Number(answer)]) || null,
        adviceOn: () =>
          `An answer is an index into moves, here from 0 to ${moves.length - 1}. Debugging belongs on standard error.`,
        size: 'one line',
      },
      search: async (level, seed, think) => ({
        seat,
        command: (await think(thinker.href, { state, seals, seat, level, seed }).catch(
          blameRules,
        )) as Message,
      }),
    };
  }
}

/** The arena's game for a file with `seats` and `legalMoves`. */
export async function seatsArena(file: string, request: object = {}): Promise<ArenaGame<Start, Step>> {
  const game = (await loadGame(file)) as SeatedGame;
  const unfit = (why: string): UserError =>
    new UserError(printable(`Can't play ${file} in the arena: ${why}`));
  if (!game.seating?.rules.legalMoves)
    throw unfit('that takes a game from defineGame, with seats and legalMoves.');
  if (game.seating.min > 2 || game.seating.max < 2) throw unfit('it is not a game that two can play.');
  const trial = game.setUp(request, playerIn(0), seededRandom(0), new Map());
  if (!trial.ok) throw unfit(`its options, which --request gives, are refused: ${trial.error.message}`);
  const source = { file: resolve(file), request };

  /** An opening that would end the game gives way to a shorter one. */
  function drawOpening(moves: number, random: Random): Opening<Start, Step> {
    const seed = random() * 2 ** 32;
    const position = new SeatedPosition(game, source, { seed, moves: [] });
    const { room, steps } = position;
    while (steps.length < 2 * moves && !room.state.$table.result) position.playAtRandom(random);
    if (moves > 0 && room.state.$table.result) return drawOpening(moves - 1, random);
    const start = { seed, moves: steps };
    const key = JSON.stringify([{ ...room.state, $table: null }, room.seals]);
    return { start, key, begin: () => new SeatedPosition(game, source, start) };
  }

  return {
    levels: LEVELS.filter((level) => game.levels?.includes(level)),
    source,
    drawOpening,
    served: async () => repeatable(game, request),
    requestFor: ({ seed }) => ({ seed }),
    commandsFor: (start, moves) =>
      [...start.moves, ...moves].map((step, count) => ({
        side: itemAt(SIDES, seatOf(step)),
        command: commandFor(step, count),
      })),
    recordSchema: z.object({ start: startSchema, moves: z.array(stepSchema) }),
  };
}
