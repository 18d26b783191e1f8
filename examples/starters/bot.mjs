// A Labyrinth bot. Print debugging with console.error: standard output is for moves.
import { createInterface } from 'node:readline';

// Gives a lane's index and a tile. To win, fill a lane with `straight` and '+'. One with an 'X' never fills.
function choose(lanes, straight, plies) {
  return [plies % 7, '-|+'[plies % 3]];
}

const lines = [];
for await (const line of createInterface({ input: process.stdin })) {
  if (lines.push(line) < 8) continue;
  const [header, ...rows] = lines.splice(0);
  const [side, plies] = header.split(' ');
  // Our own lanes, each from the end where we push in.
  const lanes = side === 'red' ? rows.map((_, x) => rows.map((_, y) => rows[6 - y][x]).join('')) : rows;
  const [index, tile] = choose(lanes, side === 'red' ? '|' : '-', Number(plies));
  console.log(`${index + 1} ${tile}`);
}
