import { pushesToWin } from './evaluate.js';
import { ProofSearch } from './proof-search.js';
import type { Search } from './search.js';

/**
 * Looks for a forced result one ply further at a time, so the first that it finds has the exact length. The
 * mover can win only on odd plies, and the opponent only on even ones. It can be cut off and resumed.
 */
export class Solver {
  /** Neither side can force a win within this many plies. */
  provenPlies = 0;
  forced: { moverWins: boolean; plies: number } | null = null;
  private readonly attack: ProofSearch;
  private readonly counterattack: ProofSearch;

  /**
   * @param lanes The moves to choose from. Those found to lose are dropped, but never the last. The first
   * is always a best one as far as is proven: the quickest win, the slowest loss, or safe for `provenPlies`.
   */
  constructor(
    private readonly search: Search,
    public lanes: number[],
  ) {
    this.attack = new ProofSearch(search, search.mover);
    this.counterattack = new ProofSearch(search, search.mover ^ 1);
    // The proofs count the winner's moves, and so can't tell this loss from one a ply later.
    const others = lanes.filter((lane) => !this.losesAtOnce(lane));
    if (others.length > 0) this.lanes = others;
  }

  /** Tests every move, so that any of `lanes` is as safe as the first. Stops when there is no choice left. */
  sift(maxPlies: number): void {
    while (this.isOpenBelow(maxPlies) && this.lanes.length > 1) this.deepen(true);
  }

  /** Goes deeper for the same work, by testing moves only until one is safe. */
  prove(maxPlies = Infinity): void {
    while (this.isOpenBelow(maxPlies)) this.deepen(false);
  }

  private losesAtOnce(lane: number): boolean {
    const { board, mover } = this.search;
    const before = this.search.push(mover, lane);
    const loses = pushesToWin(board, mover ^ 1) === 0 && pushesToWin(board, mover) > 0;
    board.setLane(mover, lane, before);
    return loses;
  }

  private isOpenBelow(maxPlies: number): boolean {
    return this.forced === null && this.provenPlies < Math.min(maxPlies, this.search.pliesLeft);
  }

  private deepen(everyLane: boolean): void {
    const plies = this.provenPlies + 1;
    const moves = Math.ceil(plies / 2);
    const moverWins = plies % 2 === 1;
    const decided = moverWins ? this.findWin(moves) : !this.keepSafeLanes(moves, everyLane);
    if (decided) this.forced = { moverWins, plies };
    else this.provenPlies = plies;
  }

  private findWin(moves: number): boolean {
    const winning = this.lanes.find((lane) => this.attack.winsBy(lane, moves));
    if (winning !== undefined) this.lanes = [winning];
    return winning !== undefined;
  }

  private keepSafeLanes(moves: number, everyLane: boolean): boolean {
    const isSafe = (lane: number): boolean => !this.counterattack.winsAgainst(lane, moves);
    const firstSafe = this.lanes.findIndex(isSafe);
    if (firstSafe < 0) return false;
    this.lanes = this.lanes.slice(firstSafe);
    if (everyLane) this.lanes = this.lanes.filter((lane, index) => index === 0 || isSafe(lane));
    return true;
  }
}
