import { opponentOf, SIDES } from './arena-game.js';
import { faultOf, type GameRecord } from './contest.js';
import type { Terms } from './saved-results.js';

interface Score {
  points: number;
  games: number;
}

export interface Standing extends Score {
  name: string;
  /** Equal points share a rank. */
  rank: number;
  won: number;
  drawn: number;
  lost: number;
  /** How many of the losses were by a fault. */
  faults: number;
  /** Above the field's average. */
  elo: number;
  /** Half of the 95% interval. */
  eloError: number;
  /** A pupil's number in Moodle or Canvas. */
  id?: string;
  /** Why a submission plays no game. */
  problem?: string;
  /** By the opponent's name. */
  against: Map<string, Score>;
}

const ELO_PER_NAT = 400 / Math.LN10;
const STANDARD_ERRORS = 1.96;
const MAX_ITERATIONS = 2000;
const PRECISION = 1e-7;

/** Best first. */
export function standingsOf(names: readonly string[], games: readonly GameRecord[]): Standing[] {
  const blank = { rank: 1, points: 0, games: 0, won: 0, drawn: 0, lost: 0, faults: 0, elo: 0, eloError: 0 };
  const rows: Standing[] = names.map((name) => ({ name, ...blank, against: new Map() }));
  const byName = new Map(rows.map((row) => [row.name, row]));
  for (const game of games)
    for (const side of SIDES) {
      const row = byName.get(game[side]) as Standing;
      const opponent = game[opponentOf(side)];
      const outcome = game.winner === null && !game.fault ? 'drawn' : game.winner === side ? 'won' : 'lost';
      const score = row.against.get(opponent) ?? { points: 0, games: 0 };
      row.against.set(opponent, score);
      for (const tally of [row, score]) tally.points += { won: 1, drawn: 0.5, lost: 0 }[outcome];
      row.games += 1;
      // A game that both lost says nothing of their ratings.
      if (!game.blueFault) score.games += 1;
      row[outcome] += 1;
      if (faultOf(game, side)) row.faults += 1;
    }
  if (rows.length > 1) rate(rows);
  return ranked(rows);
}

function ranked(rows: Standing[]): Standing[] {
  for (const row of rows) row.rank = 1 + rows.filter(({ points }) => points > row.points).length;
  return rows.sort(
    (a, b) => b.points - a.points || Number(Boolean(a.problem)) - Number(Boolean(b.problem)) || b.elo - a.elo,
  );
}

/** With those who couldn't play. In a gauntlet each program is rated with the levels alone, and they have no rows. */
export function tableOf({ entries, gauntlet }: Terms, games: readonly GameRecord[]): Standing[] {
  const playing = entries.filter((entry) => !('problem' in entry));
  const levels = playing.flatMap((entry) => ('level' in entry ? entry.name : []));
  const field = gauntlet
    ? []
    : standingsOf(
        playing.map(({ name }) => name),
        games,
      );
  return ranked(
    entries.flatMap((entry) => {
      const { name } = entry;
      if ('problem' in entry) return standingsOf([name], []).map((row) => ({ ...row, ...entry }));
      if (gauntlet && 'level' in entry) return [];
      const rows = gauntlet
        ? standingsOf(
            [name, ...levels],
            games.filter(({ red, blue }) => red === name || blue === name),
          )
        : field;
      return rows.flatMap((row) =>
        row.name === name ? { ...row, ...('id' in entry && { id: entry.id }) } : [],
      );
    }),
  );
}

/**
 * The likeliest ratings by the Bradley-Terry model, found by Zermelo's iteration. Everybody is given one more
 * draw, shared among the opponents, or a clean sweep would be worth an endless rating.
 */
function rate(rows: Standing[]): void {
  const others = rows.length - 1;
  const field = rows.map((row) => ({ row, strength: 1 }));
  type Rated = (typeof field)[number];
  const overGames = (one: Rated, term: (chance: number) => number): number =>
    field.reduce((sum, other) => {
      const games = other === one ? 0 : (one.row.against.get(other.row.name)?.games ?? 0) + 1 / others;
      return sum + games * term(one.strength / (one.strength + other.strength));
    }, 0);

  for (let round = 0, change = 1; round < MAX_ITERATIONS && change > PRECISION; round++) {
    change = 0;
    for (const one of field) {
      const factor = (one.row.points + 0.5) / overGames(one, (chance) => chance);
      one.strength *= factor;
      change = Math.max(change, Math.abs(factor - 1));
    }
  }
  const mean = field.reduce((sum, { strength }) => sum + Math.log(strength), 0) / field.length;
  for (const one of field) {
    const information = overGames(one, (chance) => chance * (1 - chance));
    // The average moves with each rating, which narrows the interval by this share.
    const error = others / field.length / Math.sqrt(information);
    one.row.elo = Math.round(ELO_PER_NAT * (Math.log(one.strength) - mean)) || 0;
    one.row.eloError = Math.round(ELO_PER_NAT * STANDARD_ERRORS * error);
  }
}
