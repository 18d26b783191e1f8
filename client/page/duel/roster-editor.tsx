import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { GRID_SIZE } from '../../../shared/games/duel/dueler.js';
import { HOUSES, type House } from '../../../shared/games/duel/houses.js';
import { randomRoster } from '../../../shared/games/duel/random-roster.js';
import { MAX_ROOM_DUELERS } from '../../../shared/games/duel/room/limits.js';
import { writeRoster } from '../../../shared/games/duel/roster/writer.js';
import { nickname } from '../../../shared/nicknames.js';
import { cleanName } from '../../../shared/room/people.js';
import { CellButtons } from '../ui/cell-buttons.js';
import { Choice } from '../ui/fields.js';
import { NumberField } from '../ui/number-field.js';
import { toast } from '../ui/toasts.js';
import { HouseName } from './emblem.js';
import { UndoButton } from './roster-card.js';
import type { RosterDraft } from './use-roster-draft.js';

/** What a tap on the grid does. */
export interface Brush {
  tool: House | 'erase';
  name: string;
  energy: number;
}

const MAX_BRUSH_ENERGY = 9999;

interface EditorProps {
  draft: RosterDraft;
  brush: Brush;
  onBrush(brush: Brush): void;
}

/** Lies over the grid. */
export function SquareButtons({ draft, brush, onBrush }: EditorProps): VNode {
  const { roster } = draft;
  const yOf = (row: number): number => GRID_SIZE - 1 - row;
  function press(row: number, x: number): void {
    const y = yOf(row);
    const last = roster.findLastIndex((dueler) => dueler.x === x && dueler.y === y);
    // Writing the roster out again would throw away the lines that are being mended.
    if (draft.isBad && draft.text.trim() !== '') toast("Mend the roster's text first.");
    else if (brush.tool === 'erase')
      draft.setText(writeRoster(roster.filter((_, number) => number !== last)));
    else {
      const name = cleanName(brush.name) || nickname(Math.random);
      draft.setText(writeRoster([...roster, { name, house: brush.tool, energy: brush.energy, x, y }]));
      onBrush({ ...brush, name: '' });
    }
  }
  const labelOf = (row: number, x: number): string => {
    const here = roster.filter((dueler) => dueler.x === x && dueler.y === yOf(row));
    return `(${x}, ${yOf(row)}): ${here.map(({ name }) => name).join(', ') || 'empty'}`;
  };
  return <CellButtons label="The grid's squares" size={GRID_SIZE} labelOf={labelOf} onPress={press} />;
}

export function BrushCard({ draft, brush, onBrush, onDone }: EditorProps & { onDone(): void }): VNode {
  const [size, setSize] = useState(16);
  return (
    <section class="card">
      <h2>Tap a square</h2>
      <Choice<Brush['tool']>
        legend="To add a dueler, or remove one"
        class="houses"
        options={[
          ...HOUSES.map((house) => [house, <HouseName key={house} house={house} />] as const),
          ['erase', 'Remove'],
        ]}
        value={brush.tool}
        onChange={(tool) => onBrush({ ...brush, tool })}
      />
      <div class="fields">
        <label>
          <small>Name</small>
          <input
            placeholder="Any"
            value={brush.name}
            onInput={(event) => onBrush({ ...brush, name: event.currentTarget.value })}
          />
        </label>
        <NumberField
          label="Energy"
          min={0}
          max={MAX_BRUSH_ENERGY}
          value={brush.energy}
          onChange={(energy) => onBrush({ ...brush, energy })}
        />
        <NumberField label="Duelers" min={1} max={MAX_ROOM_DUELERS} value={size} onChange={setSize} />
        <button type="button" onClick={() => draft.setText(writeRoster(randomRoster(size, Math.random)))}>
          Random roster
        </button>
        <button type="button" onClick={() => draft.setText('')}>
          Clear the grid
        </button>
        <UndoButton draft={draft} />
        <button type="button" class="wide" onClick={onDone}>
          Done
        </button>
      </div>
    </section>
  );
}
