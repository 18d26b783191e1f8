import { expect, test } from 'vitest';
import { accept, defineGame, outcomeFor, z } from '../../shared/game.js';
import { outcomeOf } from '../support/events.js';
import { connectPeer } from '../support/peer.js';
import { startService } from '../support/service.js';

const hand = (seat: number) => ({ audience: `seat:${seat}`, key: `hand:${seat}`, data: `secret ${seat}` });

/** Seats two at a game that ends with its deal, whose event has these fields. */
async function deal(fields: object, more = {}) {
  const cards = defineGame({
    name: 'cards',
    seats: 2,
    rematch: true,
    commands: { deal: {} },
    events: { dealt: { top: z.object({ rank: z.int() }).optional() } },
    begin: () => ({ isDealt: false }),
    decide: () => accept({ type: 'dealt', ...fields }),
    apply: () => ({ isDealt: true }),
    outcome: ({ isDealt, seats }) => (isDealt ? outcomeFor(seats, 0, 'dealt') : null),
    audiencesOf: ({ seats }, person) => [`seat:${seats.indexOf(person)}`],
    ...more,
  });
  const service = await startService({ games: [cards] });
  const players = [await connectPeer(service.url), await connectPeer(service.url)];
  const { room } = await players[0].ask('room:create', { game: 'cards' });
  await players[1].command(room, 'sit');
  for (const player of players) await player.join(room);
  const answer = await players[0].command(room, 'deal');
  async function sealedAfterRestart() {
    await service.close();
    const { url } = await startService({ games: [cards], data: service.data });
    return Promise.all(
      players.map(async ({ auth }) => (await (await connectPeer(url, auth)).join(room)).sealed),
    );
  }
  return { service, players, room, answer, sealedAfterRestart };
}

test('each of an array of seals reaches its own audience, and is stored', async () => {
  const { players, sealedAfterRestart } = await deal({ seal: [hand(0), hand(1)] });
  const hands = [{ 'hand:0': 'secret 0' }, { 'hand:1': 'secret 1' }];
  await expect.poll(() => players.map((each) => each.messages('room:sealed')[0]?.sealed)).toEqual(hands);
  expect(await sealedAfterRestart()).toEqual(hands);
});

test("a rematch that moves the seats shows nobody the opponent's last hand", async () => {
  const { players, room, sealedAfterRestart } = await deal({ seal: [hand(0), hand(1)] });
  for (const player of players) expect(outcomeOf(await player.command(room, 'rematch'))).toBe('ok');
  for (const [seat, player] of players.entries()) {
    await player.ask('clock:now', {});
    expect(JSON.stringify(player.heard)).not.toContain(`secret ${1 - seat}`);
  }
  expect(await sealedAfterRestart()).toEqual([{}, {}]);
});

test.each([
  [{ seals: [hand(0)] }, {}, 'has the field seals'],
  [{ seals: [hand(0)] }, { freezesState: false }, 'has the field seals'],
  [{ top: { rank: 1, next: 'secret' } }, {}, 'has the field top.next'],
  [{ top: { rank: 'secret' } }, {}, "doesn't fit its schema: top.rank"],
  [{ seal: { key: 'hand', data: 'secret' } }, {}, 'must have as its seal'],
])('an event with %j is refused, and nothing is stored', async (fields, more, cause) => {
  const { service, room, answer } = await deal(fields, more);
  expect(outcomeOf(answer)).toBe('internal');
  expect(service.logged).toEqual([expect.stringContaining(`In the game cards, the event dealt ${cause}`)]);
  expect(await service.store.lengths([room])).toEqual({ [room]: 2 });
});
