import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { range } from '../../../shared/lists.js';

interface CellButtonsProps {
  label: string;
  size: number;
  /** Rows count from the top, and both from 0. */
  labelOf(row: number, column: number): string;
  onPress(row: number, column: number): void;
}

/** A clear button over each cell of a square board: one tab stop, and then the arrow keys. */
export function CellButtons({ label, size, labelOf, onPress }: CellButtonsProps): VNode {
  const [focused, setFocused] = useState(0);
  const onKeyDown = (event: KeyboardEvent): void => {
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -size, ArrowDown: size }[event.key];
    if (!step) return;
    event.preventDefault();
    (event.currentTarget as Element).querySelectorAll('button')[focused + step]?.focus();
  };
  return (
    <fieldset class="cell-buttons" aria-label={label} style={{ '--size': size }} onKeyDown={onKeyDown}>
      {range(size * size).map((index) => (
        <button
          key={index}
          type="button"
          aria-label={labelOf(Math.floor(index / size), index % size)}
          tabIndex={index === focused ? 0 : -1}
          onFocus={() => setFocused(index)}
          onClick={() => onPress(Math.floor(index / size), index % size)}
        />
      ))}
    </fieldset>
  );
}
