import { nameOf } from 'duelhall/game';
import { printable, succeeds } from 'duelhall/kit';
import type { BotOptions, TerminalGame, Visit } from 'duelhall/terminal';
import { printLines, UserError } from 'duelhall/terminal';
import { entrantOf, liveGameOf } from '../room/state.js';
import { watchTournament } from './watch.js';

/** Enters, and plays every game. A program's fault loses that game alone. */
export async function playTournament(
  visit: Visit<'tournament'>,
  options: BotOptions,
  games: TerminalGame[],
): Promise<void> {
  const { room } = visit;
  const { game } = room.state.play.each;
  const bot = await games.find(({ name }) => name === game)?.matchBot?.();
  if (!bot) throw new UserError(`Room ${room.code} has no seats for a bot: it plays ${printable(game)}.`);
  const { checkProgram, playSeat } = bot;
  if (options.exec) await checkProgram(options.exec, options.moveMs);
  await room.send({ type: 'enter', name: options.name ?? '', bot: true });
  printLines([`Entered the tournament ${room.code} as ${printable(nameOf(room.names, room.you ?? ''))}.`]);
  const played = new Set<string>();
  const status = (): string | undefined => entrantOf(room.state.play, room.you)?.status;
  const nextBoard = (): string | null => {
    const code = liveGameOf(room.state.play, room.you)?.room;
    return code && !played.has(code) ? code : null;
  };
  async function playGames(): Promise<void> {
    while (!room.state.play.ending) {
      const code = nextBoard();
      if (status() === 'removed') throw new UserError('The host has removed this bot from the tournament.');
      // It missed a game while it was cut off.
      if (status() === 'absent') await succeeds(room.send({ type: 'come_back' }));
      else if (!code)
        await room.until(
          ({ play }) =>
            Boolean(play.ending || nextBoard()) || status() === 'absent' || status() === 'removed',
        );
      else {
        played.add(code);
        const board = await visit.alsoJoin(code);
        await playSeat(board, options).catch((error) => {
          if (!(error instanceof UserError)) throw error;
          visit.report(error.message);
        });
        board.leave();
      }
    }
  }
  await Promise.all([playGames(), watchTournament(visit)]);
}
