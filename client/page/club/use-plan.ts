import { useEffect, useMemo, useState } from 'preact/hooks';
import { type Entrant, planKey } from '../../../shared/games/club/room/state.js';
import { randomSquad, type Squad } from '../../../shared/games/club/squads.js';
import type { ViewProps } from '../room/view.js';

const SAVE_AFTER_MS = 250;

export interface PlanDraft {
  squad: Squad;
  isReady: boolean;
  change(squad: Squad): void;
  setReady(ready: boolean): Promise<unknown>;
}

/** An entrant's plan. Each change is saved, so that housemates see it and it counts if time runs out. */
export function usePlan({ room, play, send }: ViewProps<'club'>, entrant: Entrant): PlanDraft {
  const { gameNumber, settings } = play;
  const saved = room.sealed[planKey(play, entrant.number)] as Squad | undefined;
  // Even energies, in places that nobody else could guess.
  const suggested = useMemo(
    () =>
      randomSquad(settings, Math.random).map(({ lane }, index) => ({
        lane,
        energy: Math.floor((settings.energy + settings.squadSize - 1 - index) / settings.squadSize),
      })),
    [],
  );
  const [unsaved, setUnsaved] = useState<Squad | null>(null);
  const squad = unsaved ?? saved ?? suggested;

  const save = async (ready: boolean): Promise<void> => {
    await send({ type: 'deploy', squad, ready, gameNumber });
    setUnsaved((latest) => (latest === squad ? null : latest));
  };
  const [isDirty, setDirty] = useState(saved === undefined);
  useEffect(() => {
    if (!isDirty) return undefined;
    const timer = setTimeout(() => {
      setDirty(false);
      void save(false);
    }, SAVE_AFTER_MS);
    return () => clearTimeout(timer);
  }, [isDirty, squad]);

  return {
    squad,
    isReady: play.ready.includes(entrant.number) && !isDirty,
    change(next): void {
      setUnsaved(next);
      setDirty(true);
    },
    setReady(ready): Promise<unknown> {
      setDirty(false);
      return save(ready);
    },
  };
}
