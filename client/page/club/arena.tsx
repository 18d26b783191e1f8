import type { VNode } from 'preact';
import { FinalScore } from '../duel/final-score.js';
import { Grid } from '../duel/grid.js';
import { Moment } from '../duel/moment.js';
import { ReplayControls } from '../duel/pace-controls.js';
import { Scoreboard } from '../duel/scoreboard.js';
import type { Show } from '../duel/use-show.js';
import type { ViewProps } from '../room/view.js';
import { Finale } from './standings.js';

// What a club night needs only from its first reveal.
export { DuelerList } from '../duel/dueler-list.js';
export { PaceControls } from '../duel/pace-controls.js';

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
          <FinalScore show={show} />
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
