import { useEffect, useMemo, useRef } from 'preact/hooks';
import { stepsIn } from '../../../shared/games/duel/replay.js';
import type { Pace } from '../../../shared/games/duel/room/pace.js';
import { useRedraw } from '../ui/hooks.js';
import { planRound, type RoundPlan } from './round-plan.js';

/** CSS transitions smooth what lies between, so a crowd needn't be redrawn on every frame. */
const SHORTEST_REDRAW_MS = 90;

export interface Playback {
  /** How many steps of the tournament are on screen. */
  position: number;
  /** Whether all that has happened has been shown. */
  isSettled: boolean;
  isSummed: boolean;
}

/** Plays each new round out step by step. One that came unseen, before joining or while hidden, is not replayed. */
export function usePlayback({ rounds, tickMs }: Pace): Playback {
  const redraw = useRedraw();
  const current = useRef<{ count: number; plan: RoundPlan | null; startedAt: number } | null>(null);
  const last = rounds.at(-1);
  if (current.current?.count !== rounds.length) {
    const isNext = current.current?.count === rounds.length - 1 && !document.hidden;
    const plan = last ? planRound(last, tickMs) : null;
    current.current = { count: rounds.length, plan, startedAt: isNext ? Date.now() : 0 };
  }
  const { plan, startedAt } = current.current;
  const before = useMemo(() => stepsIn(rounds.slice(0, -1)), [rounds]);
  const elapsedMs = Date.now() - startedAt;
  const isSettled = !plan || elapsedMs >= plan.endMs;

  useEffect(() => {
    if (isSettled) return undefined;
    const nextMs = plan.beats.find(({ atMs }) => atMs > elapsedMs)?.atMs ?? plan.endMs;
    const timer = setTimeout(redraw, Math.max(SHORTEST_REDRAW_MS, nextMs - (Date.now() - startedAt)));
    return () => clearTimeout(timer);
  });
  const steps = plan?.beats.findLast(({ atMs }) => atMs <= elapsedMs)?.steps ?? 0;
  return { position: before + steps, isSettled, isSummed: plan?.isSummed ?? false };
}
