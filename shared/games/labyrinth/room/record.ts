import type { PersonId, Referee } from '../../../room/index.js';
import { SIDES } from '../board.js';
import { BUNDLED_BOARDS } from '../bundled-boards.js';
import type { Level } from '../computer/levels.js';
import { describeTimeControl } from './clock.js';
import type { LabyrinthEvent } from './schemas.js';
import { isAid, type LabyrinthState, personIn, turnOf } from './state.js';

type RecordRules = Pick<
  Referee<LabyrinthState, LabyrinthEvent, never, never, never>,
  'toMove' | 'facts' | 'feat' | 'isAid' | 'allHaveMoved'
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
  toMove(state): PersonId | null {
    const side = turnOf(state);
    return side && personIn(state.seats[side]);
  },
  facts: (state) => ({
    ...challengeOf(state),
    clock: state.clock && describeTimeControl(state.clock),
    plies: state.moves.length,
  }),
  feat(state): string | null {
    const { level, board } = challengeOf(state);
    return level && board && `${level}:${board}`;
  },
  allHaveMoved: ({ moves }) => moves.length >= SIDES.length,
  isAid,
};
