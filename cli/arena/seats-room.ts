import { z } from 'zod';
import type { Answer } from '../../shared/protocol/answers.js';
import { refuseFor } from '../../shared/protocol/refusals.js';
import { seededRandom } from '../../shared/random.js';
import type { Game, Seating } from '../../shared/room/define-game.js';
import { accept, type Context, type Decision } from '../../shared/room/referee.js';
import { written } from '../../shared/seats/events.js';
import type { SeatedSetup } from '../../shared/seats/fold.js';
import type { Message } from '../../shared/seats/rules.js';
import type { SeatedEvent, SeatedState } from '../../shared/seats/state.js';
import { statusOf } from '../../shared/table/state.js';

export type SeatedGame = Game & { seating: Seating };

/** A game is drawn after so many moves and deadlines, its opening included. */
const MOST_STEPS = 2000;

const COMMANDS = {
  sit: {},
  surrender: { fault: z.string() },
  /** A move, or with no `move` the game's deadline. `count` is how many steps came before it. */
  step: { count: z.int(), move: z.looseObject({ type: z.string() }).optional() },
};
const commandSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('sit') }),
  z.object({ type: z.literal('surrender'), ...COMMANDS.surrender }),
  z.object({ type: z.literal('step'), ...COMMANDS.step }),
]);
type Command = z.infer<typeof commandSchema>;
type State = SeatedState & { $table: { seed: number } };

/**
 * The game for two, with all its chance drawn from the request's `seed`, and with deadlines that come only when they
 * are sent. The same steps then give the same game in the contest, on the wall and in a replay.
 */
export function repeatable(game: SeatedGame, request: object): SeatedGame {
  const seeded = ({ $table, since }: State, context: Context, count: number): Context => ({
    ...context,
    now: since,
    random: seededRandom($table.seed + count * 2 ** 32),
  });

  function forTwo(answer: Answer<{ setup: unknown }>, seed: number): Answer<{ setup: unknown }> {
    if (!answer.ok) return answer;
    const { table, ...setup } = answer.setup as Required<SeatedSetup>;
    const seats = { 0: table.seats[0], 1: table.seats[1] };
    return { ok: true, setup: { ...setup, table: { ...table, seats }, seed } };
  }

  function decide(state: State, command: Command, sender: string, context: Context): Decision<unknown> {
    if (command.type === 'sit') return game.decide(state, command, sender, seeded(state, context, 0));
    const seat = state.seats.indexOf(sender);
    if (seat === -1) return refuseFor('forbidden', 'player_only');
    if (statusOf(state.$table) !== 'playing') return refuseFor('stale', 'game_over');
    // Written here, because a game may have no surrender, or one of its own.
    if (command.type === 'surrender')
      return accept(
        written({ type: 'ended', winner: String(1 - seat), reason: 'surrender', fault: command.fault }),
      );

    const steady = seeded(state, context, command.count + 1);
    const decision = command.move
      ? game.decide(state, game.commandSchema.parse(command.move), sender, steady)
      : accept(
          ...game.onDeadline(state, { ...steady, now: Math.max(steady.now, game.deadline(state) ?? 0) }),
        );
    if (!decision.ok || command.count + 1 < MOST_STEPS) return decision;
    const isOver = (decision.events.at(-1) as SeatedEvent | undefined)?.$table?.outcome;
    return isOver
      ? decision
      : accept(...(decision.events as Message[]), written({ type: 'ended', winner: null, reason: 'length' }));
  }

  return {
    ...game,
    seating: { ...game.seating, min: 2, max: 2 },
    commands: COMMANDS,
    commandSchema,
    setUp: ({ seed }: { seed: number }, ...rest) => forTwo(game.setUp(request, ...rest), seed),
    setUpMatch: ({ seed = 0, ...match }: { seed?: number }, ...rest) =>
      forTwo((game as Required<Game>).setUpMatch({ ...match, ...request }, ...rest), seed),
    begin(setup: { seed: number }, at): State {
      const state = game.begin(setup, at) as SeatedState;
      return { ...state, $table: { ...state.$table, seed: setup.seed } };
    },
    onCreate: (state: State, context) => game.onCreate?.(state, seeded(state, context, 0)) ?? [],
    decide,
    deadline: () => null,
    thinking: undefined,
  };
}
