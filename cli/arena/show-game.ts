import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import open from 'open';
import { connect, type LiveRoom, newSecret, RefusedError } from '../../client/index.js';
import { UserError } from '../../server/base/errors.js';
import { type RunningServer, serve } from '../../server/serve.js';
import { check } from '../../shared/protocol/refusals.js';
import type { Game } from '../../shared/room/define-game.js';
import { excerpt, printable } from '../../shared/text/printable.js';
import { counted } from '../../shared/words/format.js';
import { interruptibly } from '../long-task.js';
import { writeLines } from '../output.js';
import { FAULT_PHRASES, faultLines } from '../programs/fault.js';
import { type ArenaGame, opponentOf, type Sent, SIDES, type Side } from './arena-game.js';
import { faultOf, type GameRecord } from './contest.js';
import { keptFolders } from './results-folder.js';
import { readResults, unusableResults } from './saved-results.js';

/** A server for this machine alone, which keeps nothing. */
export function serveLocally(games: Game[]): Promise<RunningServer> {
  const data = mkdtempSync(join(tmpdir(), 'duelhall-arena-'));
  process.once('exit', () => rmSync(data, { recursive: true, force: true }));
  return serve({
    host: '127.0.0.1',
    port: 0,
    data,
    games,
    limits: { maxCommandsPerSecond: Number.POSITIVE_INFINITY },
  });
}

/** Only for somebody at a terminal. With no browser to open, the printed link is enough. */
export async function openInBrowser(link: string): Promise<void> {
  if (process.stdout.isTTY) await open(link).catch(() => {});
}

/** The surrender with which a program that lost by a fault ends its game in a room, if there is one. */
export function surrenderIn({ winner, fault }: Pick<GameRecord, 'winner' | 'fault'>): Sent[] {
  const command = { type: 'surrender', fault: fault?.reason };
  return fault && winner ? [{ side: opponentOf(winner), command }] : [];
}

export async function sendAll(rooms: Record<Side, LiveRoom>, commands: Sent[]): Promise<void> {
  for (const { side, command } of commands) await rooms[side].send(command as never);
}

type OpenGame = (source: ArenaGame['source']) => Promise<ArenaGame>;

async function loadRecord(number: number, from: string, open: OpenGame): Promise<[GameRecord, ArenaGame]> {
  const { games, game: source } = readResults(from);
  const game = games.find((each) => each.number === number);
  if (!game)
    throw new UserError(
      `There is no game ${number} among the ${counted(games.length, 'game')} in ${printable(from)}.`,
    );
  const rules = await open(source);
  const played = check(rules.recordSchema, game);
  if (!played.ok) throw unusableResults(from, played.error.message);
  return [{ ...game, ...played.value }, rules];
}

/** Gives the room's code. */
async function playIntoRoom(url: string, name: string, rules: ArenaGame, game: GameRecord): Promise<string> {
  const { red, blue, start, moves } = game;
  const halls = {
    red: connect(url, { token: newSecret(), name: red }),
    blue: connect(url, { token: newSecret(), name: blue }),
  };
  try {
    const code = await halls.red.create({
      game: name,
      opponent: 'human',
      ...rules.requestFor(start),
    } as never);
    const rooms = {
      red: await halls.red.join(code),
      blue: await halls.blue.join(code),
    };
    await sendAll(rooms, [
      { side: 'blue', command: { type: 'sit' } },
      ...rules.commandsFor(start, moves),
      ...surrenderIn(game),
    ]);
    return code;
  } catch (error) {
    if (!(error instanceof RefusedError)) throw error;
    throw new UserError(`That game can't be played again: ${printable(error.message)}`);
  } finally {
    for (const hall of Object.values(halls)) hall.close();
  }
}

function storyOf(game: GameRecord): string[] {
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
export async function showGame(open: OpenGame, number: number, from = keptFolders().at(-1)): Promise<void> {
  if (from === undefined)
    throw new UserError('No contest is kept here. Run "duelhall arena", or name its results.');
  const [game, rules] = await loadRecord(number, from, open);
  const served = await rules.served();
  await interruptibly(async (stop) => {
    const stopped = once(stop, 'abort');
    const server = await serveLocally([served]);
    try {
      const link = `${server.url}/r/${await playIntoRoom(server.url, served.name, rules, game)}`;
      await writeLines([...storyOf(game), `The replay is at ${link} until you press Ctrl-C.`]);
      await openInBrowser(link);
      await stopped;
    } finally {
      await server.close();
    }
  });
}
