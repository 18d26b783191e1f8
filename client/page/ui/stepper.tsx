import type { VNode } from 'preact';
import { frameWords as words } from '../../../shared/words/en/frame.js';
import { useKeys } from './keys.js';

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
