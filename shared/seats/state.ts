import type { Outcome, Summary, Timed } from '../room/game.js';
import type { PersonId } from '../room/people.js';
import type { Table } from '../table/state.js';
import type { Message, Seated, Turn } from './rules.js';

// The state of a game with `seats` is the game's own, with its table beside it under a key that no game uses.

export interface SeatedTable extends Table {
  turn: Turn;
  /** What each game begins from, and when this one did. */
  request: unknown;
  begunAt: number;
  /** This game's own events, if moves can be taken back. */
  line?: Timed<SeatedEvent>[];
  /** True while folding a log whose events have no `$table`. The rules then say what those would have recorded. */
  isUnrecorded?: true;
}

export type SeatedState = Seated<{ $table: SeatedTable; series?: { gameNumber: number } }>;

/** The last event of each change records what it meant for the table, so that no later change of rules alters that. */
export interface TableNote {
  turn: Turn;
  /** The seat whose move this was. */
  mover?: number;
  /** Stays as it was after a command that was no move, such as a game's own offer of a draw. */
  since?: number;
  outcome?: Outcome;
  /** It has a seal, so it can't be taken back. */
  isSecret?: true;
}

export type SeatedEvent = Message & { $table?: TableNote };

export interface SeatedSummary extends Summary {
  seats: (PersonId | null)[];
  turn: Turn;
  outcome: Outcome | null;
  seatNames?: string[];
  /** The seats that have asked for one, in a room that can have one. */
  wantRematch?: number[];
}

/** The table in any game's state, if it has one. */
export function tableIn(play: unknown): Table | null {
  const state = play as Partial<SeatedState & Table> | null;
  return state?.$table ?? (state?.movers && state.toMove && state.seats ? (play as Table) : null);
}
