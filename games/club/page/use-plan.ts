import type { ViewProps } from 'duelhall/view';
import { useBusy } from 'duelhall/view';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { useDraft } from '../../duel/page/use-draft.js';
import { type Entrant, planKey, squadRulesOf } from '../room/state.js';
import { randomSquad, type Squad } from '../squads.js';

/** A slider makes many plans a second, and each one that is saved goes to the whole room. */
const BETWEEN_SAVES_MS = 250;
/** This near the reveal, a change waits for nothing but the answer to the one before. */
const LAST_MOMENTS_MS = 2000;

export interface PlanDraft {
  squad: Squad;
  isSaved: boolean;
  isReady: boolean;
  change(squad: Squad): void;
  setReady(ready: boolean): Promise<unknown>;
}

/** An entrant's plan. Each change is saved, so that housemates see it and it counts if time runs out. */
export function usePlan({ room, play, send }: ViewProps<'club'>, entrant: Entrant): PlanDraft {
  const { gameNumber } = play;
  const rules = squadRulesOf(play, entrant.number);
  const key = planKey(play, entrant.number);
  // At the reveal the seal goes just before the stage does, which must not look like a plan to save.
  const lastSaved = useMemo((): { squad?: Squad } => ({}), [key]);
  lastSaved.squad = (room.sealed[key] as Squad | undefined) ?? lastSaved.squad;
  const saved = lastSaved.squad;
  const versionOf = (squad: Squad = []): string =>
    [key, ...squad.map(({ energy, lane }) => `${energy}@${lane}`)].join();
  // Even energies, in places that nobody else could guess.
  const suggested = useMemo(
    () =>
      randomSquad(rules, Math.random).map(({ lane }, index) => ({
        lane,
        energy: Math.floor((rules.energy + rules.squadSize - 1 - index) / rules.squadSize),
      })),
    [],
  );
  const draft = useDraft<Squad>(`plan:${room.code}`, versionOf(saved));
  const squad = draft.value ?? saved ?? suggested;
  const isSaved = versionOf(squad) === versionOf(saved);
  const sent = useRef<Squad | null>(null);
  const [isBusy, run] = useBusy();

  function save(ready: boolean): Promise<boolean> {
    sent.current = squad;
    draft.set(squad);
    draft.expect(versionOf(squad));
    return send({ type: 'deploy', squad, ready, gameNumber });
  }
  useLayoutEffect(() => {
    if (isSaved || isBusy || sent.current === squad || !room.isLive) return;
    const restMs = (play.revealAt ?? 0) - room.now() > LAST_MOMENTS_MS ? BETWEEN_SAVES_MS : 0;
    run(() => Promise.all([save(false), new Promise((resolve) => setTimeout(resolve, restMs))]));
  });

  return {
    squad,
    isSaved,
    isReady: play.ready.includes(entrant.number) && isSaved,
    change: draft.set,
    setReady: save,
  };
}
