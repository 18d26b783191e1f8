import { itemAt } from 'duelhall/kit';
import type { Roster } from '../dueler.js';
import { stepsInTurn } from '../replay.js';
import type { Round, Turn } from '../rules.js';
import { duelWords as words } from '../words/en/duel.js';
import { describeDuels, describeMove } from './moment.js';

/** The commentary is shown a stretch at a time, since a full room's runs to tens of thousands of lines. */
const REMARKS_A_STRETCH = 200;
const MOST_DUELS_A_TURN = 4;

export interface Remark {
  kind: 'round' | 'move' | 'score' | 'duel' | 'sum';
  position: number;
  text: string;
}

export interface ToldTurn {
  turn: Turn;
  /** The position before its move. */
  start: number;
  round: number;
  opensRound: boolean;
}

/** The turns up to `position`, the last with only the duels that have been fought by then. */
export function turnsUpTo(rounds: readonly Round[], position: number): ToldTurn[] {
  const told: ToldTurn[] = [];
  let start = 0;
  for (const [index, turns] of rounds.entries())
    for (const whole of turns) {
      if (start >= position) return told;
      const end = start + stepsInTurn(whole);
      const turn = end > position ? { ...whole, duels: whole.duels.slice(0, position - start - 1) } : whole;
      told.push({ turn, start, round: index + 1, opensRound: whole === turns[0] });
      start = end;
    }
  return told;
}

/** How many of these turns, from the first, make one stretch. */
export function stretchOf(turns: readonly ToldTurn[]): number {
  let remarks = 0;
  const over = turns.findIndex(({ turn }) => {
    remarks += 1 + Math.min(turn.duels.length, MOST_DUELS_A_TURN + 1);
    return remarks > REMARKS_A_STRETCH;
  });
  return over < 0 ? turns.length : over;
}

export function remarksOn(roster: Roster, { turn, start, round, opensRound }: ToldTurn): Remark[] {
  const { duels } = turn;
  const skipped = Math.max(0, duels.length - MOST_DUELS_A_TURN);
  const { name } = itemAt(roster, turn.dueler);
  const remarks: Remark[] = [];
  if (opensRound) remarks.push({ kind: 'round', position: start, text: words.commentary.round({ round }) });
  remarks.push({ kind: turn.to ? 'move' : 'score', position: start + 1, text: describeMove(roster, turn) });
  if (skipped > 0)
    remarks.push({
      kind: 'sum',
      position: start + 2,
      text: describeDuels([{ ...turn, duels: duels.slice(0, skipped) }]),
    });
  for (const [index, [opponent, outcome]] of duels.slice(skipped).entries())
    remarks.push({
      kind: 'duel',
      position: start + 2 + skipped + index,
      text: words.commentary[outcome]({ name, rival: itemAt(roster, opponent).name }),
    });
  return remarks;
}
