import { expect, test } from 'vitest';
import { lineAfter } from '../../../games/labyrinth/room/fold.js';
import { MAX_PLIES } from '../../../games/labyrinth/rules.js';
import { TILES, winningPath } from '../../../games/protocol.js';
import { range } from '../../../shared/lists.js';
import { pick, seededRandom } from '../../../shared/random.js';
import { GUEST, HOST, openLabyrinth, openMatch } from '../../support/table.js';

/** Lane 1 is blocked for both sides. */
const CORNERS = `X, , , , , , \n${' , , , , , , \n'.repeat(5)}X, , , , , , \n`;
const DRAW = { offer: 'draw' };

test('a draw needs the other side to accept, and gives each half a point', () => {
  const table = openMatch();
  expect(table.send(GUEST, 'accept', DRAW)).toBe('stale');
  table.must(HOST, 'offer', DRAW);
  expect([table.send(HOST, 'accept', DRAW), table.send(HOST, 'offer', DRAW)]).toEqual(['stale', 'stale']);
  table.push(1);
  table.must(GUEST, 'accept', DRAW);
  expect(table.play).toMatchObject({
    result: { winner: null, reason: 'agreement' },
    score: { red: 0.5, blue: 0.5 },
  });
  expect(table.send(HOST, 'surrender')).toBe('stale');
});

test("an offer lapses with the opponent's move, and a declined one waits for the next", () => {
  const table = openMatch();
  table.must(GUEST, 'offer', DRAW);
  table.push(1);
  expect(table.send(HOST, 'accept', DRAW)).toBe('stale');
  table.must(GUEST, 'offer', DRAW);
  table.must(HOST, 'decline', DRAW);
  expect(table.send(GUEST, 'offer', DRAW)).toBe('forbidden');
  table.push(1);
  table.must(GUEST, 'offer', DRAW);
});

test('the computer takes no draw', () => {
  expect(openLabyrinth({ opponent: 'random' }).send(HOST, 'offer', DRAW)).toBe('forbidden');
});

test('the third time a position stands is a draw, not counting plies taken back', () => {
  const table = openMatch({ board: CORNERS });
  for (const _ of range(3)) table.push(1);
  for (const player of [GUEST, HOST]) table.must(player, 'offer', { offer: 'takeback' });
  for (const _ of range(2)) table.push(1);
  expect(table.play.result).toBeNull();
  table.push(1);
  expect(table.play.result).toEqual({ winner: null, reason: 'repetition' });
  expect(table.play.moves).toHaveLength(4);
});

test('a game that reaches 400 plies is a draw', () => {
  const table = openMatch({ board: CORNERS });
  const random = seededRandom(1);
  const moves = range(7, 1).flatMap((lane) => TILES.map((tile) => ({ lane, tile })));
  const keepsItGoing = (move) => {
    const { board, seen } = lineAfter(table.play, move);
    return !winningPath(board, 'red') && new Set(seen).size === seen.length;
  };
  while (!table.play.result) {
    const { lane, tile } = pick(moves.filter(keepsItGoing), random);
    table.push(lane, tile);
  }
  expect(table.play.result).toEqual({ winner: null, reason: 'length' });
  expect(table.play.moves).toHaveLength(MAX_PLIES);
});
