import { itemAt } from 'duelhall/kit';
import { type DemoProps, useDemoStep } from 'duelhall/view';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { DEFAULT_BOARD } from '../bundled-boards.js';
import type { LabyrinthState } from '../room/fold.js';
import { labyrinthFold as fold } from '../room/fold.js';
import { STRAIGHT_TILE, sideToMove, winningPath } from '../rules.js';
import { Display } from './projector.js';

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
