import { itemAt } from 'duelhall/kit';
import type { Pairing } from './games.js';
import { type Form, formOf, type Rolling } from './room/boards.js';
import { type TournamentState, teamOf } from './room/state.js';

// Who meets whom in a rolling tournament, and when.

/** A short wait shows the players how their game ended, and lets others come free, so that scores match better. */
const SHORTEST_WAIT_MS = 250;
const LONGEST_WAIT_MS = 3000;
/** Two who have just met wait this long for anybody else. It leaves time to store the pairing within 5 s. */
const REMATCH_MS = 4800;

type Free = Form & { number: number; team: string | null };
type Pair = [Free, Free];

/** Those who have waited longest come first. */
function freeIn(state: TournamentState, rolling: Rolling): Free[] {
  const busy = new Set(rolling.boards.flatMap(({ match }) => (match.result ? [] : [match.red, match.blue])));
  return state.entrants
    .filter(({ number, status }) => status === 'in' && !busy.has(number))
    .map(({ number }) => ({ number, team: teamOf(state, number), ...formOf(rolling, number) }))
    .sort((a, b) => a.freeAt - b.freeAt);
}

const isFresh = (a: Free, b: Free): boolean => a.last !== b.number && b.last !== a.number;

/** Down the table, each meets the nearest whom they didn't just play, and a team-mate only if there is nobody else.
 * Two who are left over split the nearest pair that they can. */
function freshPairs(free: Free[]): Pair[] {
  const waiting = free.toSorted((a, b) => b.points - a.points);
  const pairs: Pair[] = [];
  const left: Free[] = [];
  for (let one = waiting.shift(); one; one = waiting.shift()) {
    const rival = waiting.findIndex((other) => isFresh(one, other) && (!one.team || one.team !== other.team));
    const place = rival === -1 ? waiting.findIndex((other) => isFresh(one, other)) : rival;
    if (place === -1) left.push(one);
    else pairs.push([one, itemAt(waiting.splice(place, 1), 0)]);
  }
  const [a, b] = left;
  if (!a || !b) return pairs;
  for (const [place, [c, d]] of [...pairs.entries()].reverse()) {
    if (isFresh(c, a) && isFresh(d, b)) return pairs.toSpliced(place, 1, [c, a], [d, b]);
    if (isFresh(c, b) && isFresh(d, a)) return pairs.toSpliced(place, 1, [c, b], [d, a]);
  }
  return pairs;
}

/** Of an odd number, the last to come free waits on, unless that leaves others with nobody new. */
function bestPairs(free: Free[]): Pair[] {
  if (free.length % 2 === 0) return freshPairs(free);
  return free
    .slice(-3)
    .map((odd) => freshPairs(free.filter((each) => each !== odd)))
    .reduce((best, pairs) => (pairs.length >= best.length ? pairs : best));
}

/** Null while it is paused, or fewer than two are free. */
export function nextPairingAt(state: TournamentState, rolling: Rolling): number | null {
  const free = freeIn(state, rolling);
  const [first, second] = free;
  if (state.paused || !first || !second) return null;
  const isRematch = free.length === 2 && !isFresh(first, second);
  const waitMs = isRematch
    ? REMATCH_MS
    : Math.min(LONGEST_WAIT_MS, Math.max(SHORTEST_WAIT_MS, state.breakMs));
  return Math.max(second.freeAt + waitMs, state.nextAt + 1);
}

/** Red goes to whoever has had it less. */
export function pairRolling(state: TournamentState, rolling: Rolling): (Pairing & { round: number })[] {
  const free = freeIn(state, rolling);
  return (free.length === 2 ? [free as Pair] : bestPairs(free)).map(([a, b]) => {
    const [red, blue] = a.lean <= b.lean ? [a, b] : [b, a];
    return { red: red.number, blue: blue.number, round: Math.max(a.round, b.round) + 1 };
  });
}
