import { expect, test } from 'vitest';
import { accept, defineGame, outcomeFor, refuse, z } from '../../../shared/game.js';
import { quietContext } from '../../../shared/room/referee.js';
import { GUEST, HOST, OTHER } from '../../support/table.js';

const CONTEXT = quietContext(Math.random);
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
  [{ seats: 2, summary: () => ({}) }, "a game with seats can't have summary"],
  [{ seats: 2, setUp: () => ({}) }, "a game with seats can't have setUp"],
  [{ seats: 2, levels: ['easy'] }, "a game with seats can't have levels"],
  [{ seats: { min: 3, max: 2 } }, 'seats must be a number from 1, or {min, max}'],
  [{ legalMoves: () => [] }, 'legalMoves needs seats'],
  [{ commands: { add: { id: z.int() } } }, "commands.add can't have the reserved field id"],
  [{ events: { added: { at: z.int() } } }, "events.added can't have the reserved field at"],
  [{ commands: { add: { amount: Number } } }, 'commands.add.amount must be a schema'],
  [{ outcom: () => null }, 'outcom is no part of a definition'],
  [{ apply: undefined }, 'it needs apply'],
  [{ view: 'view.js' }, "view must be like new URL('file', import.meta.url)"],
  [{ deadline: () => 1 }, 'a deadline needs onDeadline'],
  [{ decide: async () => null }, "decide can't be async"],
  [{ commands: { add: z.object({}) } }, 'without z.object()'],
  [{ seats: 2, seatNames: ['X'] }, 'seatNames must be a text for each of its seats'],
  [{ rematch: true }, 'rematch needs seats'],
  [{ seats: 2, rematch: true, events: { rematched: {} } }, 'rematched is reserved'],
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
  const after = (state, type, sender, now) =>
    game
      .decide(state, { type, amount: 1 }, sender, { ...CONTEXT, now })
      .events.reduce((soFar, event) => game.apply(soFar, { ...event, at: now }), state);
  const playing = after(waiting, 'sit', GUEST, 50);
  const over = after(playing, 'add', HOST, 60);
  expect([waiting, playing, game.delay(playing, 7), over].map(game.deadline)).toEqual([null, 150, 157, null]);
});

test('a rematch needs the end and every player, moves the seats on, and is not for a match', () => {
  const game = defineGame({
    ...COUNTER,
    seats: 2,
    rematch: true,
    requestSchema: z.object({ goal: z.int() }),
    begin: ({ goal }) => ({ left: goal }),
    apply: ({ left }, { amount }) => ({ left: left - amount }),
    outcome: ({ left, seats }) => (left === 0 ? outcomeFor(seats, 0, 'won') : null),
  });
  let state = game.begin(game.setUp({ goal: 3 }, HOST).setup, 0);
  const send = (sender, type) => {
    const decision = game.decide(state, { type, amount: 3 }, sender, CONTEXT);
    for (const event of decision.events ?? []) state = game.apply(state, { ...event, at: 1 });
    return decision.error?.reason ?? 'ok';
  };
  const steps = [
    [GUEST, 'sit', 'ok'],
    [HOST, 'rematch', 'game_not_over'],
    [HOST, 'add', 'ok'],
    [OTHER, 'rematch', 'player_only'],
    [HOST, 'rematch', 'ok'],
    [HOST, 'rematch', 'offer_pending'],
    [GUEST, 'rematch', 'ok'],
  ];
  expect(steps.map(([sender, type]) => [sender, type, send(sender, type)])).toEqual(steps);
  expect(state.left).toBe(3);
  expect(game.summary(state)).toMatchObject({
    status: 'playing',
    gameNumber: 2,
    seats: [GUEST, HOST],
    wantRematch: [],
  });

  state = game.begin(game.setUpMatch({ goal: 3 }, [HOST, GUEST]).setup, 0);
  expect([send(HOST, 'add'), send(HOST, 'rematch')]).toEqual(['ok', 'seats_fixed']);
  expect(game.summary(state)).not.toHaveProperty('wantRematch');
});
