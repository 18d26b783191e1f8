import { expect, onTestFinished, test, vi } from 'vitest';
import { nextLike } from '../../../games/season/room/state.js';
import { pointsFor, tableOf } from '../../../games/season/table.js';

const event = (at: number, order: number[]) => ({
  room: `ROOM${at}`,
  at,
  status: 'finished',
  counted: true,
  places: order.map((member, place) => ({ member, rank: place + 1, points: pointsFor(place + 1) })),
});
const risesAfter = (...events) =>
  tableOf({ members: [1, 2, 3].map((member) => ({ member })), best: null, events }).map(
    ({ member, rise }) => [member, rise],
  );

test('nobody rises or falls with the first event', () => {
  expect(risesAfter(event(1, [3, 2, 1]))).toEqual([
    [3, 0],
    [2, 0],
    [1, 0],
  ]);
});

test('a rise is from before the event that finished last, whenever that was made', () => {
  expect(risesAfter(event(2, [1, 3]), event(1, [3, 2, 1]))).toEqual([
    [3, 0],
    [1, 1],
    [2, -1],
  ]);
});

test('nobody falls who has yet to play', () => {
  expect(risesAfter(event(1, [1]), event(2, [2])).at(-1)).toEqual([3, 0]);
});

test.each([
  ['Week 9', 'Week 10'],
  ['Cup #1', 'Cup #2'],
  ['Autumn 2026', 'Autumn 2026'],
  ['Class 7B', 'Class 7B'],
  [undefined, undefined],
])('after %s comes %s', (title, next) => {
  expect(nextLike({ game: 'tournament', title }, 0)).toEqual({ game: 'tournament', title: next });
});

test('the next start keeps its weekday and hour over the holidays and a change of the clocks', () => {
  vi.stubEnv('TZ', 'Europe/Berlin');
  onTestFinished(() => void vi.unstubAllEnvs());
  const { startsAt } = nextLike(
    { game: 'tournament', startsAt: Date.parse('2026-10-13T15:30+02:00') },
    Date.parse('2026-10-29'),
  );
  expect(startsAt).toBe(Date.parse('2026-11-03T15:30+01:00'));
});
