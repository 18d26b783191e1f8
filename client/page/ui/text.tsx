import { type ComponentChild, h, isValidElement, type VNode } from 'preact';
import { useState } from 'preact/hooks';
import { cleanName, MAX_NAME_LENGTH, type Names, type PersonId } from '../../../shared/room/people.js';
import { nameWords, frameWords as words } from '../../../shared/words/en/frame.js';
import { Form } from './fields.js';

/** No name or message can hold this character. */
const MARK = '\0';

type WithMarkup<Params> = {
  [Name in keyof Params]: Params[Name] | (string extends Params[Name] ? VNode : never);
};

/**
 * A whole message with markup for some of its text parameters, wherever its language puts them:
 * `withSlots(words.youAreIn, { name: <bdi>{name}</bdi>, house })`. `around` draws the words between them.
 */
export function withSlots<Params extends object>(
  message: (params: Params) => string,
  params: NoInfer<WithMarkup<Params>>,
  around: (words: string) => ComponentChild = (words) => words,
): ComponentChild[] {
  const marked = Object.entries(params).map(([name, value]) => [
    name,
    isValidElement(value) ? MARK + name + MARK : value,
  ]);
  return message(Object.fromEntries(marked))
    .split(MARK)
    .map((part, index) => (index % 2 ? (params[part as keyof Params] as VNode) : part && around(part)));
}

/** For `around`: words that only a screen reader gets. */
export function unseen(words: string): ComponentChild {
  return h('span', { class: 'unseen' }, words);
}

/** Keeps a screen reader from running a headline into the words after it. */
export function stopAfter(headline: string): string {
  return /[.!?]$/.test(headline) ? ' ' : '. ';
}

interface NameFormProps {
  name: string;
  action?: string;
  onSave(name: string): void;
}

export function NameForm({ name, action = words.controls.save, onSave }: NameFormProps): VNode {
  const [typed, setTyped] = useState(name);
  return (
    <Form class="joined" onSubmit={() => onSave(cleanName(typed))}>
      <input
        aria-label={words.controls.name}
        value={typed}
        maxLength={MAX_NAME_LENGTH}
        onFocus={(event) => event.currentTarget.select()}
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      <button type="submit" class="primary" disabled={cleanName(typed) === ''}>
        {action}
      </button>
    </Form>
  );
}

export function nameOf(names: Names, person: PersonId): string {
  return names[person] ?? nameWords.guest;
}

/** A computer entrant's name without its level, where that is shown apart. */
export const shortName = (name: string): string => name.replace(/ \(computer, \w+\)$/, '');

export const LOW_TIME_MS = 10_000;

interface TimerProps {
  class: string;
  label: string;
  face: string;
  isLow: boolean;
  /** Offline, the page can't tell whether the time runs on, or has stopped with the server or for a move. */
  isUnsure: boolean;
}

export function Timer({ class: kind, label, face, isLow, isUnsure }: TimerProps): VNode {
  return (
    <span
      class={`${kind} ${isUnsure ? 'unsure' : isLow ? 'warning' : ''}`}
      role="timer"
      translate={false}
      aria-label={isUnsure ? words.trouble.estimated({ label }) : label}
    >
      {face}
      {isUnsure && '?'}
    </span>
  );
}
