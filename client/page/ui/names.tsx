import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { cleanName, MAX_NAME_LENGTH, type Names, type PersonId } from '../../../shared/room/people.js';
import { frameWords as words } from '../../../shared/words/en/frame.js';
import { nameWords } from '../../../shared/words/en/names.js';

interface NameFormProps {
  name: string;
  action?: string;
  onSave(name: string): void;
}

export function NameForm({ name, action = words.controls.save, onSave }: NameFormProps): VNode {
  const [typed, setTyped] = useState(name);
  const onSubmit = (event: Event): void => {
    event.preventDefault();
    onSave(cleanName(typed));
  };
  return (
    <form class="joined" onSubmit={onSubmit}>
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
    </form>
  );
}

export function nameOf(names: Names, person: PersonId): string {
  return names[person] ?? nameWords.guest;
}

/** A computer entrant's name without its level, where that is shown apart. */
export const shortName = (name: string): string => name.replace(/ \(computer, \w+\)$/, '');
