import { describe, expect, test } from 'vitest';
import fourInARow from '../../examples/four-in-a-row/game.js';
import { tableIn } from '../../shared/seats/state.js';
import { openHall } from '../support/hall.js';
import { startService } from '../support/service.js';

const CLOCK = { baseMs: 60_000, incrementMs: 2000 };
const reasonOf = (sending) =>
  sending.then(
    () => 'ok',
    ({ reason }) => reason,
  );

describe.each([
  {
    game: 'labyrinth',
    sides: ['red', 'blue'],
    moveIn: ({ moves }) => ({ type: 'push', ply: moves.length, lane: 1 + (moves.length % 3), tile: '+' }),
  },
  {
    game: 'four_in_a_row',
    sides: ['0', '1'],
    moveIn: ({ $table }) => ({ type: 'drop', column: $table.movers.length % 3 }),
  },
])('the table of $game', ({ game, sides, moveIn }) => {
  async function open(request = {}) {
    const service = await startService({ games: [fourInARow] });
    const hall = openHall(service.url);
    const host = await hall.join(await hall.create({ game, opponent: 'human', ...request }));
    const guest = await openHall(service.url).join(host.code);
    const table = () => tableIn(host.state.play);
    async function send(room, command) {
      const seq = await room.send(command);
      await Promise.all([host, guest].map((each) => each.until(() => each.seq >= seq)));
    }
    const move = (room) => send(room, moveIn(room.state.play));
    return { service, host, guest, table, send, move };
  }

  async function openAfterTwoMoves(request = {}) {
    const room = await open(request);
    await room.send(room.guest, { type: 'sit' });
    for (const player of [room.host, room.guest]) await room.move(player);
    return room;
  }

  test('takes a surrender', async () => {
    const { host, table, send } = await openAfterTwoMoves();
    await send(host, { type: 'surrender' });
    expect(table().result).toMatchObject({ winner: sides[1], reason: 'surrender' });
  });

  test("agrees a draw, and the offer refills nobody's time", async () => {
    const { service, host, guest, table, send } = await openAfterTwoMoves({ clock: CLOCK });
    const { since } = host.state.play;
    await service.skip(10_000);
    await send(host, { type: 'offer', offer: 'draw' });
    expect([host.state.play.since, table().clock.leftMs[sides[0]] <= 50_000]).toEqual([since, true]);
    await send(guest, { type: 'accept', offer: 'draw' });
    expect(table().result).toMatchObject({ winner: null, reason: 'agreement' });
  });

  test('lets a flag fall', async () => {
    const { host, table } = await openAfterTwoMoves({ clock: { baseMs: 1000 } });
    await host.until(() => table().result !== null);
    expect(table().result).toMatchObject({ winner: sides[1], reason: 'time' });
  });

  test('takes a move back, with its increment', async () => {
    const { host, guest, table, send, move } = await openAfterTwoMoves({ clock: CLOCK });
    const { board, columns } = host.state.play;
    await move(host);
    await send(host, { type: 'offer', offer: 'takeback' });
    await send(guest, { type: 'accept', offer: 'takeback' });
    expect([host.state.play.board, host.state.play.columns, table().toMove]).toEqual([
      board,
      columns,
      [sides[0]],
    ]);
    expect(table().clock.leftMs[sides[0]]).toBeLessThanOrEqual(CLOCK.baseMs);
  });

  test('gives the win to one whose opponent has vanished, after the grace', async () => {
    const { service, host, guest, table } = await openAfterTwoMoves();
    guest.leave();
    await host.until(() => guest.you in host.presence.away);
    expect(await reasonOf(host.send({ type: 'claim_win' }))).toBe('grace_running');
    await service.skip(31_000);
    await host.send({ type: 'claim_win' });
    expect(table().result).toMatchObject({ winner: sides[0], reason: 'abandoned' });
  });

  test('swaps the seats for a rematch, and keeps the score', async () => {
    const { host, guest, table, send, move } = await openAfterTwoMoves();
    await send(host, { type: 'surrender' });
    for (const player of [host, guest]) await send(player, { type: 'offer', offer: 'rematch' });
    await move(guest);
    expect(table()).toMatchObject({
      gameNumber: 2,
      movers: [sides[0]],
      score: { [sides[0]]: 1, [sides[1]]: 0 },
    });
  });

  test('lets the computer answer, and a friend take its seat in mid-game', async () => {
    const { host, guest, table, send, move } = await open({ opponent: 'easy' });
    await move(host);
    await host.until(() => table().movers.length === 2);
    await send(guest, { type: 'sit' });
    for (const player of [host, guest]) await move(player);
    expect(table().movers).toHaveLength(4);
  });

  test('plays in a tournament with a clock, where the one who never moves is absent', async () => {
    const service = await startService({ games: [fourInARow] });
    const hall = openHall(service.url);
    const request = { game: 'tournament', format: 'swiss', firstMoveMs: 300, each: { game, clock: CLOCK } };
    const room = await hall.join(await hall.create(request));
    await room.send({ type: 'enter', name: 'Ada' });
    await room.send({ type: 'add_computer', level: 'easy' });
    await room.send({ type: 'start' });
    const { play } = await room.until(({ play }) => play.stage === 'finished');
    expect([play.games[0].reason, ...play.entrants.map(({ status }) => status)]).toEqual([
      'no_show',
      'absent',
      'in',
    ]);
  });
});
