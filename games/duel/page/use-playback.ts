import { useRedraw } from 'duelhall/view';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { stepsIn } from '../replay.js';
import { type Pace, progressAt } from '../room/pace.js';

/** CSS transitions smooth what lies between, so a crowd needn't be redrawn on every frame. */
const SHORTEST_REDRAW_MS = 90;

export interface Playback {
  /** How many steps of the tournament are on screen. */
  position: number;
  /** Whether the latest round has steps still to show. */
  isMidRound: boolean;
  /** Whether all that has happened has been shown. */
  isSettled: boolean;
  /** Whether the screen stands still: settled, or stopped in mid-round by a pause. */
  isStill: boolean;
  isSummed: boolean;
}

/** Plays the latest round out step by step, by the server's time. An earlier game shows all that was played. */
export function usePlayback(pace: Pace, now: number, isEarlier: boolean): Playback {
  const { rounds } = pace;
  const redraw = useRedraw();
  // It can't have begun after it got here, whatever has happened to this device's clock.
  const playhead = useMemo(
    () =>
      isEarlier
        ? null
        : pace.playhead?.since && pace.playhead.since > now
          ? { ...pace.playhead, since: now }
          : pace.playhead,
    [pace.playhead, isEarlier],
  );
  const { steps, stepsLeft, nextMs, leftMs, isSummed } = progressAt({ ...pace, playhead }, now);
  const before = useMemo(() => stepsIn(rounds.slice(0, -1)), [rounds]);
  const isSettled = leftMs === 0;
  const isStill = isSettled || playhead?.since === null;

  useLayoutEffect(() => {
    const timer = isStill ? undefined : setTimeout(redraw, Math.max(SHORTEST_REDRAW_MS, nextMs));
    return () => clearTimeout(timer);
  });
  return { position: before + steps, isMidRound: stepsLeft > 0, isSettled, isStill, isSummed };
}
