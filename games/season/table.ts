import { ranked } from 'duelhall/kit';
import type { Fixture, Member, SeasonState } from './room/state.js';

const POINTS = [10, 8, 6, 5, 4, 3, 2];

/** For somebody who played. One who left or was removed has no rank. */
export function pointsFor(rank: number | null): number {
  return POINTS[(rank ?? 0) - 1] ?? 1;
}

export interface Row extends Member {
  points: number;
  rank: number;
  /** The events whose points make up theirs. */
  counted: string[];
  /** How many places they rose with the latest event. Below 0, they fell. */
  rise: number;
}

/** Those that have finished and count, the latest last. */
export function countedEvents({ events }: SeasonState): Fixture[] {
  return events.filter(({ status, counted }) => status === 'finished' && counted).sort((a, b) => a.at - b.at);
}

/** Best first. */
export function tableAfter(state: SeasonState, events = countedEvents(state)): Omit<Row, 'rise'>[] {
  const { members, best } = state;
  const results = new Map(members.map(({ member }) => [member, [] as { room: string; points: number }[]]));
  for (const { room, places } of events)
    for (const { member, points } of places) results.get(member)?.push({ room, points });
  return ranked(
    members.map((member) => {
      const own = (results.get(member.member) ?? [])
        .sort((a, b) => b.points - a.points)
        .slice(0, best ?? undefined);
      const points = own.reduce((sum, each) => sum + each.points, 0);
      return { ...member, points, counted: own.map(({ room }) => room) };
    }),
  );
}

/** The same with who rose and fell, which takes a second table. */
export function tableOf(state: SeasonState): Row[] {
  const events = countedEvents(state);
  // Nobody rises with the first event, before which all are level, and nobody falls who has yet to play.
  const before = tableAfter(state, events.length > 1 ? events.slice(0, -1) : events);
  const ranks = new Map(before.map(({ member, rank }) => [member, rank]));
  return tableAfter(state, events).map((row) => ({
    ...row,
    rise: row.points && (ranks.get(row.member) ?? 0) - row.rank,
  }));
}
