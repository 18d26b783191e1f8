import { useMemo, useState } from 'preact/hooks';
import type { Roster } from '../../../shared/games/duel/dueler.js';
import type { House } from '../../../shared/games/duel/houses.js';
import { type Scene, sceneAt } from '../../../shared/games/duel/replay.js';
import type { Pace } from '../../../shared/games/duel/room/pace.js';
import { housePoints, type Round } from '../../../shared/games/duel/rules.js';
import { winningHouses } from '../../../shared/games/duel/statistics.js';
import { IS_PROJECTOR } from '../links.js';
import { type Playback, usePlayback } from './use-playback.js';

/** A tournament as this screen is showing it: live, or wherever its replay stands. */
export interface Show extends Playback {
  roster: Roster;
  rounds: readonly Round[];
  phase: Pace['phase'];
  scene: Scene;
  /** Finished, and its last round has played out. */
  isOver: boolean;
  /** Over, and not being replayed. */
  isAtEnd: boolean;
  lastPosition: number;
  goTo(position: number): void;
}

/** The houses with the most points in the scene on screen. */
export function leadersOf({ scene }: Show): House[] {
  return winningHouses(housePoints(scene.standings));
}

/** A projector's replay is steered by the host. Everybody else steers their own. */
export function useShow(roster: Roster, pace: Pace): Show {
  const { rounds, phase } = pace;
  const playback = usePlayback(pace);
  const [replayAt, setReplayAt] = useState<number | null>(null);
  const isOver = phase === 'finished' && playback.isSettled;
  const position = Math.min(
    (isOver ? (IS_PROJECTOR ? pace.spotlight : replayAt) : null) ?? Number.POSITIVE_INFINITY,
    playback.position,
  );
  const isAtEnd = isOver && position === playback.position;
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
    isAtEnd,
    lastPosition: playback.position,
    goTo: setReplayAt,
  };
}
