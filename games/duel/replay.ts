import { itemAt } from 'duelhall/kit';
import { type Roster, type Standing, startingStandings } from './dueler.js';
import {
  applyDuel,
  applyMove,
  type Outcome,
  playRound,
  type Round,
  standingsAfter,
  type Turn,
} from './rules.js';

// A step is one move or one duel. A position in a tournament is how many steps have been taken.

export interface Clash {
  challenger: number;
  opponent: number;
  outcome: Outcome;
  /** What each had going in. */
  energies: [challenger: number, opponent: number];
  /** Which of the challenger's duels on this square it was, from 0. */
  order: number;
}

export interface Scene {
  standings: Standing[];
  /** The round of the last step, from 1, or 0 before any. */
  round: number;
  /** The turn of the last step, and its index in the round. */
  turn: Turn | null;
  turnIndex: number;
  /** The last step, if it was a duel. */
  clash: Clash | null;
  /** The round's last duel so far. */
  latestClash: Clash | null;
}

export function stepsInTurn(turn: Turn): number {
  return 1 + turn.duels.length;
}

export function stepsIn(rounds: readonly Round[]): number {
  let steps = 0;
  for (const round of rounds) for (const turn of round) steps += stepsInTurn(turn);
  return steps;
}

export function sceneAt(roster: Roster, rounds: readonly Round[], position: number): Scene {
  const standings = startingStandings(roster);
  const scene: Scene = { standings, round: 0, turn: null, turnIndex: -1, clash: null, latestClash: null };
  let left = position;
  for (const [roundIndex, round] of rounds.entries())
    for (const [turnIndex, turn] of round.entries()) {
      if (left-- <= 0) return scene;
      const mover = itemAt(standings, turn.dueler);
      applyMove(mover, turn.to);
      Object.assign(
        scene,
        { round: roundIndex + 1, turn, turnIndex },
        turnIndex === 0 && { latestClash: null },
      );
      for (let order = 0; order < turn.duels.length; order++) {
        if (left-- <= 0) return scene;
        const [opponent, outcome] = itemAt(turn.duels, order);
        const rival = itemAt(standings, opponent);
        if (left === 0 || order === turn.duels.length - 1)
          scene.latestClash = {
            challenger: turn.dueler,
            opponent,
            outcome,
            energies: [mover.energy, rival.energy],
            order,
          };
        if (left === 0) scene.clash = scene.latestClash;
        applyDuel(mover, rival, outcome);
      }
    }
  return scene;
}

/** A dueler's step onto a square that a rival holds. */
export interface Meeting {
  /** The position in the tournament at which the challenger arrives. */
  position: number;
  square: [x: number, y: number];
  challenger: number;
  opponent: number;
}

/** The meetings of the rounds so far, and of the next, which follows from the grid that anybody can see. */
export function meetingsIn(roster: Roster, rounds: readonly Round[]): Meeting[] {
  const meetings: Meeting[] = [];
  let steps = 0;
  for (const turn of [...rounds.flat(), ...playRound(standingsAfter(roster, rounds))]) {
    const [first] = turn.duels;
    if (turn.to && first)
      meetings.push({ position: steps + 1, square: turn.to, challenger: turn.dueler, opponent: first[0] });
    steps += stepsInTurn(turn);
  }
  return meetings;
}
