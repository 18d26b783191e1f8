import { itemAt } from 'duelhall/kit';
import type { ViewProps } from 'duelhall/view';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { NameInHouse } from '../../duel/page/emblem.js';
import { Grid } from '../../duel/page/grid.js';
import { Moment } from '../../duel/page/moment.js';
import { ReplayControls } from '../../duel/page/pace-controls.js';
import { Overlay, Scoreboard } from '../../duel/page/scoreboard.js';
import type { Show } from '../../duel/page/use-show.js';
import { careersOf } from '../../duel/results.js';
import { clubWords as words } from '../words/en/club.js';
import { Finale } from './standings.js';

export { PaceControls } from '../../duel/page/pace-controls.js';
// What a club night needs only from its first reveal.
export { DuelerList } from '../../duel/page/scoreboard.js';

type Props = ViewProps<'club'> & { show: Show; own: number[]; isFinale: boolean };

export function Arena({ show, own, isFinale, ...props }: Props): VNode {
  // The finale of an earlier cup is also the only way to its last tournament, so that keeps its replay.
  const hasReplay = !isFinale || props.isEarlier;
  return (
    <>
      {hasReplay && <Scoreboard standings={show.scene.standings} />}
      <Grid
        scene={show.scene}
        own={new Set(own)}
        isRevealing={props.play.phase === 'running' && show.position === 0}
      >
        {isFinale && !(hasReplay && show.isReplaying) ? (
          <div class="curtain">
            <Finale {...props} />
          </div>
        ) : (
          <Overlay show={show} />
        )}
      </Grid>
      {hasReplay && (
        <div class="controls">
          <Moment show={show} />
          {show.isOver && <ReplayControls {...props} show={show} />}
        </div>
      )}
    </>
  );
}

/** What has become of each of the viewer's duelers, as far as the screen has shown. */
export function OwnDuelers({ show, own }: { show: Show; own: number[] }): VNode {
  const { roster, rounds, scene } = show;
  const careers = useMemo(() => careersOf(roster, rounds), [roster, rounds]);
  function storyOf(dueler: number): string {
    const { fate, energy, x, y } = itemAt(scene.standings, dueler);
    const { leftInRound, defeatedBy } = itemAt(careers, dueler);
    if (fate === 'on_grid') return words.own.onGrid({ x, y, energy });
    const round = leftInRound ?? scene.round;
    if (fate === 'scored') return words.own.scored({ round, energy });
    return words.own.defeated({ name: itemAt(roster, defeatedBy ?? dueler).name, round });
  }
  return (
    <section class="card">
      <h2>{words.own.title}</h2>
      <ul class="own-duelers">
        {own.map((dueler) => (
          <li key={dueler} class={itemAt(scene.standings, dueler).fate}>
            <NameInHouse {...itemAt(roster, dueler)} />
            <small>{storyOf(dueler)}</small>
          </li>
        ))}
      </ul>
    </section>
  );
}
