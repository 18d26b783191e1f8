import fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyEvent, push, SIDES, sideToMove, summaryOf, winningPath } from '../../../games/protocol.js';
import { membersOf } from '../../../shared/room/state.js';
import { sideLentBy } from '../../../shared/table/state.js';
import { movesOfSize } from '../../support/arbitraries.js';
import { GAMES } from '../../support/events.js';
import { GUEST, HOST, OTHER, openLabyrinth } from '../../support/table.js';

const TYPES = [
  ...[
    'push',
    'push',
    'push',
    'push',
    'push',
    'offer',
    'offer',
    'offer',
    'accept',
    'accept',
    'decline',
    'sit',
    'sit',
  ],
  ...[
    'surrender',
    'seat_computer',
    'close_computer_seat',
    'claim_win',
    'free_seat',
    'issue_pass',
    'redeem_pass',
  ],
];
const steps = fc.array(
  fc.record({
    sender: fc.constantFrom(HOST, HOST, GUEST, GUEST, OTHER),
    type: fc.constantFrom(...TYPES),
    move: movesOfSize(7),
    side: fc.constantFrom(...SIDES),
    offer: fc.constantFrom('draw', 'takeback', 'takeback', 'rematch', 'rematch'),
    closed: fc.boolean(),
    keep: fc.boolean(),
    waitMs: fc.nat(2000),
  }),
  { maxLength: 150, size: 'max' },
);
const requests = fc.record({
  opponent: fc.constantFrom('human', 'random'),
  clock: fc.constantFrom(null, { baseMs: 20_000, incrementMs: 500 }),
});

function expectSound({ state, play, deadline }) {
  const { start, moves, seats, clock, result, offer } = play;
  const isPlaying = summaryOf(state).status === 'playing';
  const mover = isPlaying ? seats[sideToMove(moves.length)].kind : null;
  expect(play.board).toEqual(
    moves.reduce((board, move, ply) => push(board, sideToMove(ply), move).board, start),
  );
  expect(winningPath(play.board, 'red') !== null).toBe(result?.reason === 'path');
  if (seats.red.person) expect(seats.red.person).not.toBe(seats.blue.person);
  if (offer)
    expect([seats.red.kind, seats.blue.kind, offer.offer === 'rematch']).toEqual([
      'person',
      'person',
      !isPlaying,
    ]);
  const isTimed = clock !== null && mover === 'person' && moves.length >= 2;
  expect(deadline !== null).toBe(isTimed || mover === 'computer');
  if (clock) expect(Math.min(clock.leftMs.red, clock.leftMs.blue)).toBeGreaterThanOrEqual(0);
}

test('any run of commands leaves a sound Labyrinth room, which its log gives again', () => {
  const typesSeen = new Set();
  fc.assert(
    fc.property(requests, steps, (request, commands) => {
      const table = openLabyrinth(request);
      table.away[GUEST] = 0;
      const games = [table.state];
      const note = () => {
        expectSound(table);
        games[table.play.gameNumber - 1] = table.state;
      };
      for (const { sender, type, move, waitMs, ...fields } of commands) {
        table.now += waitMs;
        if (table.deadline !== null && table.deadline <= table.now) table.fireDeadline();
        note();
        const isWatcher = !membersOf(GAMES.get('labyrinth'), table.state).includes(sender);
        const hasLentSeat = sideLentBy(table.play, sender) !== null;
        const { length } = table.log;
        const outcome = table.send(sender, type, {
          ...move,
          ...fields,
          ply: table.play.moves.length,
          secret: 'x'.repeat(16),
        });
        expect(table.log.length > length).toBe(outcome === 'ok');
        const allowed = [
          'sit',
          'redeem_pass',
          ...(hasLentSeat && fields.offer === 'rematch' ? ['offer'] : []),
        ];
        if (isWatcher && outcome === 'ok') expect(allowed).toContain(type);
        note();
      }
      const stored = JSON.parse(JSON.stringify(table.log));
      const states = [];
      for (const event of stored) states.push(applyEvent(states.at(-1) ?? null, event));
      expect(games.map((_, index) => states.findLast(({ play }) => play.gameNumber === index + 1))).toEqual(
        games,
      );
      for (const { type } of stored) typesSeen.add(type);
    }),
    { numRuns: 100 },
  );
  expect([...typesSeen]).toEqual(
    expect.arrayContaining(['took_back', 'rematched', 'declined', 'pass_redeemed']),
  );
});
