import { turnOf } from 'duelhall/kit';
import type { ViewProps } from 'duelhall/view';
import { JoinSign } from 'duelhall/view';
import type { VNode } from 'preact';
import { SIDES } from '../board.js';
import { MAX_PLIES } from '../rules.js';
import { labyrinthWords as words } from '../words/en/labyrinth.js';
import { BoardView, marksAfter } from './board.js';
import { BoardTable, describeMove } from './narration.js';
import { playAsShown } from './paired.js';
import { layoutAfter } from './pieces.js';
import { SeatCard } from './seats.js';
import { headlineOf } from './status-line.js';
import { useShownPlies } from './use-shown-plies.js';

export function Projector(given: ViewProps<'labyrinth'>): VNode {
  const props = { ...given, play: playAsShown(given) };
  const { room, play } = props;
  const plies = useShownPlies(play, null);
  const result = plies === play.moves.length ? play.result : null;
  const last = play.moves[plies - 1];
  const layout = layoutAfter(play.start, play.moves.slice(0, plies));
  return (
    <main class="projector duo">
      <div class="board-frame" data-ply={plies}>
        <BoardView
          layout={layout}
          marks={marksAfter(plies, last, result)}
          newest={{ id: plies - 1, isPreview: false }}
          turn={turnOf(play)}
        />
        <BoardTable board={layout.board} />
      </div>
      <div class="wing">
        {SIDES.map((side) => (
          <SeatCard key={side} {...props} side={side} replayed={null} />
        ))}
        <div class="herald" role="status">
          <h2>{headlineOf({ play, plies, isLookingBack: false, side: null, better: null })}</h2>
          <p>
            {result
              ? words.status.ending({ ...result, maxPlies: MAX_PLIES })
              : last && describeMove(plies - 1, last)}
          </p>
          {props.terms?.isDecider && <p>{props.terms.note}</p>}
        </div>
        <JoinSign code={room.code} />
      </div>
    </main>
  );
}
