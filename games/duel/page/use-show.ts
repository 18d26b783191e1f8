import type { LiveRoom } from 'duelhall/client';
import { type Call, IS_PROJECTOR, useRedraw } from 'duelhall/view';
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { House, Roster } from '../dueler.js';
import { type Scene, sceneAt, stepsIn } from '../replay.js';
import type { Predictions } from '../room/fold.js';
import { type Pace, progressAt } from '../room/pace.js';
import type { PaceCommand } from '../room/schemas.js';
import { housePoints, type Round, winningHouses } from '../rules.js';
import { duelWords as words } from '../words/en/duel.js';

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

/** A slider makes many positions a second, and only the one that it rests on is worth an event. */
const SPOTLIGHT_AFTER_MS = 150;

/** A tournament as this screen is showing it: live, or wherever its replay stands. */
export interface Show extends Playback {
  roster: Roster;
  rounds: readonly Round[];
  phase: Pace['phase'];
  scene: Scene;
  /** Finished, and its last round has played out, or else stopped for good. */
  isOver: boolean;
  /** Played to its end, and not being replayed. */
  isAtEnd: boolean;
  /** Over, and stepped back from where it ended. */
  isReplaying: boolean;
  lastPosition: number;
  goTo(position: number): void;
  /** Only for the host, who can put their replay on the projector. */
  projection: { isOn: boolean; set(isOn: boolean): void } | null;
}

/** The houses with the most points in the scene on screen. */
export function leadersOf({ scene }: Show): House[] {
  return winningHouses(housePoints(scene.standings));
}

/** A room of the Dueling Club, or of a game that builds on it. */
export interface DuelingProps {
  room: Pick<LiveRoom, 'code' | 'you' | 'now' | 'isLive'> & { state: { game: string } };
  play: Pace & Predictions & { gameNumber: number };
  isEarlier: boolean;
  isHost: boolean;
  send(command: PaceCommand | { type: 'predict'; house: House; gameNumber: number }): Promise<boolean>;
}

type ShowProps = Pick<DuelingProps, 'play' | 'isEarlier' | 'isHost' | 'send'> & {
  room: { now(): number };
};

/** A projector's replay is the host's, in whichever tab. Everybody else steers their own. */
export function useShow(roster: Roster, { room, play, isEarlier, isHost, send }: ShowProps): Show {
  const { rounds, phase, gameNumber } = play;
  const playback = usePlayback(play, room.now(), isEarlier);
  const [replayAt, setReplayAt] = useState<number | null>(null);
  const [unsent, setUnsent] = useState<{ step: number | null } | null>(null);
  useEffect(() => {
    if (!unsent) return undefined;
    const timer = setTimeout(async () => {
      await send({ type: 'spotlight', ...unsent, gameNumber });
      setUnsent((latest) => (latest === unsent ? null : latest));
    }, SPOTLIGHT_AFTER_MS);
    return () => clearTimeout(timer);
  }, [unsent]);
  const isSteering = isHost && !isEarlier;
  const spotlight = unsent ? unsent.step : isSteering || IS_PROJECTOR ? play.spotlight : null;

  const isOver = isEarlier || (phase === 'finished' && playback.isSettled);
  const position = Math.min(
    (isOver ? (spotlight ?? replayAt) : null) ?? playback.position,
    playback.position,
  );
  const isReplaying = position < playback.position;
  const steer = (step: number, isProjected: boolean): void => {
    setReplayAt(step);
    if (isProjected || spotlight !== null) setUnsent({ step: isProjected ? step : null });
  };
  const scene = useMemo(() => sceneAt(roster, rounds, position), [roster, rounds, position]);
  return {
    ...playback,
    position,
    isSummed: playback.isSummed && !isOver,
    roster,
    rounds,
    phase,
    // A duel is a moment: once the round has played out, its loser no longer lingers.
    scene: playback.isSettled && !isOver ? { ...scene, clash: null } : scene,
    isOver,
    isAtEnd: isOver && phase === 'finished' && !isReplaying,
    isReplaying,
    lastPosition: playback.position,
    goTo: (step) => steer(step, spotlight !== null),
    projection: isSteering ? { isOn: spotlight !== null, set: (isOn) => steer(position, isOn) } : null,
  };
}

export function call({ state }: { state: { play: Pace } }): Call | null {
  if (state.play.phase === 'running') return { words: words.calls.running };
  return state.play.phase === 'paused' ? { words: words.calls.paused } : null;
}
