import type { ViewProps } from 'duelhall/view';
import type { VNode } from 'preact';
import { Grid } from '../../duel/page/grid.js';
import { Moment } from '../../duel/page/moment.js';
import { ReplayControls } from '../../duel/page/pace-controls.js';
import { Overlay, Scoreboard } from '../../duel/page/scoreboard.js';
import type { Show } from '../../duel/page/use-show.js';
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
