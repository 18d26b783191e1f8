import type { Roster } from './dueler.js';
import { stepsInTurn } from './replay.js';
import { playRound, type Round, standingsAfter } from './rules.js';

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
