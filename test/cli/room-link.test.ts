import { expect, test } from 'vitest';
import { readRoomLink } from '../../cli/remote/visit.js';

test.each([
  ['127.0.0.1:4110/VY4QQK', 'http://127.0.0.1:4110'],
  ['https://hall.example/games/vy4qqk/', 'https://hall.example/games'],
  ['hall.example/r/VY4QQK', 'http://hall.example'],
])('%s is a room at %s', (typed, service) => {
  expect(readRoomLink(typed)).toEqual({ service, code: 'VY4QQK', pass: null });
});

test("another page's address is no room's link", () => {
  expect(() => readRoomLink('hall.example/puzzles')).toThrow("is not a room's link");
});
