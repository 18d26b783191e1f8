import { expect } from 'vitest';
import { Person } from '../../../client/person.js';
import { connectPeer, newToken } from '../../support/peer.js';

export const POOL = { game: 'labyrinth', clock: { baseMs: 180_000, incrementMs: 2000 } };

/** A socket, with the same person's routes as `me`. */
export async function visit(url: string, name = '', token = newToken()) {
  const peer = await connectPeer(url, { token, name });
  return {
    ...peer,
    token,
    me: new Person(url, token),
    seek: (pool = POOL) => peer.ask('pair:seek', pool),
    found: () => peer.messages('pair:found').map(({ room }) => room),
  };
}

export async function pair(one, other): Promise<string> {
  const counts = () => [one, other].map((each) => each.found().length);
  const expected = counts().map((count) => count + 1);
  for (const each of [one, other]) expect(await each.seek()).toMatchObject({ ok: true });
  await expect.poll(counts, { timeout: 15_000 }).toEqual(expected);
  expect(one.found().at(-1)).toBe(other.found().at(-1));
  return one.found().at(-1);
}

export const untilRated = ({ me }, games: number) =>
  expect.poll(async () => (await me.profile()).ratedGames).toBe(games);

/** Both make a first move, so that the game is rated, and then `loser` surrenders. */
export async function playOut(room: string, winner, loser) {
  for (const ply of [0, 1]) {
    const push = (peer) => peer.command(room, 'push', { ply, lane: 1, tile: '+' });
    expect((await push(winner)).ok || (await push(loser)).ok).toBe(true);
  }
  await loser.command(room, 'surrender');
}
