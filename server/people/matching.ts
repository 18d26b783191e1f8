import type { Seek } from '../store/people/seeks.js';

/** How far apart two ratings may be at first, and how much further for each second that either has waited. */
const FIRST_GAP = 150;
const GAP_PER_SECOND = 50;
/** Only this many of the next higher ratings are weighed, so that a crowd costs no more than its size. */
const NEIGHBOURS = 8;

type Seeking = Pick<Seek, 'person' | 'pool' | 'rating' | 'since' | 'aliveAt'> & {
  /** Their opponent in a game that has just been called off. */
  avoid?: string | null;
};

/** Each must have been there at some time since the other came. So a killed server's seeks meet no newcomer. */
function canMeet(one: Seeking, other: Seeking, now: number): boolean {
  const waitedMs = Math.max(0, now - Math.min(one.since, other.since));
  return (
    one.pool === other.pool &&
    one.person !== other.person &&
    one.aliveAt >= other.since &&
    other.aliveAt >= one.since &&
    Math.abs(one.rating - other.rating) <= FIRST_GAP + (GAP_PER_SECOND * waitedMs) / 1000
  );
}

/**
 * The nearest ratings first, and of equals those who have waited longest. Nobody is in two pairs, and two whose game
 * was just called off meet again only if nobody else is waiting.
 */
export function pairsAmong<Each extends Seeking>(seeks: Each[], now: number): [Each, Each][] {
  const sorted = seeks.toSorted(
    (a, b) => a.pool.localeCompare(b.pool) || a.rating - b.rating || a.since - b.since,
  );
  const waitingIn = new Map<string, number>();
  for (const { pool } of seeks) waitingIn.set(pool, (waitingIn.get(pool) ?? 0) + 1);
  const mustWait = (one: Each, other: Each): boolean =>
    (one.avoid === other.person || other.avoid === one.person) && waitingIn.get(one.pool) !== 2;
  const candidates = sorted.flatMap((one, place) =>
    sorted
      .slice(place + 1, place + 1 + NEIGHBOURS)
      .filter((other) => canMeet(one, other, now) && !mustWait(one, other))
      .map((other) => ({ one, other, gap: other.rating - one.rating, since: one.since + other.since })),
  );
  const taken = new Set<string>();
  const pairs: [Each, Each][] = [];
  for (const { one, other } of candidates.sort((a, b) => a.gap - b.gap || a.since - b.since)) {
    if (taken.has(one.person) || taken.has(other.person)) continue;
    taken.add(one.person).add(other.person);
    pairs.push([one, other]);
  }
  return pairs;
}
