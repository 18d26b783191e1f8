import { itemAt } from './lists.js';

/** Best first. Those level on points and on the tiebreak share a rank, and keep their order. */
export function ranked<Row extends { points: number }>(
  rows: readonly Row[],
  tiebreak: (row: Row) => number = () => 0,
): (Row & { rank: number })[] {
  const lead = (a: Row, b: Row): number => a.points - b.points || tiebreak(a) - tiebreak(b);
  const sorted = rows.toSorted((a, b) => lead(b, a));
  let rank = 1;
  return sorted.map((row, place) => {
    if (lead(sorted[place - 1] ?? row, row) !== 0) rank = place + 1;
    return { ...row, rank };
  });
}

export interface TeamStanding {
  team: string;
  size: number;
  /** The sum of its members' points. */
  points: number;
  rank: number;
}

export function teamStandings(rows: readonly { team?: string | null; points: number }[]): TeamStanding[] {
  const teams = new Map<string, Omit<TeamStanding, 'rank'>>();
  for (const { team, points } of rows) {
    if (!team) continue;
    const soFar = teams.get(team) ?? { size: 0, points: 0 };
    teams.set(team, { team, size: soFar.size + 1, points: soFar.points + points });
  }
  return ranked([...teams.values()]);
}

/** Deals people, best first, to the teams and back again, so that they are even in size and strength. No teams gives null to all. */
export function dealTeams(
  people: readonly number[],
  teams: readonly string[],
): Record<number, string | null> {
  const order = [...new Set(teams)];
  const round = order.length > 0 ? [...order, ...order.toReversed()] : [null];
  return Object.fromEntries(people.map((number, place) => [number, itemAt(round, place % round.length)]));
}
