// A Labyrinth bot that wins if it can, and otherwise pushes into any lane: node bot.js ROOM_LINK
import { connect, newSecret } from 'duelhall/client';
import * as rules from 'duelhall/protocol';

function chooseMove(board, side) {
  const moves = rules.lanesOf(board).map((lane) => ({ lane, tile: rules.STRAIGHT_TILE[side] }));
  const wins = (move) => rules.winningPath(rules.push(board, side, move).board, side)?.side === side;
  return moves.find(wins) ?? moves[Math.floor(Math.random() * moves.length)];
}

const link = rules.parseRoomLink(process.argv[2] ?? '');
if (!link) throw new Error("Give a room's link, such as http://localhost:3000/r/K7QM3X");
const hall = connect(link.service, { token: newSecret(), name: 'Example bot' });
const room = await hall.join(link.code, 'labyrinth');
const side = rules.SIDES.find((each) => room.state.play.seats[each].kind !== 'person');
if (!side) throw new Error('Both seats are taken');
await room.send({ type: 'sit', side });

// The library reconnects and resends by itself, so a server restart needs no code here.
for (;;) {
  const { play } = await room.until(({ play }) => play.result || rules.isTurnOf(play, room.you));
  if (play.result) break;
  await room.send(rules.pushCommand(play, chooseMove(play.board, side))).catch((error) => {
    // The game moved on while the push was on its way.
    if (error.code !== 'stale') throw error;
  });
}
console.log(`Winner: ${room.state.play.result.winner ?? 'nobody'}`);
hall.close();
