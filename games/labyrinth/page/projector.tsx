import { statusOf, turnOf } from 'duelhall/kit';
import { GameDisplay, Seats, type ViewProps } from 'duelhall/view';
import type { VNode } from 'preact';
import type { LabyrinthState } from '../room/fold.js';
import { describeEnding } from '../room/wording.js';
import { BoardView, marksAfter } from './board.js';
import { BoardTable, describeMove, headlineOf } from './narration.js';
import { NearestPaths, Outlook } from './outlook.js';
import { layoutAfter, useShownPlies } from './pieces.js';
import { seatingOf } from './seating.js';

// The game for those who only look: on a projector, on the channel and on the home page.

interface DisplayProps {
  play: LabyrinthState;
  view?: ViewProps<'labyrinth'>;
  seats?: VNode;
}

export function Display({ play, ...around }: DisplayProps): VNode {
  const plies = useShownPlies(play, null);
  const result = plies === play.moves.length ? play.result : null;
  const last = play.moves[plies - 1];
  const layout = layoutAfter(play.start, play.moves.slice(0, plies));
  return (
    <GameDisplay
      {...around}
      headline={headlineOf({ play, plies, isLookingBack: false, side: null })}
      detail={result ? describeEnding(result) : last && describeMove(plies - 1, last)}
      notes={<Outlook {...play} plies={plies} isOver={result !== null} />}
    >
      <div class="board-frame" data-ply={plies}>
        <BoardView
          layout={layout}
          marks={marksAfter(plies, last, result)}
          newest={{ id: plies - 1, isPreview: false }}
          turn={turnOf(play)}
        >
          {statusOf(play) === 'playing' && <NearestPaths board={layout.board} />}
        </BoardView>
        <BoardTable board={layout.board} />
      </div>
    </GameDisplay>
  );
}

export function OnDisplay(view: ViewProps<'labyrinth'>): VNode {
  const seating = seatingOf(view);
  return <Display play={seating.table} view={view} seats={<Seats {...seating} />} />;
}
