import { type DemoProps, useDemoStep } from 'duelhall/view';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { BUNDLED_ROSTERS } from '../bundled-rosters.js';
import type { House, Roster } from '../dueler.js';
import { duelFold } from '../room/fold.js';
import { playAll } from '../rules.js';
import { Display } from './projector.js';
import { useShow } from './use-show.js';

const TICK_MS = 3000;
const MOST_ENERGY = 12;

/** The default roster's duelers, with new energies each time. The reader of rosters would be too much to fetch for this. */
function drawRoster(): Roster {
  return BUNDLED_ROSTERS[0].text
    .trim()
    .split('\n')
    .map((line) => {
      const [name = '', house, , x, y] = line.split(' ');
      return {
        name,
        house: house as House,
        energy: 1 + Math.floor(MOST_ENERGY * Math.random()),
        x: Number(x),
        y: Number(y),
      };
    });
}

export function Demo(props: DemoProps): VNode {
  const roster = useMemo(drawRoster, []);
  const rounds = useMemo(() => playAll(roster), []);
  const step = useDemoStep(props, rounds.length + 1, TICK_MS);
  const play = useMemo(
    () => ({
      ...duelFold.begin({ roster: [...roster], tickMs: TICK_MS }, 0),
      phase: step > rounds.length ? ('finished' as const) : ('running' as const),
      rounds: rounds.slice(0, step),
      playhead: props.isStill || step > rounds.length ? null : { steps: 0, since: Date.now() },
    }),
    [step],
  );
  const view = { room: Date, play, isEarlier: false, isHost: false, send: async () => false };
  return <Display show={useShow(roster, view)} />;
}
