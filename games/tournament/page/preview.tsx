import { useTicking, type ViewProps } from 'duelhall/view';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { standingsOf } from '../standings.js';
import { useFeatured } from './projector.js';
import { StandingsList } from './tables.js';
import { WallBoard } from './wall.js';
import { stageTitle } from './wording.js';

const LEADERS_SHOWN = 5;

/** The board that the projector would feature, and the leaders. */
export function Preview(props: ViewProps<'tournament'>): VNode {
  const { room, play } = props;
  const { featured } = useFeatured(props);
  const leaders = useMemo(() => standingsOf(play).slice(0, LEADERS_SHOWN), [play]);
  useTicking(500);
  const standings = <StandingsList room={room} standings={leaders} />;
  return (
    <>
      <div class="game-board featured">
        {featured ? <WallBoard key={featured.room} {...props} match={featured} isLarge /> : standings}
      </div>
      <div class="controls">
        <h2>{stageTitle(play)}</h2>
        {featured && standings}
      </div>
    </>
  );
}
