import { expect, test } from 'vitest';
import { GUEST, HOST, OTHER, openLabyrinth, openMatch } from '../../support/table.js';

const TAKEBACK = { offer: 'takeback' };
const REMATCH = { offer: 'rematch' };

test.each([
  [HOST, GUEST, 2],
  [GUEST, HOST, 1],
])("a takeback asked for by %s goes back to before that side's last move", (asker, other, standing) => {
  const table = openMatch();
  const boards = [1, 7, 2].map((lane) => {
    const { board } = table.play;
    table.push(lane);
    return board;
  });
  table.must(asker, 'offer', TAKEBACK);
  expect(table.play.moves).toHaveLength(3);
  table.must(other, 'accept', TAKEBACK);
  expect(table.play).toMatchObject({
    board: boards[standing],
    moves: { length: standing },
    epoch: 1,
    offer: null,
  });
});

test('there is no takeback before a first move, or after the next', () => {
  const table = openMatch();
  table.push(1);
  expect(table.send(GUEST, 'offer', TAKEBACK)).toBe('stale');
  table.must(HOST, 'offer', TAKEBACK);
  table.push(1);
  expect(table.send(GUEST, 'accept', TAKEBACK)).toBe('stale');
});

test('the computer grants a takeback, and a click from before it is stale', () => {
  const table = openLabyrinth({ opponent: 'random' });
  table.push(1);
  table.fireDeadline();
  table.must(HOST, 'offer', TAKEBACK);
  const click = (epoch: number) => table.send(HOST, 'push', { ply: 0, lane: 1, tile: '+', epoch });
  expect([click(0), click(1)]).toEqual(['stale', 'ok']);
});

test('a rematch swaps the sides, and the score follows the people', () => {
  const table = openMatch();
  table.push(1);
  expect(table.send(HOST, 'offer', REMATCH)).toBe('stale');
  table.must(GUEST, 'surrender');
  table.must(GUEST, 'offer', REMATCH);
  expect(table.send(OTHER, 'accept', REMATCH)).toBe('forbidden');
  table.must(HOST, 'accept', REMATCH);
  expect(table.play).toMatchObject({
    gameNumber: 2,
    board: table.play.start,
    moves: [],
    result: null,
    seats: { red: { person: GUEST }, blue: { person: HOST } },
    score: { red: 0, blue: 1 },
  });
  expect(table.send(GUEST, 'surrender', { epoch: 0 })).toBe('stale');

  table.must(GUEST, 'seat_computer', { side: 'red', keep: false });
  expect(table.play.score).toEqual({ red: 0, blue: 1 });
  table.must(OTHER, 'sit', { side: 'red' });
  expect(table.play.score).toEqual({ red: 0, blue: 0 });
});
