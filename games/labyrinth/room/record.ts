import type { Referee } from 'duelhall/game';
import type { Level } from 'duelhall/kit';
import { describeTimeControl } from 'duelhall/kit';
import { BUNDLED_BOARDS } from '../bundled-boards.js';
import { isAid, type LabyrinthState } from './fold.js';
import type { LabyrinthEvent } from './schemas.js';

type RecordRules = Pick<
  Referee<LabyrinthState, LabyrinthEvent, never, never, never>,
  'facts' | 'feat' | 'isAid'
>;

/** The computer's level, and the id of the board if it is a bundled one. */
export function challengeOf({ seats, start }: LabyrinthState): { level: Level | null; board: string | null } {
  return {
    level: Object.values(seats).find((seat) => seat.kind === 'computer')?.level ?? null,
    board: BUNDLED_BOARDS.find(({ board }) => board.cells === start.cells)?.id ?? null,
  };
}

/** What the Labyrinth tells a person's record. A feat is a rung of the ladder, such as `master:cloister`. */
export const recordRules: RecordRules = {
  facts: (state) => ({
    ...challengeOf(state),
    clock: state.clock && describeTimeControl(state.clock),
    plies: state.moves.length,
  }),
  feat(state): string | null {
    const { level, board } = challengeOf(state);
    return level && board && `${level}:${board}`;
  },
  isAid,
};
