import { once } from 'node:events';
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { connect, newSecret, RefusedError } from '../../client/index.js';
import { messageOf, UserError } from '../../server/errors.js';
import { opponentOf, SIDES, TILES } from '../../shared/games/labyrinth/board.js';
import { labyrinth } from '../../shared/games/labyrinth/room/referee.js';
import { sideToMove } from '../../shared/games/labyrinth/rules.js';
import { check } from '../../shared/protocol/refusals.js';
import { excerpt, printable } from '../../shared/text/printable.js';
import { counted } from '../../shared/words/format.js';
import { interruptibly } from '../interruption.js';
import { writeLines } from '../output.js';
import { FAULT_PHRASES, FAULT_REASONS, faultLines } from '../programs/fault.js';
import { faultOf } from './contest.js';
import { openInBrowser, serveLocally } from './local-hall.js';
import { keptFolders, RESULTS_FILE } from './results-folder.js';

const faultSchema = z.object({
  reason: z.enum(FAULT_REASONS),
  detail: z.string(),
  line: z.string().nullable(),
  log: z.string(),
});
const gameSchema = z.object({
  number: z.int(),
  red: z.string(),
  blue: z.string(),
  start: z.string(),
  moves: z.array(z.object({ lane: z.int(), tile: z.enum(TILES) })),
  winner: z.enum(SIDES).nullable(),
  fault: faultSchema.optional(),
  blueFault: faultSchema.optional(),
});
type Game = z.infer<typeof gameSchema>;

function loadGame(number: number, from: string): Game {
  const unusable = (why: string): UserError =>
    new UserError(printable(`Can't use ${from} as an arena's results: ${why}`));
  let json: unknown;
  try {
    json = JSON.parse(readFileSync(statSync(from).isDirectory() ? join(from, RESULTS_FILE) : from, 'utf8'));
  } catch (error) {
    throw unusable(messageOf(error));
  }
  const results = check(z.object({ games: z.array(gameSchema) }), json);
  if (!results.ok) throw unusable(results.error.message);
  const { games } = results.value;
  const game = games.find((each) => each.number === number);
  if (game) return game;
  throw new UserError(
    `There is no game ${number} among the ${counted(games.length, 'game')} in ${printable(from)}.`,
  );
}

/** Gives the room's code. A program that lost by a fault surrenders, and names it. */
async function playIntoRoom(url: string, { red, blue, start, moves, winner, fault }: Game): Promise<string> {
  const halls = {
    red: connect(url, { token: newSecret(), name: red }),
    blue: connect(url, { token: newSecret(), name: blue }),
  };
  try {
    const code = await halls.red.create({ game: 'labyrinth', board: start, opponent: 'human' });
    const rooms = {
      red: await halls.red.join(code, 'labyrinth'),
      blue: await halls.blue.join(code, 'labyrinth'),
    };
    await rooms.blue.send({ type: 'sit', side: 'blue' });
    for (const [ply, move] of moves.entries())
      await rooms[sideToMove(ply)].send({ type: 'push', ply, ...move });
    if (fault && winner) await rooms[opponentOf(winner)].send({ type: 'surrender', fault: fault.reason });
    return code;
  } catch (error) {
    if (!(error instanceof RefusedError)) throw error;
    throw new UserError(`That game can't be played again: ${printable(error.message)}`);
  } finally {
    for (const hall of Object.values(halls)) hall.close();
  }
}

function storyOf(game: Game): string[] {
  return [
    `Game ${game.number}: ${excerpt(game.red)} is Red, and ${excerpt(game.blue)} is Blue.`,
    ...SIDES.flatMap((side) => {
      const fault = faultOf(game, side);
      return fault
        ? [`${excerpt(game[side])} lost ${FAULT_PHRASES[fault.reason]}.`, ...faultLines(fault)]
        : [];
    }),
  ];
}

/** Serves one game of a contest to this machine alone, until Ctrl-C. Nothing is kept. */
export async function showGame(number: number, from = keptFolders().at(-1)): Promise<void> {
  if (from === undefined)
    throw new UserError('No contest is kept here. Run "duelhall arena", or name its results.');
  const game = loadGame(number, from);
  await interruptibly(async (stop) => {
    const stopped = once(stop, 'abort');
    const server = await serveLocally([labyrinth]);
    try {
      const link = `${server.url}/r/${await playIntoRoom(server.url, game)}`;
      await writeLines([...storyOf(game), `The replay is at ${link} until you press Ctrl-C.`]);
      await openInBrowser(link);
      await stopped;
    } finally {
      await server.close();
    }
  });
}
