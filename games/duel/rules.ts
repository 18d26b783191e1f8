import { itemAt } from 'duelhall/kit';
import { Crowd } from './crowd.js';
import {
  HOUSE_STEPS,
  HOUSES,
  type House,
  isOnGrid,
  perHouse,
  type Roster,
  type Standing,
  startingStandings,
} from './dueler.js';

/** How a duel went for the challenger. */
export type Outcome = 'won' | 'lost' | 'tied';

/** A pair rather than an object, because one round can hold tens of thousands. */
export type Duel = [opponent: number, outcome: Outcome];

/** One dueler's move, and the duels that came of it. */
export interface Turn {
  dueler: number;
  /** Null for a step off the grid. */
  to: [x: number, y: number] | null;
  duels: Duel[];
}

export type Round = Turn[];

export function isOver(standings: readonly Standing[]): boolean {
  return !standings.some(({ fate }) => fate === 'on_grid');
}

export function housePoints(standings: readonly Standing[]): Record<House, number> {
  const points = perHouse(() => 0);
  for (const { house, fate } of standings) if (fate === 'scored') points[house] += 1;
  return points;
}

/** Plays one round on `standings`, in place. Turns come one at a time, so that they can be streamed. */
export function* playRound(standings: Standing[]): Generator<Turn> {
  const moved = new Crowd();
  const waiting = new Crowd();
  standings.forEach((standing, dueler) => {
    if (standing.fate === 'on_grid') waiting.add(dueler, standing);
  });

  // All who have moved have lower numbers than all who are waiting, so this is number order.
  function* rivalsOf(mover: Standing): Generator<number> {
    yield* moved.rivalsOf(mover);
    yield* waiting.rivalsOf(mover);
  }

  for (const [dueler, mover] of standings.entries()) {
    if (mover.fate !== 'on_grid') continue;
    waiting.remove(dueler);
    const turn: Turn = { dueler, to: nextSquare(mover), duels: [] };
    applyMove(mover, turn.to);
    for (const opponent of turn.to ? rivalsOf(mover) : []) {
      const rival = itemAt(standings, opponent);
      const outcome = mover.energy === rival.energy ? 'tied' : mover.energy > rival.energy ? 'won' : 'lost';
      turn.duels.push([opponent, outcome]);
      applyDuel(mover, rival, outcome);
      if (outcome === 'lost') break;
      if (outcome === 'won') (opponent < dueler ? moved : waiting).remove(opponent);
    }
    if (mover.fate === 'on_grid') moved.add(dueler, mover);
    yield turn;
  }
}

function nextSquare({ house, x, y }: Standing): Turn['to'] {
  const [dx, dy] = HOUSE_STEPS[house];
  return isOnGrid(x + dx, y + dy) ? [x + dx, y + dy] : null;
}

export function applyMove(mover: Standing, to: Turn['to']): void {
  if (to) [mover.x, mover.y] = to;
  else mover.fate = 'scored';
}

export function applyDuel(challenger: Standing, opponent: Standing, outcome: Outcome): void {
  if (outcome === 'tied') return;
  const [winner, loser] = outcome === 'won' ? [challenger, opponent] : [opponent, challenger];
  winner.energy -= loser.energy;
  loser.energy = 0;
  loser.fate = 'defeated';
}

/** Repeats a recorded turn on `standings`, in place, without judging it again. */
export function applyTurn(standings: Standing[], { dueler, to, duels }: Turn): void {
  const mover = itemAt(standings, dueler);
  applyMove(mover, to);
  for (const [opponent, outcome] of duels) applyDuel(mover, itemAt(standings, opponent), outcome);
}

export function standingsAfter(roster: Roster, rounds: readonly Round[]): Standing[] {
  const standings = startingStandings(roster);
  for (const round of rounds) for (const turn of round) applyTurn(standings, turn);
  return standings;
}

/** A whole tournament on `standings`, in place. Each round must be read to its end before the next. */
export function* playTournament(standings: Standing[]): Generator<Iterable<Turn>> {
  while (!isOver(standings)) yield playRound(standings);
}

/** Every round of a roster's tournament, all in memory at once. */
export function playAll(roster: Roster): Round[] {
  return Array.from(playTournament(startingStandings(roster)), (round) => [...round]);
}

export function winningHouses(points: Record<House, number>): House[] {
  const best = Math.max(...Object.values(points));
  return HOUSES.filter((house) => best > 0 && points[house] === best);
}
