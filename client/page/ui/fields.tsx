import type { ComponentChildren, VNode } from 'preact';
import { useId, useRef, useState } from 'preact/hooks';
import { frameWords as words } from '../../../shared/words/en/frame.js';
import { useKeys } from './keys.js';

/** A form that the page handles itself, so that submitting it loads nothing. */
export function Form({
  onSubmit,
  ...form
}: {
  class: string;
  onSubmit(): void;
  children: ComponentChildren;
}): VNode {
  const submit = (event: Event): void => {
    event.preventDefault();
    onSubmit();
  };
  return <form {...form} onSubmit={submit} />;
}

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

const CONFIRMED_MS = 2000;

async function copy(input: HTMLInputElement): Promise<boolean> {
  input.select();
  try {
    await navigator.clipboard.writeText(input.value);
    return true;
  } catch {
    // A page on plain http has no clipboard API.
    return document.execCommand('copy');
  }
}

export function CopyField({ label, value }: { label: string; value: string }): VNode {
  const input = useRef<HTMLInputElement>(null);
  const [word, setWord] = useState(words.controls.copy);
  const onClick = async (): Promise<void> => {
    setWord(input.current && (await copy(input.current)) ? words.controls.copied : words.controls.selected);
    setTimeout(() => setWord(words.controls.copy), CONFIRMED_MS);
  };
  return (
    <div class="joined">
      <input
        ref={input}
        readOnly
        aria-label={label}
        value={value}
        onFocus={(event) => event.currentTarget.select()}
      />
      <button type="button" aria-live="polite" onClick={onClick}>
        {word}
      </button>
    </div>
  );
}

interface StepperProps {
  position: number;
  last: number;
  /** What a screen reader says of the position. */
  valueText: string;
  onChange(position: number): void;
}

/** Moves through a finished game with buttons, a slider or the arrow keys. */
export function Stepper({ position, last, valueText, onChange }: StepperProps): VNode {
  const go = (target: number): void => onChange(Math.min(last, Math.max(0, target)));
  const jumps = [
    { key: 'Home', label: words.stepper.start, target: 0, icon: 'M6 5v14M18 5l-8 7 8 7' },
    { key: 'ArrowLeft', label: words.stepper.back, target: position - 1, icon: 'M15 5l-8 7 8 7' },
    { key: 'ArrowRight', label: words.stepper.forward, target: position + 1, icon: 'M9 5l8 7-8 7' },
    { key: 'End', label: words.stepper.end, target: last, icon: 'M18 5v14M6 5l8 7-8 7' },
  ];
  useKeys((pressed) => {
    const jump = jumps.find(({ key }) => key === pressed);
    if (jump) go(jump.target);
    return jump !== undefined;
  });
  const buttons = jumps.map(({ key, label, target, icon }) => (
    <button key={key} type="button" class="icon" aria-label={label} onClick={() => go(target)}>
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={icon} />
      </svg>
    </button>
  ));
  return (
    <div class="stepper">
      {buttons.slice(0, 2)}
      <input
        type="range"
        aria-label={words.stepper.label}
        aria-valuetext={valueText}
        min={0}
        max={last}
        value={position}
        onInput={(event) => go(event.currentTarget.valueAsNumber)}
      />
      {buttons.slice(2)}
    </div>
  );
}
