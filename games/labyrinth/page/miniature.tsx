import { range } from 'duelhall/kit';
import type { MiniatureProps } from 'duelhall/view';
import { preactView, WallGame } from 'duelhall/view';
import type { VNode } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { type Board, cellAt, EMPTY, LOCK, ownerAt, SIDES } from '../board.js';
import type { LabyrinthGlance } from '../room/glance.js';
import { type Move, sideToMove } from '../rules.js';
import { labyrinthWords as words } from '../words/en/labyrinth.js';
import { BoardView, marksAfter } from './board.js';
import { NearestPaths, Pips } from './outlook.js';
import { layoutAfter } from './pieces.js';

/** From a cell's top left corner, in a cell of 10. Red is round and Blue is square, as on the full board. */
const SHAPES: Record<string, string> = {
  red: 'm.5 5a4.5 4.5 0 1 0 9 0a4.5 4.5 0 1 0-9 0',
  '-': 'm0 5h10',
  '|': 'm5 0v10',
  '+': 'm0 5h10m-5-5v10',
};
const SQUARE = 'm.6 .6h8.8v8.8h-8.8z';

/** A handful of elements, however full the board, since a wall may hold 128. */
function SmallBoard({ board, ply, last, result }: LabyrinthGlance): VNode {
  const { size } = board;
  const pathOf = (shapeAt: (index: number) => string | false | undefined): string =>
    range(size * size)
      .map((index) =>
        shapeAt(index) ? `M${10 * (index % size)} ${10 * Math.floor(index / size)}${shapeAt(index)}` : '',
      )
      .join('');
  const kindAt = (index: number): string =>
    cellAt(board, index) === EMPTY
      ? 'empty'
      : cellAt(board, index) === LOCK
        ? 'lock'
        : (ownerAt(board, index) ?? 'nobody');
  return (
    <svg class="small-board" viewBox={`-1 -1 ${10 * size + 2} ${10 * size + 2}`} aria-hidden="true">
      {['empty', 'lock', 'nobody', 'red', 'blue'].map((kind) => (
        <path
          key={kind}
          class={kind}
          d={pathOf((index) => kindAt(index) === kind && (SHAPES[kind] ?? SQUARE))}
        />
      ))}
      <path class="lines" d={pathOf((index) => SHAPES[cellAt(board, index)])} />
      {marksAfter(ply, last, result).map(({ kind, side, lane }) => (
        <path
          key={kind}
          class={`outline ${kind}`}
          d={side === 'red' ? `M${10 * lane} 0h-10v${10 * size}h10z` : `M0 ${10 * lane}v-10h${10 * size}v10z`}
        />
      ))}
    </svg>
  );
}

/** Its tiles slide for as long as it is told of each move. */
function LargeBoard({ board, ply, last, result }: LabyrinthGlance): VNode {
  const seen = useRef<{ start: Board; from: number; moves: Move[] }>({ start: board, from: ply, moves: [] });
  const missed = ply - seen.current.from - seen.current.moves.length;
  if (missed === 1 && last) seen.current.moves.push(last);
  else if (missed !== 0) seen.current = { start: board, from: ply, moves: [] };
  const { start, from, moves } = seen.current;
  return (
    <div class="board-frame" data-ply={ply}>
      <BoardView
        key={from}
        layout={layoutAfter(start, moves, from)}
        marks={marksAfter(ply, last, result)}
        newest={{ id: moves.length - 1, isPreview: false }}
        turn={result ? null : sideToMove(ply)}
      >
        {!result && <NearestPaths board={board} />}
      </BoardView>
    </div>
  );
}

function Miniature(props: MiniatureProps): VNode {
  const glance = props.play as LabyrinthGlance;
  const Picture = props.isLarge ? LargeBoard : SmallBoard;
  const picture = useMemo(() => <Picture {...glance} />, [glance, Picture]);
  const table = { ...glance, toMove: [sideToMove(glance.ply)] };
  const labels = SIDES.map((side, seat) => [
    props.labels[seat],
    props.isLarge && <Pips key={side} board={glance.board} side={side} />,
  ]);
  return (
    <WallGame {...props} labels={labels} table={table} sideNames={words.sides} untimed={glance.untimed}>
      {picture}
    </WallGame>
  );
}

export default preactView({ wall: Miniature });
