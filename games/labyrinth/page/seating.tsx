import { type Level, tableWords } from 'duelhall/kit';
import { type TableProps, tableProps, type ViewProps } from 'duelhall/view';
import type { VNode } from 'preact';
import type { Side } from '../board.js';
import type { LabyrinthState } from '../room/fold.js';
import { STRAIGHT_TILE } from '../rules.js';
import { labyrinthWords as words } from '../words/en/labyrinth.js';
import { TilePicture } from './board.js';

export const LEVEL_NAMES: Record<Level, string> = { ...tableWords.actions.levels, random: words.classic };

interface LabyrinthTable extends TableProps {
  table: LabyrinthState;
  side: Side | null;
  emblemOf(side: Side): VNode;
}

/** What the table's controls need to know of a Labyrinth room. */
export function seatingOf(view: ViewProps<'labyrinth'>): LabyrinthTable {
  const emblemOf = (side: Side): VNode => <TilePicture cell={STRAIGHT_TILE[side]} owner={side} />;
  return { ...tableProps(view, words.sides, LEVEL_NAMES), emblemOf } as LabyrinthTable;
}
