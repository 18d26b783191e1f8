import { itemAt, range } from 'duelhall/kit';
import { type Board, lanesOf, opponentOf, type Side, TILES, type Tile } from '../board.js';
import { CompactBoard, playerOf } from '../computer/compact-board.js';
import { ProofSearch } from '../computer/proof-search.js';
import { Search } from '../computer/search.js';
import { type Move, openLanes, push, STRAIGHT_TILE, slideOf, winningPath } from '../rules.js';
import type { Puzzle } from './puzzle.js';

// Nothing here has a budget, so every answer is exact and the same on any machine.

/** Gives the lanes in which the straight tile wins within so many moves, up to `most`. */
function proverOf(board: Board, side: Side, most: number): (moves: number) => number[] {
  // The positions only size the table.
  const search = new Search({ board, side }, { positions: 4 ** most });
  const proof = new ProofSearch(search, search.mover);
  return (moves) =>
    range(board.size)
      .filter((lane) => proof.winsBy(lane, moves))
      .map((lane) => search.board.moveOf(side, lane).lane);
}

/** No other tile wins where the straight one doesn't. */
export function winningLanes(board: Board, side: Side, moves: number): number[] {
  return proverOf(board, side, moves)(moves);
}

/** The fewest moves in which the side to move forces a win, or Infinity if `most` are too few. */
export function movesToWin(board: Board, side: Side, most: number): number {
  const lanesWithin = proverOf(board, side, most);
  return range(most, 1).find((moves) => lanesWithin(moves).length > 0) ?? Infinity;
}

export interface Defence {
  reply: Move;
  /** How many more moves the attacker needs after it: Infinity if the defence holds for `most`. */
  moves: number;
}

/** The pushes that each of a side's open lanes lacks of a path. */
function lacksOf(board: Board, side: Side): number[] {
  const compact = new CompactBoard(board);
  return openLanes(board, side).map((lane) =>
    itemAt(compact.pushesToPath, compact.word(playerOf(side), side === 'red' ? lane - 1 : board.size - lane)),
  );
}

/** The reply that puts the loss off longest. Of equals, the one that most spoils the attacker's nearest path, and a push before a pass. */
export function stubbornDefence(board: Board, attacker: Side, most: number): Defence {
  const defender = opponentOf(attacker);
  const lacks = lacksOf(board, attacker);
  const nearest = lacks.indexOf(Math.min(...lacks));
  const defences = lanesOf(board).map((lane) => {
    const reply = { lane, tile: STRAIGHT_TILE[defender] };
    const { board: after, forfeited } = push(board, defender, reply);
    const winner = winningPath(after, defender)?.side;
    if (winner) return { reply, moves: winner === attacker ? 0 : Infinity, merit: Infinity };
    const setback = lacksOf(after, attacker)[nearest] ?? 0;
    return { reply, moves: movesToWin(after, attacker, most), merit: 2 * setback - Number(forfeited) };
  });
  // Infinity less Infinity is not a number, which counts as a tie.
  defences.sort((a, b) => b.moves - a.moves || b.merit - a.merit || 0);
  const { reply, moves } = itemAt(defences, 0);
  return { reply, moves };
}

/**
 * The lanes of the solution with straight tiles, or null unless exactly one lane wins in the moves left at
 * every step. The steps are all that a solver can meet: after the straight tile or any of `tiles` that wins too,
 * and the stubborn defence.
 */
export function onlySolution(
  { board, turn, moves }: Puzzle,
  tiles: readonly Tile[] = TILES,
): number[] | null {
  const [lane, ...others] = winningLanes(board, turn, moves);
  if (lane === undefined || others.length > 0 || slideOf(board, turn, lane).blocked) return null;
  if (moves === 1) return [lane];
  let solution: number[] | null = null;
  for (const tile of new Set([STRAIGHT_TILE[turn], ...tiles])) {
    const after = push(board, turn, { lane, tile }).board;
    if (winningPath(after, turn)) continue;
    const defence = stubbornDefence(after, turn, moves - 1);
    if (defence.moves === Infinity) continue;
    if (defence.moves < moves - 1) return null;
    const next = push(after, opponentOf(turn), defence.reply).board;
    const rest = onlySolution({ board: next, turn, moves: moves - 1 }, tiles);
    if (!rest) return null;
    solution ??= [lane, ...rest];
  }
  return solution;
}
