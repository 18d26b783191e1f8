import { cleanName } from 'duelhall/game';
import { nickname, readClassList } from 'duelhall/kit';
import { CellButtons, Choice, NumberField, Problems, toast, UndoButton } from 'duelhall/view';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { GRID_SIZE, HOUSES, type House } from '../dueler.js';
import { dealRoster, randomRoster } from '../random-roster.js';
import { MAX_ROOM_DUELERS } from '../room/fold.js';
import { writeRoster } from '../roster/writer.js';
import { readRoster } from '../roster-file.js';
import { duelWords as words } from '../words/en/duel.js';
import { HouseName } from './emblem.js';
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
    if (draft.isBad && draft.text.trim() !== '') toast(words.editor.mendFirst);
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
    return words.editor.square({ x, y: yOf(row), names: here.map(({ name }) => name) });
  };
  return <CellButtons label={words.editor.squares} size={GRID_SIZE} labelOf={labelOf} onPress={press} />;
}

export function BrushCard({ draft, brush, onBrush, onDone }: EditorProps & { onDone(): void }): VNode {
  const [size, setSize] = useState(16);
  return (
    <section class="card">
      <h2>{words.editor.title}</h2>
      <Choice<Brush['tool']>
        legend={words.editor.tool}
        class="houses"
        options={[
          ...HOUSES.map((house) => [house, <HouseName key={house} house={house} />] as const),
          ['erase', words.editor.remove],
        ]}
        value={brush.tool}
        onChange={(tool) => onBrush({ ...brush, tool })}
      />
      <div class="fields">
        <label>
          <small>{words.columns.name}</small>
          <input
            placeholder={words.editor.anyName}
            value={brush.name}
            onInput={(event) => onBrush({ ...brush, name: event.currentTarget.value })}
          />
        </label>
        <NumberField
          label={words.columns.energy}
          min={0}
          max={MAX_BRUSH_ENERGY}
          value={brush.energy}
          onChange={(energy) => onBrush({ ...brush, energy })}
        />
        <NumberField
          label={words.editor.size}
          min={1}
          max={MAX_ROOM_DUELERS}
          value={size}
          onChange={setSize}
        />
        <button type="button" onClick={() => draft.setText(writeRoster(randomRoster(size, Math.random)))}>
          {words.editor.random}
        </button>
        <button type="button" onClick={() => draft.setText('')}>
          {words.editor.clear}
        </button>
        <UndoButton undo={draft.undo} label={words.roster.undo} />
        <button type="button" class="wide" onClick={onDone}>
          {words.editor.done}
        </button>
      </div>
    </section>
  );
}

/** Reads the host's text for the draft, and says what is wrong or doubtful in it. */
export function RosterCheck({ draft: { text, setText, takeCheck } }: { draft: RosterDraft }): VNode {
  const reading = useMemo(
    () => readRoster(text, { maxDuelers: MAX_ROOM_DUELERS, advice: words.roster.tooLargeAdvice }),
    [text],
  );
  useLayoutEffect(() => takeCheck({ text, reading }), [reading]);
  const list = !reading.ok && reading.problems[0]?.reason === 'roster_is_names' ? readClassList(text) : null;
  if (list?.ok)
    return (
      <button
        type="button"
        class="primary"
        onClick={() =>
          setText(writeRoster(dealRoster(list.value.slice(0, MAX_ROOM_DUELERS + 1), Math.random)))
        }
      >
        {words.roster.deal({ count: list.value.length })}
      </button>
    );
  return <Problems problems={reading.ok ? reading.notes : reading.problems} isError={!reading.ok} />;
}
