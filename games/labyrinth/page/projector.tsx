import { statusOf, turnOf } from 'duelhall/kit';
import { GameProjector, Seats, type ViewProps } from 'duelhall/view';
import type { VNode } from 'preact';
import type { LabyrinthState } from '../room/state.js';
import { describeEnding } from '../room/wording.js';
import { BoardView, marksAfter } from './board.js';
import { BoardTable, describeMove } from './narration.js';
import { NearestPaths, Outlook } from './outlook.js';
import { layoutAfter } from './pieces.js';
import { seatingOf } from './seating.js';
import { headlineOf } from './status-line.js';
import { useShownPlies } from './use-shown-plies.js';

// The game for those who only look: on a projector, on the channel and on the home page.

function useDisplay(play: LabyrinthState): {
  board: VNode;
  outlook: VNode;
  headline: string;
  detail?: string;
} {
  const plies = useShownPlies(play, null);
  const result = plies === play.moves.length ? play.result : null;
  const last = play.moves[plies - 1];
  const layout = layoutAfter(play.start, play.moves.slice(0, plies));
  return {
    headline: headlineOf({ play, plies, isLookingBack: false, side: null }),
    detail: result ? describeEnding(result) : last && describeMove(plies - 1, last),
    outlook: <Outlook {...play} plies={plies} isOver={result !== null} />,
    board: (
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
    ),
  };
}

export function Projector(props: ViewProps<'labyrinth'>): VNode {
  const seating = seatingOf(props);
  const { board, outlook, ...status } = useDisplay(seating.table);
  return (
    <GameProjector
      code={props.room.code}
      terms={props.terms}
      seats={<Seats {...seating} />}
      notes={outlook}
      {...status}
    >
      {board}
    </GameProjector>
  );
}

export function Display({ play }: { play: LabyrinthState }): VNode {
  const { board, outlook, headline, detail } = useDisplay(play);
  return (
    <>
      {board}
      <div class="controls">
        <div class="status-line">
          <strong>{headline}</strong>
          <span>{detail}</span>
        </div>
        {outlook}
      </div>
    </>
  );
}

export function Preview(props: ViewProps<'labyrinth'>): VNode {
  const seating = seatingOf(props);
  return (
    <>
      <Seats {...seating} />
      <Display play={seating.table} />
    </>
  );
}
