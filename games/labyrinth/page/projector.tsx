import { itemAt, statusOf, turnOf } from 'duelhall/kit';
import { type DemoProps, GameDisplay, Seats, useDemoStep, type ViewProps } from 'duelhall/view';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { DEFAULT_BOARD } from '../bundled-boards.js';
import { labyrinthFold as fold, type LabyrinthState } from '../room/fold.js';
import { describeEnding } from '../room/wording.js';
import { STRAIGHT_TILE, sideToMove, winningPath } from '../rules.js';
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

/** Games that `easy` played against itself on the default board, as the lane of each move. */
const GAMES = ['62426264464747426', '76272474222424626262', '42476462624644414', '62626224444462'];
const MOVE_MS = 1800;

const COMPUTER = { kind: 'computer', level: 'easy' } as const;

function stateAfter(lanes: string): LabyrinthState {
  const setup = { board: DEFAULT_BOARD.board, seats: { red: COMPUTER, blue: COMPUTER }, clock: null };
  return [...lanes].reduce(
    (state, digit, ply) => {
      const side = sideToMove(ply);
      const move = { ply, side, lane: Number(digit), tile: STRAIGHT_TILE[side], forfeited: false };
      const next = fold.apply(state, { type: 'pushed', ...move, at: 0 });
      const path = winningPath(next.board, side);
      return path
        ? fold.apply(next, { type: 'ended', winner: path.side, lane: path.lane, reason: 'path', at: 0 })
        : next;
    },
    fold.begin(setup, 0),
  );
}

export function Demo(props: DemoProps): VNode {
  const lanes = useMemo(() => itemAt(GAMES, Math.floor(Math.random() * GAMES.length)), []);
  const plies = useDemoStep(props, lanes.length, MOVE_MS);
  return <Display play={useMemo(() => stateAfter(lanes.slice(0, plies)), [plies])} />;
}
