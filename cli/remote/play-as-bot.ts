import { playAsBot } from '../../client/labyrinth-player.js';
import { UserError } from '../../server/errors.js';
import { chooseMove } from '../../shared/games/labyrinth/computer/choose-move.js';
import type { Level } from '../../shared/games/labyrinth/computer/levels.js';
import { describeEnding, fateOfOffer } from '../../shared/games/labyrinth/room/wording.js';
import { sideName } from '../board-drawing.js';
import { printLines } from '../output.js';
import { describeEvent, describeFate } from './room-text.js';
import { takeSeat } from './take-seat.js';
import { follow, type Identity, type Visit, visitRoom } from './visit.js';

export interface BotOptions extends Identity {
  level: Level;
}

export function runBot(url: string, { level, token, name = `Bot (${level})` }: BotOptions): Promise<void> {
  return visitRoom(url, { token, name }, (visit) => {
    if (visit.room.state.game !== 'labyrinth')
      throw new UserError(`Room ${visit.link.code} has no seats: a bot plays only the Labyrinth.`);
    return play(visit as Visit<'labyrinth'>, { level, token, name });
  });
}

async function play(visit: Visit<'labyrinth'>, options: BotOptions): Promise<void> {
  const side = await takeSeat(visit, options, 'bot');
  const { room } = visit;
  const { gameNumber, result } = room.state.play;
  if (result) throw new UserError(`There is no free seat in room ${room.code}: the game is over.`);
  if (!side) throw new UserError(`There is no free seat in room ${room.code}.`);

  printLines([`Playing ${sideName(side)} in room ${room.code}, at level ${options.level}.`]);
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
    playAsBot(room, ({ board, moves, seen }, mover) =>
      chooseMove({ board, side: mover, history: { ply: moves.length, seen } }, options.level, Math.random),
    ),
  ]);
}
