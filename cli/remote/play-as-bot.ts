import type { LiveRoom } from '../../client/index.js';
import { playAsBot } from '../../client/labyrinth-player.js';
import { succeeds } from '../../client/refused-error.js';
import { UserError } from '../../server/errors.js';
import { DEFAULT_BOARD } from '../../shared/games/labyrinth/bundled-boards.js';
import { chooseMove } from '../../shared/games/labyrinth/computer/choose-move.js';
import { openingLine } from '../../shared/games/labyrinth/room/fold.js';
import { describeEnding, fateOfOffer } from '../../shared/games/labyrinth/room/wording.js';
import { entrantOf, liveGameOf } from '../../shared/games/tournament/room/state.js';
import { nameOf } from '../../shared/room/people.js';
import type { Level } from '../../shared/table/state.js';
import { printable } from '../../shared/text/printable.js';
import { sideName } from '../board-drawing.js';
import { interruptibly } from '../interruption.js';
import { printLines } from '../output.js';
import { FAULT_PHRASES, faultLines } from '../programs/fault.js';
import { Program } from '../programs/program.js';
import { markedAsBot, playAsProgram } from './play-as-program.js';
import { describeEvent, describeFate } from './room-text.js';
import { takeSeat } from './take-seat.js';
import { follow, type Identity, type Visit, visitRoom } from './visit.js';
import { watchTournament } from './watch-tournament.js';

export interface BotOptions extends Identity {
  level: Level;
  exec?: string;
  moveMs: number;
}

/** As long as it may overrun a move in a game. */
const TRIAL_PATIENCE_MS = 10_000;

export function runBot(url: string, options: BotOptions): Promise<void> {
  const { level, exec, token } = options;
  if (exec?.trim() === '') throw new UserError('--exec needs a command, such as "python3 bot.py".');
  const name = exec ? markedAsBot(options.name) : (options.name ?? `Bot (${level})`);
  return visitRoom(url, { token, name }, (visit) => {
    const { state } = visit.room;
    if ((state.game === 'tournament' ? state.play.each.game : state.game) !== 'labyrinth')
      throw new UserError(`Room ${visit.link.code} has no seats: a bot plays only the Labyrinth.`);
    return interruptibly((stop) => {
      stop.addEventListener('abort', visit.leave);
      return state.game === 'tournament'
        ? playTournament(visit as Visit<'tournament'>, { ...options, name })
        : play(visit as Visit<'labyrinth'>, { ...options, name });
    });
  });
}

/** One that can't move would still get points from others like it, and from byes. */
async function checkProgram(command: string, moveMs: number): Promise<void> {
  const program = new Program(command, TRIAL_PATIENCE_MS);
  await program.move(openingLine(DEFAULT_BOARD.board), moveMs);
  const fault = await program.stop();
  if (fault)
    throw new UserError(
      ["The program didn't make a trial move, so it has not entered.", ...faultLines(fault)].join('\n'),
    );
}

/** Enters, and plays every game. A program's fault loses that game alone. */
async function playTournament(
  visit: Visit<'tournament'>,
  options: BotOptions & { name: string },
): Promise<void> {
  const { room } = visit;
  if (options.exec) await checkProgram(options.exec, options.moveMs);
  await room.send({ type: 'enter', name: options.name, bot: true });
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
        const board = await visit.alsoJoin(code, 'labyrinth');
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

/** Plays one's seat to the end of the present game. A program that fails has surrendered when this throws. */
async function playSeat(room: LiveRoom<'labyrinth'>, { level, exec, moveMs }: BotOptions): Promise<void> {
  if (!exec) {
    await playAsBot(room, ({ board, moves, seen }, side) =>
      chooseMove({ board, side, history: { ply: moves.length, seen } }, level, Math.random),
    );
    return;
  }
  const fault = await playAsProgram(room, exec, moveMs);
  if (fault)
    throw new UserError(
      [`The program lost ${FAULT_PHRASES[fault.reason]}.`, ...faultLines(fault)].join('\n'),
    );
}

async function play(visit: Visit<'labyrinth'>, options: BotOptions): Promise<void> {
  const side = await takeSeat(visit, options, 'bot');
  const { room } = visit;
  const { gameNumber, result } = room.state.play;
  if (result) throw new UserError(`There is no free seat in room ${room.code}: the game is over.`);
  if (!side) throw new UserError(`There is no free seat in room ${room.code}.`);

  const how = options.exec ? `as ${options.name}` : `at level ${options.level}`;
  printLines([`Playing ${sideName(side)} in room ${room.code}, ${how}.`]);
  let { offer } = room.state.play;
  await Promise.all([
    follow(room, (event) => {
      const { play } = room.state;
      const news = play.result
        ? describeEnding(play.result)
        : event && describeEvent(event, room.names, null);
      if (news) printLines([news]);
      const fate = event && fateOfOffer(offer, event, play.offer);
      if (fate && offer) printLines([describeFate(fate, offer)]);
      offer = play.offer;
      return play.result !== null || play.gameNumber !== gameNumber;
    }),
    playSeat(room, options),
  ]);
}
