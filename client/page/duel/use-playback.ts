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
  /** Whether the screen stands still: settled, or stopped in mid-round by a pause. */
  isStill: boolean;
  isSummed: boolean;
}

/** How far the latest round has played out on this screen. */
export interface Playhead {
  pace: Pace;
  plan: RoundPlan | null;
  elapsedMs: number;
  isFrozen: boolean;
}

export function stepsShown({ plan, elapsedMs }: Playhead): number {
  return plan?.beats.findLast(({ atMs }) => atMs <= elapsedMs)?.steps ?? 0;
}

/** The playhead `passedMs` later. With none before, as on joining or while hidden, the round is not played out. */
export function advance(before: Playhead | null, pace: Pace, passedMs: number): Playhead {
  const { rounds, tickMs, phase } = pace;
  const last = rounds.at(-1);
  if (before?.pace.rounds.length !== rounds.length) {
    const isNext = before?.pace.rounds.length === rounds.length - 1;
    const plan = last ? planRound(last, tickMs) : null;
    return { pace, plan, elapsedMs: isNext ? 0 : Number.POSITIVE_INFINITY, isFrozen: false };
  }
  const head = {
    ...before,
    pace,
    elapsedMs: before.elapsedMs + (before.isFrozen ? 0 : passedMs),
    // A round that the host steps to arrives already paused, and plays out.
    isFrozen: phase === 'paused' && (before.isFrozen || before.pace.phase !== 'paused'),
  };
  if (!last || !head.plan || tickMs === before.pace.tickMs || head.elapsedMs >= head.plan.endMs) return head;
  const plan = planRound(last, tickMs);
  const shown = stepsShown(head);
  return { ...head, plan, elapsedMs: plan.beats.find(({ steps }) => steps >= shown)?.atMs ?? plan.endMs };
}

/** Plays each new round out step by step, at the speed of the moment. */
export function usePlayback(pace: Pace): Playback {
  const { rounds } = pace;
  const redraw = useRedraw();
  const latest = useRef<{ head: Playhead; at: number } | null>(null);
  const at = Date.now();
  const known = document.hidden ? null : latest.current;
  const head = advance(known?.head ?? null, pace, at - (known?.at ?? at));
  latest.current = { head, at };
  const { plan, elapsedMs } = head;
  const before = useMemo(() => stepsIn(rounds.slice(0, -1)), [rounds]);
  const isSettled = !plan || elapsedMs >= plan.endMs;
  const isStill = isSettled || head.isFrozen;

  useEffect(() => {
    if (isStill) return undefined;
    const nextMs = plan.beats.find(({ atMs }) => atMs > elapsedMs)?.atMs ?? plan.endMs;
    const timer = setTimeout(redraw, Math.max(SHORTEST_REDRAW_MS, nextMs - elapsedMs - (Date.now() - at)));
    return () => clearTimeout(timer);
  });
  return { position: before + stepsShown(head), isSettled, isStill, isSummed: plan?.isSummed ?? false };
}
