import glicko2 from 'glicko2-lite';
import { itemAt } from '../../../shared/lists.js';
import type { Rating } from '../../../shared/protocol/people.js';
import type { PersonId } from '../../../shared/room/people.js';
import type { RatedGame, Sql } from '../store.js';
import { Accounts } from './accounts.js';
import { Records } from './records.js';

export type Strength = Rating & { volatility: number };

export const NEWCOMER: Strength = { value: 1500, deviation: 350, volatility: 0.06 };
/** How fast volatility may change. It is the value in Glickman's example. */
const TAU = 0.5;

/** Glicko-2, for one rating period. */
export function strengthAfter(own: Strength, games: { opponent: Rating; score: number }[]): Strength {
  const { rating, rd, vol } = glicko2(
    own.value,
    own.deviation,
    own.volatility,
    games.map(({ opponent, score }) => [opponent.value, opponent.deviation, score]),
    { tau: TAU },
  );
  return { value: rating, deviation: rd, volatility: vol };
}

export async function strengthOf(records: Records, person: PersonId, game: string): Promise<Strength> {
  return (await records.ratings(person, 1, game))[0] ?? NEWCOMER;
}

/** Changes both ratings in one write, once, however often it is called and whatever else ends meanwhile. Each game is a period. */
export async function rateGame(
  sql: Sql,
  { room, game }: { room: string; game: string },
  { gameNumber, at, beganAt = at, sides }: RatedGame,
): Promise<void> {
  const [records, accounts] = [new Records(sql), new Accounts(sql)];
  const read = (): Promise<(Strength & { number: number })[]> =>
    Promise.all(
      sides.map(async ({ person }) => {
        // The number is read first, so that a rating written between the two reads fails the write.
        const number = (await records.ratings(person, 1))[0]?.number ?? 0;
        return { ...(await strengthOf(records, person, game)), number };
      }),
    );
  for (let before = await read(); ; ) {
    const counted = await Promise.all(sides.map(({ person }) => records.isRated(person, room, gameNumber)));
    if (counted.includes(true)) return;
    const kept = await Promise.all(
      sides.map(async ({ person }) => (await accounts.read(person)).forgottenAt < beganAt),
    );
    const rows = sides
      .map(({ person, score }, side) => {
        const own = itemAt(before, side);
        const strength = strengthAfter(own, [{ opponent: itemAt(before, 1 - side), score }]);
        return { person, number: own.number + 1, room, game, gameNumber, at, ...strength };
      })
      .filter((_, side) => kept[side]);
    try {
      if (rows.length > 0) await records.addRatings(rows);
      return;
    } catch (error) {
      // Unless another write got there first, it is the store that failed.
      const now = await read();
      if (now.every(({ number }, side) => number === before[side]?.number)) throw error;
      before = now;
    }
  }
}
