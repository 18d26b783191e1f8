import { stepsInTurn } from './replay.js';
import type { Round } from './rules.js';

/** From `atMs` on, this many of the round's steps are shown. */
export interface Beat {
  steps: number;
  atMs: number;
}

export interface RoundPlan {
  beats: Beat[];
  endMs: number;
  /** Too many duels to show one by one: they happen with their move, and are told as totals. */
  isSummed: boolean;
}

/** The rest of the tick is a pause, which also absorbs a late message. */
const SHARE_OF_TICK = 0.9;
const DUELS_SHARE = 0.7;
const LONGEST_MOVE_MS = 450;
const LONGEST_DUEL_MS = 1800;
const SHORTEST_DUEL_MS = 350;

/** Fits a round's moves and duels into its tick. */
export function planRound(round: Round, tickMs: number): RoundPlan {
  const budgetMs = tickMs * SHARE_OF_TICK;
  const duels = round.reduce((sum, turn) => sum + turn.duels.length, 0);
  const fairDuelMs = Math.min(LONGEST_DUEL_MS, (budgetMs * DUELS_SHARE) / duels);
  const isSummed = fairDuelMs < SHORTEST_DUEL_MS;
  const duelMs = isSummed ? 0 : fairDuelMs;
  const moveMs = Math.min(LONGEST_MOVE_MS, (budgetMs - duels * duelMs) / round.length);

  const beats: Beat[] = [];
  let steps = 0;
  let atMs = 0;
  const add = (count: number, lastsMs: number): void => {
    steps += count;
    beats.push({ steps, atMs });
    atMs += lastsMs;
  };
  for (const turn of round) {
    add(isSummed ? stepsInTurn(turn) : 1, moveMs);
    if (!isSummed) for (const _duel of turn.duels) add(1, duelMs);
  }
  return { beats, endMs: atMs, isSummed };
}
