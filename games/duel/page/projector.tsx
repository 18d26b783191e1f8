import type { ViewProps } from 'duelhall/view';
import { Fit, JoinSign } from 'duelhall/view';
import type { ComponentChildren, VNode } from 'preact';
import type { Predictions } from '../room/predictions.js';
import { Grid } from './grid.js';
import { Moment } from './moment.js';
import { Overlay } from './overlay.js';
import { describeForesight } from './predictions.js';
import { Summary } from './results.js';
import { Scoreboard } from './scoreboard.js';
import { type Show, useShow } from './use-show.js';
import { Reasons } from './why.js';

interface StageProps {
  show: Show;
  play: Predictions;
  code: string;
  /** Takes the place of the statistics at the end. */
  ending?: ComponentChildren;
}

/** A tournament for the back of the room. */
export function ProjectedTournament({ show, play, code, ending }: StageProps): VNode {
  const isExplaining = show.isOver && show.scene.clash !== null;
  return (
    <main
      class="projector tournament"
      data-ending={show.isAtEnd || undefined}
      data-phase={show.isOver ? 'over' : show.phase}
    >
      <Grid scene={show.scene} isRevealing={show.phase === 'running' && show.position === 0}>
        <Overlay show={show} />
      </Grid>
      <div class="wing">
        {show.isAtEnd ? (
          <>
            {ending ?? (
              <Fit>
                <Summary show={show} />
              </Fit>
            )}
            <p>{describeForesight(play, show)}</p>
          </>
        ) : (
          <>
            {!isExplaining && <Scoreboard standings={show.scene.standings} isProjected />}
            <Moment show={show} />
          </>
        )}
        {isExplaining ? <Reasons scene={show.scene} /> : <JoinSign code={code} />}
      </div>
    </main>
  );
}

export function Projector(props: ViewProps<'duel'>): VNode {
  const { room, play } = props;
  return <ProjectedTournament show={useShow(play.roster, props)} play={play} code={room.code} />;
}

/** A tournament in the parts of a room's page, with nothing to press. `status` takes the place of the moment's words. */
export function Display({ show, status }: { show: Show; status?: ComponentChildren }): VNode {
  return (
    <>
      <Scoreboard standings={show.scene.standings} />
      <Grid scene={show.scene}>
        <Overlay show={show} />
      </Grid>
      <div class="controls">{status || <Moment show={show} />}</div>
    </>
  );
}

export function Preview(props: ViewProps<'duel'>): VNode {
  return <Display show={useShow(props.play.roster, props)} />;
}
