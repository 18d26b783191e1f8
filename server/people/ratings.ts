import glicko2 from 'glicko2-lite';
import { itemAt } from '../../shared/lists.js';
import type { Rating } from '../../shared/protocol/people.js';
import type { PersonId } from '../../shared/room/people.js';
import { Accounts } from '../store/people/accounts.js';
import { Records } from '../store/people/records.js';
import type { RatedGame, Sql } from '../store/store.js';

export type Strength = Rating & { volatility: number };

const NEWCOMER: Strength = { value: 1500, deviation: 350, volatility: 0.06 };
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

/** `number` is how many rated games it rests on. */
export async function strengthOf(records: Records, person: PersonId): Promise<Strength & { number: number }> {
  const [latest] = await records.ratings(person, 1);
  return latest ?? { ...NEWCOMER, number: 0 };
}

/** Changes both ratings in one write, once, however often it is called and whatever else ends meanwhile. Each game is a period. */
export async function rateGame(sql: Sql, room: string, { gameNumber, at, sides }: RatedGame): Promise<void> {
  const [records, accounts] = [new Records(sql), new Accounts(sql)];
  const read = (): Promise<(Strength & { number: number })[]> =>
    Promise.all(sides.map(({ person }) => strengthOf(records, person)));
  for (let before = await read(); ; ) {
    const counted = await Promise.all(sides.map(({ person }) => records.isRated(person, room, gameNumber)));
    if (counted.includes(true)) return;
    const kept = await Promise.all(
      sides.map(async ({ person }) => (await accounts.read(person)).forgottenAt < at),
    );
    const rows = sides
      .map(({ person, score }, side) => {
        const own = itemAt(before, side);
        const strength = strengthAfter(own, [{ opponent: itemAt(before, 1 - side), score }]);
        return { person, number: own.number + 1, room, gameNumber, at, ...strength };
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
