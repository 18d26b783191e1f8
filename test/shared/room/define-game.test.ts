import { expect, test } from 'vitest';
import { accept, defineGame, outcomeFor, refuse, z } from '../../../shared/room/index.js';
import { GUEST, HOST } from '../../support/table.js';

const COUNTER = {
  name: 'counter',
  commands: { add: { amount: z.int() } },
  events: { added: { amount: z.int() } },
  begin: ({ host }) => ({ totals: { [host]: 0 }, last: host }),
  apply: (state) => state,
  decide: (_state, { amount }) => accept({ type: 'added', amount }),
};

test.each([
  [{ name: 'Tic Tac' }, 'its name must be'],
  [{ commands: { rename: {} } }, "rename is reserved, and can't be one of its commands"],
  [{ events: { delayed: {} } }, "delayed is reserved, and can't be one of its events"],
  [{ seats: 2, commands: { sit: {} } }, 'sit is reserved'],
  [{ commands: { add: { id: z.int() } } }, "commands.add can't have the reserved field id"],
  [{ events: { added: { at: z.int() } } }, "events.added can't have the reserved field at"],
  [{ commands: { add: { amount: Number } } }, 'commands.add.amount must be a schema'],
  [{ outcom: () => null }, 'outcom is no part of a definition'],
  [{ apply: undefined }, 'it needs apply'],
  [{ view: 'view.js' }, "view must be like new URL('file', import.meta.url)"],
  [{ deadline: () => 1 }, 'a deadline needs onDeadline'],
  [{ decide: async () => null }, "decide can't be async"],
  [{ commands: { add: z.object({}) } }, 'without z.object()'],
  [{ seats: 1.5 }, 'seats must be a number from 1'],
])('a definition with %j is refused, with the cause', (change, cause) =>
  expect(() => defineGame({ ...COUNTER, ...change })).toThrow(cause),
);

test('by default a person is replaced wherever they stand, and a state is frozen', () => {
  const game = defineGame(COUNTER);
  const state = game.begin({ host: HOST }, 0);
  expect(game.replacePerson(state, HOST, GUEST)).toEqual({ totals: { [GUEST]: 0 }, last: GUEST });
  expect(() => state.totals[HOST]++).toThrow('read only');
});

test.each([
  ['decide', { type: 'added' }],
  ['decide', refuse('It is full.')],
  ['apply', undefined],
  ['deadline', new Date()],
  ['onDeadline', accept({ type: 'added' })],
])('a %s that gives %j is named, with its game', (part, value) => {
  const game = defineGame({ ...COUNTER, onDeadline: () => [], [part]: () => value });
  expect(() => game[part]({}, {})).toThrow(`In the game counter, ${part} must give`);
});

test('a winner is an index', () => expect(() => outcomeFor([HOST, GUEST], HOST, 'won')).toThrow('an index'));

test('with seats, a deadline runs from the last seat taken to the end, and an outage moves it', () => {
  const game = defineGame({
    ...COUNTER,
    seats: 2,
    begin: () => ({ isOver: false }),
    apply: () => ({ isOver: true }),
    deadline: ({ since }) => since + 100,
    onDeadline: () => [],
    outcome: ({ isOver, seats }) => (isOver ? outcomeFor(seats, 0, 'won') : null),
  });
  const waiting = game.begin(game.setUp({}, HOST).setup, 0);
  const playing = game.apply(waiting, { type: 'seated', seat: 1, person: GUEST, at: 50 });
  const over = game.apply(playing, { type: 'added', at: 60 });
  expect([waiting, playing, game.delay(playing, 7), over].map(game.deadline)).toEqual([null, 150, 157, null]);
});
