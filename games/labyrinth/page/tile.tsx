import type { VNode } from 'preact';
import { type Cell, LOCK, type Side } from '../board.js';
import { labyrinthWords as words } from '../words/en/labyrinth.js';

/** Red is round with studs and Blue is square with corner marks, so that colour is never the only difference. */
const SLABS: Record<Side | 'nobody', { radius: number; marks: string }> = {
  red: { radius: 17, marks: 'M12 12h0M28 12h0M12 28h0M28 28h0' },
  blue: { radius: 2, marks: 'M6 12V6h6M28 6h6v6M34 28v6h-6M12 34H6v-6' },
  nobody: { radius: 7, marks: '' },
};

const LINES: Partial<Record<Cell, string>> = { '-': 'M0 20h40', '|': 'M20 0v40', '+': 'M0 20h40M20 0v40' };

interface TileProps {
  cell: Cell;
  owner: Side | null;
}

/** A tile as an option to choose, with its name for screen readers. */
export function TileLabel(props: TileProps): VNode {
  return (
    <>
      <TilePicture {...props} />
      <span class="unseen">{words.board.cells[props.cell]}</span>
    </>
  );
}

export function TilePicture({ cell, owner }: TileProps): VNode {
  const { radius, marks } = SLABS[owner ?? 'nobody'];
  return (
    <svg
      class={`tile ${cell === LOCK ? 'lock' : (owner ?? 'nobody')}`}
      viewBox="0 0 40 40"
      aria-hidden="true"
    >
      <rect class="slab" x="2" y="2" width="36" height="36" rx={radius} />
      {cell === LOCK ? (
        <path class="keyhole" d="M17.8 20.6a5 5 0 1 1 4.4 0L24 30h-8z" />
      ) : (
        <>
          <path class="marks" d={marks} />
          <path class="groove" d={LINES[cell]} />
          <path class="line" d={LINES[cell]} />
        </>
      )}
    </svg>
  );
}
