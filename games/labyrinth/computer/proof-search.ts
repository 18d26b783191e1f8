import { REPETITIONS_TO_DRAW } from '../rules.js';
import type { Player } from './compact-board.js';
import { MAX_SIZE } from './compact-board.js';
import { evaluate, fewestMovesToForceWin, pushesToWin } from './evaluate.js';
import { firstLane, laterLanes, movesOf, NO_LANE, NO_MOVES, sortedBy } from './move-list.js';
import { dataOf, depthOf, NO_ENTRY } from './position-table.js';
import type { Search } from './search.js';

/** Tags in the table, to which the attacker's number is added. */
const ATTACKER_TO_MOVE = 2;
const DEFENDER_TO_MOVE = 4;

/** An entry's data is this, or else the lane that held the attack off, or `NO_LANE`. */
const WON = MAX_SIZE;

/**
 * Answers one question exactly: can the attacker force a win within so many moves of their own?
 *
 * Counting only those moves loses nothing. A defender is never forced to complete the attacker's path: each of
 * their lanes would have to complete a different one, and their straight tile can't complete the nearest.
 */
export class ProofSearch {
  private readonly merits = new Int32Array(MAX_SIZE);

  constructor(
    private readonly search: Search,
    private readonly attacker: Player,
  ) {}

  /** Whether the attacker wins within `moves`, the first of them in this lane. */
  winsBy(lane: number, moves: number): boolean {
    const { search, attacker } = this;
    const before = search.push(attacker, lane);
    const wins =
      pushesToWin(search.board, attacker) === 0 || (moves > 1 && this.beatsEveryDefence(moves - 1));
    search.board.setLane(attacker, lane, before);
    return wins;
  }

  /** Whether the attacker wins within `moves` after the defender, who must have no win at once, pushes here. */
  winsAgainst(lane: number, moves: number): boolean {
    const { search, attacker } = this;
    const before = search.push(attacker ^ 1, lane);
    const wins = this.hasWinningMove(moves);
    search.board.setLane(attacker ^ 1, lane, before);
    return wins;
  }

  private hasWinningMove(moves: number): boolean {
    const { attacker } = this;
    const { board, table } = this.search;
    if (this.isDrawn(attacker)) return false;
    if (pushesToWin(board, attacker) <= 1) return true;
    if (moves === 1) return false;
    const entry = table.find(board, ATTACKER_TO_MOVE + attacker);
    if (settles(entry, moves)) return dataOf(entry) === WON;

    let wins = false;
    for (let rest = movesOf(board, attacker); rest !== NO_MOVES && !wins; rest = laterLanes(rest))
      wins = this.winsBy(firstLane(rest), moves);
    table.store(board, ATTACKER_TO_MOVE + attacker, moves, wins ? WON : NO_LANE);
    return wins;
  }

  private beatsEveryDefence(moves: number): boolean {
    const { attacker } = this;
    const { board, table } = this.search;
    if (fewestMovesToForceWin(board, attacker) > moves) return false;
    if (pushesToWin(board, attacker ^ 1) <= 1 || this.isDrawn(attacker ^ 1)) return false;
    const entry = table.find(board, DEFENDER_TO_MOVE + attacker);
    if (settles(entry, moves)) return dataOf(entry) === WON;

    const heldBefore = entry === NO_ENTRY || dataOf(entry) === WON ? NO_LANE : dataOf(entry);
    const holdsAgain = heldBefore !== NO_LANE && !this.winsAgainst(heldBefore, moves);
    const defence = holdsAgain ? heldBefore : this.findDefence(moves, heldBefore);
    table.store(board, DEFENDER_TO_MOVE + attacker, moves, defence === NO_LANE ? WON : defence);
    return defence === NO_LANE;
  }

  /** One defence is enough, so it pays to look at them all and try the most promising first. */
  private findDefence(moves: number, tried: number): number {
    const { search, attacker, merits } = this;
    const { board } = search;
    const defender = attacker ^ 1;
    const defences = movesOf(board, defender, tried);
    for (let rest = defences; rest !== NO_MOVES; rest = laterLanes(rest)) {
      const lane = firstLane(rest);
      const before = search.push(defender, lane);
      const outOfReach = fewestMovesToForceWin(board, attacker) > moves;
      if (!outOfReach) merits[lane] = evaluate(board, defender);
      board.setLane(defender, lane, before);
      if (outOfReach) return lane;
    }
    for (let rest = sortedBy(merits, defences); rest !== NO_MOVES; rest = laterLanes(rest))
      if (!this.winsAgainst(firstLane(rest), moves)) return firstLane(rest);
    return NO_LANE;
  }

  /** A shortest win never comes back to a position, so only repetitions of the game so far can spoil one. */
  private isDrawn(toMove: Player): boolean {
    return this.search.repetitions.timesSeen(this.search.board, toMove) >= REPETITIONS_TO_DRAW - 1;
  }
}

/** A win stays a win with more moves, and a failure stays one with fewer. */
function settles(entry: number, moves: number): boolean {
  if (entry === NO_ENTRY) return false;
  return dataOf(entry) === WON ? depthOf(entry) <= moves : depthOf(entry) >= moves;
}
