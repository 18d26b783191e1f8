import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { frameWords as words } from '../../../shared/words/en/frame.js';
import { toast } from './toasts.js';

interface NumberFieldProps {
  label: string;
  min: number;
  max: number;
  value: number;
  onChange(value: number): void;
}

/** A whole number in a range. What is typed stays until the field is left, and then goes back to `value`. */
export function NumberField({ label, min, max, value, onChange }: NumberFieldProps): VNode {
  const [typed, setTyped] = useState<string | null>(null);
  return (
    <label>
      <small>{label}</small>
      <input
        type="number"
        inputMode="numeric"
        min={min}
        max={max}
        value={typed ?? value}
        onInput={(event) => setTyped(event.currentTarget.value)}
        onChange={({ currentTarget: { valueAsNumber } }) => {
          setTyped(null);
          if (Number.isInteger(valueAsNumber) && valueAsNumber >= min && valueAsNumber <= max)
            onChange(valueAsNumber);
          else toast(words.controls.outOfRange({ label, min, max }));
        }}
      />
    </label>
  );
}
