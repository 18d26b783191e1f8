// A Labyrinth bot that wins if it can, and otherwise pushes into any lane: node bot.js ROOM_LINK
import { connect, newSecret, playAsBot, sitAnywhere } from 'duelhall/client';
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
if (!(await sitAnywhere(room))) throw new Error('Both seats are taken');

// The library reconnects and resends by itself, so a server restart needs no code here.
const { result } = await playAsBot(room, ({ board }, side) => chooseMove(board, side));
console.log(`Winner: ${result?.winner ?? 'nobody'}`);
hall.close();
