import { itemAt } from 'duelhall/kit';
import type { Replay } from 'duelhall/terminal';
import { type Board, cellAt, laneCells, ownerAt, SIDE_NAMES, type Side } from '../board.js';
import { scoreOfWin } from '../computer/analyze.js';
import { reviewGame } from '../computer/review.js';
import { type Move, push, sideToMove, winningPath } from '../rules.js';
import { LANE_NOUNS } from './text.js';

/** A losing move is looked for among the last plies, since no search of this size proves a longer win. */
const PLIES_REVIEWED = 24;
const POSITIONS_PER_PLY = 4000;
const CELL_CLASSES = { ' ': '', X: 'lock', '-': 'h', '|': 'v', '+': 'h v' };

/** Red's tiles are round and Blue's are square, as in the terminal. */
export const REPLAY_STYLES = `
.board i { aspect-ratio: 1; border-radius: 12%; --h: 0 0; --v: 0 0; --line: linear-gradient(var(--stroke, #fff) 0 0) center;
  background: var(--line) / var(--h) no-repeat, var(--line) / var(--v) no-repeat, var(--tile, var(--flag)); print-color-adjust: exact; }
.board :is(.h, .v) { --tile: var(--edge); --stroke: var(--ink); }
.board .h { --h: 100% 14%; }
.board .v { --v: 14% 100%; }
.board .red { --tile: var(--red); --stroke: #fff; border-radius: 50%; }
.board .blue { --tile: var(--blue); --stroke: #fff; }
.board .lock { display: grid; place-content: center; color: var(--soft); font: 1.5rem/1 sans-serif; --tile: transparent; }
.board .lock::after { content: "×"; }
.board .lane { box-shadow: 0 0 0 2px var(--gold); }
`;

const described = (side: Side, { lane, tile }: Move): string => `${tile} into ${LANE_NOUNS[side]} ${lane}`;

function cellsOf(board: Board, marked: number[]): string {
  const classesAt = (index: number): unknown[] => [
    CELL_CLASSES[cellAt(board, index)],
    ownerAt(board, index),
    marked.includes(index) && 'lane',
  ];
  return Array.from(board.cells, (_, index) => classesAt(index).filter(Boolean).join(' ')).join();
}

export function replayOf(start: Board, moves: Move[], loser: Side | null): Replay {
  const boards = [start];
  const frames = [{ cells: cellsOf(start, []), caption: 'The opening.' }];
  for (const [ply, move] of moves.entries()) {
    const side = sideToMove(ply);
    const { board, forfeited } = push(itemAt(boards, ply), side, move);
    const path = winningPath(board, side);
    const ending = path
      ? ` ${SIDE_NAMES[path.side]} has a path in ${LANE_NOUNS[path.side]} ${path.lane}.`
      : '';
    boards.push(board);
    frames.push({
      cells: cellsOf(board, laneCells(board.size, path?.side ?? side, path?.lane ?? move.lane)),
      caption: `Ply ${ply + 1}: ${SIDE_NAMES[side]} pushes ${described(side, move)}${forfeited ? ', against a lock' : ''}.${ending}`,
    });
  }
  // The review takes Red to move first.
  const from = Math.max(0, moves.length - (moves.length % 2) - PLIES_REVIEWED);
  if (!loser) return { frames, losingFrame: null, verdict: '' };
  const { losingMove: slip, scores } = reviewGame(itemAt(boards, from), moves.slice(from), POSITIONS_PER_PLY);
  if (!slip) {
    const wasLost = from === 0 && scores.every((score) => score === -scoreOfWin(loser));
    const verdict = wasLost
      ? 'No move is to blame: the opening was lost by force for this side.'
      : 'The search found no one move that lost it.';
    return { frames, losingFrame: null, verdict };
  }
  const ply = from + slip.ply;
  return {
    frames,
    losingFrame: ply + 1,
    verdict: `The losing move was ply ${ply + 1}, ${described(loser, itemAt(moves, ply))}: from then on the opponent could force a win. Better was ${described(loser, slip.better)}.`,
  };
}
