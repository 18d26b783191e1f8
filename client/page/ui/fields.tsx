import type { ComponentChildren, VNode } from 'preact';
import { useId } from 'preact/hooks';

interface ChoiceProps<Value> {
  legend: string;
  /** Keeps the legend for screen readers only. */
  quiet?: boolean;
  options: readonly (readonly [Value, ComponentChildren])[];
  value: Value | null;
  disabled?: boolean;
  class?: string;
  onChange(value: NoInfer<Value>): void;
}

/** Radio buttons that look like a row of chips. */
export function Choice<Value extends string | number>(props: ChoiceProps<Value>): VNode {
  const name = useId();
  return (
    <fieldset class={`choice ${props.class ?? ''}`} disabled={props.disabled}>
      <legend class={props.quiet ? 'unseen' : undefined}>{props.legend}</legend>
      <div>
        {props.options.map(([value, label]) => (
          <label key={value}>
            <input
              type="radio"
              name={name}
              checked={value === props.value}
              onChange={() => props.onChange(value)}
            />
            <span>{label}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

interface ToggleProps {
  checked: boolean;
  onChange(checked: boolean): void;
  children: ComponentChildren;
}

export function Toggle({ checked, onChange, children }: ToggleProps): VNode {
  return (
    <label class="toggle">
      <input type="checkbox" checked={checked} onChange={(event) => onChange(event.currentTarget.checked)} />
      {children}
    </label>
  );
}

export function UndoButton({ undo, label }: { undo?: (() => void) | null; label: string }): VNode {
  return (
    <button type="button" disabled={!undo} onClick={() => undo?.()}>
      {label}
    </button>
  );
}
