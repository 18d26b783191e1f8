import { expect, test } from 'vitest';
import eights from '../../../examples/eights/game.js';
import fourInARow from '../../../examples/four-in-a-row/game.js';
import ticTacToe from '../../../examples/tic-tac-toe/game.js';
import { accept, checkGame, defineGame, refuse, z } from '../../../shared/game.js';

const [four, cards] = [fourInARow.seating.rules, eights.seating.rules];
const dropsIn = (column: number, count: number) => Array(count).fill({ command: { column } });

test.each([fourInARow, eights, ticTacToe])('$name has no fault', (game) => {
  expect(checkGame(game, { games: 40 })).toMatchObject({ ok: true });
});

test.each([
  [
    'throw',
    {
      apply: (state, event) =>
        state.columns[event.column].length === 2 && event.column === 3
          ? state.no.such
          : four.apply(state, event),
    },
    dropsIn(3, 3),
  ],
  [
    'refused',
    {
      decide: (state, move) =>
        state.columns[5].length === 1 && move.column === 5
          ? refuse('forbidden', 'no', 'No.')
          : four.decide(state, move),
    },
    dropsIn(5, 2),
  ],
  [
    'no_move',
    { legalMoves: (state) => (state.columns[0].length === 2 ? [] : four.legalMoves(state)) },
    dropsIn(0, 2),
  ],
  [
    'fold',
    { apply: (state, event) => ({ ...four.apply(state, event), luck: Math.random() }) },
    [{ seat: 0 }],
  ],
])('a fault of the kind %s is found, with the shortest game that shows it', (kind, mistake, steps) => {
  expect(checkGame(defineGame({ ...four, ...mistake }))).toMatchObject({ ok: false, kind, steps });
});

test.each([
  [
    "in an event's field",
    {
      events: { ...cards.events, drew: { hand: z.array(z.string()) } },
      decide(...values) {
        const decision = cards.decide(...values);
        const [event] = decision.events ?? [];
        return event?.type === 'drew' ? accept({ ...event, hand: event.seal[0].data }) : decision;
      },
    },
    'drew.hand',
  ],
  [
    "in another seat's seal",
    {
      onStart(state, context) {
        const [event] = cards.onStart(state, context);
        const hands = event.seal.slice(0, -1).map(({ data }) => data);
        return [
          {
            ...event,
            seal: [
              ...event.seal,
              { audience: 'seat:0', key: 'all', data: hands },
              { audience: 'seat:1', key: 'all2', data: hands },
            ],
          },
        ];
      },
    },
    "another audience's seal",
  ],
  [
    'by audiencesOf',
    { audiencesOf: ({ seats }) => seats.map((_, seat) => `seat:${seat}`) },
    'is sent to seat 1',
  ],
])('a hand that is given away %s is found', (_title, mistake, cause) => {
  expect(checkGame(defineGame({ ...cards, ...mistake }), { games: 40 })).toMatchObject({
    kind: 'leak',
    message: expect.stringContaining(cause),
  });
});

test('a seal for a misspelt audience is found', () => {
  const onStart = () => [
    {
      type: 'dealt',
      top: '2♠',
      seal: [0, 1, 2, 3, 4].map((seat) => ({
        audience: seat === 0 ? 'seat0' : null,
        key: `hand:${seat}`,
        data: [],
      })),
    },
  ];
  const found = checkGame(defineGame({ ...cards, onStart, legalMoves: () => [{ type: 'draw' }] }));
  expect(found).toMatchObject({
    ok: false,
    kind: 'leak',
    message: expect.stringContaining('seat0, which is no seat'),
  });
});
