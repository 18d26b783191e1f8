import { turnOf } from 'duelhall/kit';
import type { ViewProps } from 'duelhall/view';
import { GameProjector, Seats } from 'duelhall/view';
import type { VNode } from 'preact';
import { describeEnding } from '../room/wording.js';
import { BoardView, marksAfter } from './board.js';
import { BoardTable, describeMove } from './narration.js';
import { layoutAfter } from './pieces.js';
import { seatingOf } from './seating.js';
import { headlineOf } from './status-line.js';
import { useShownPlies } from './use-shown-plies.js';

export function Projector(props: ViewProps<'labyrinth'>): VNode {
  const seating = seatingOf(props);
  const play = seating.table;
  const plies = useShownPlies(play, null);
  const result = plies === play.moves.length ? play.result : null;
  const last = play.moves[plies - 1];
  const layout = layoutAfter(play.start, play.moves.slice(0, plies));
  return (
    <GameProjector
      code={props.room.code}
      terms={props.terms}
      seats={<Seats {...seating} />}
      headline={headlineOf({ play, plies, isLookingBack: false, side: null, better: null })}
      detail={result ? describeEnding(result) : last && describeMove(plies - 1, last)}
    >
      <div class="board-frame" data-ply={plies}>
        <BoardView
          layout={layout}
          marks={marksAfter(plies, last, result)}
          newest={{ id: plies - 1, isPreview: false }}
          turn={turnOf(play)}
        />
        <BoardTable board={layout.board} />
      </div>
    </GameProjector>
  );
}
