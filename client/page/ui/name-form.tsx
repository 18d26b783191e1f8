import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { cleanName, MAX_NAME_LENGTH } from '../../../shared/room/people.js';

export function NameForm({ name, onSave }: { name: string; onSave(name: string): void }): VNode {
  const [typed, setTyped] = useState(name);
  const onSubmit = (event: Event): void => {
    event.preventDefault();
    onSave(cleanName(typed));
  };
  return (
    <form class="joined" onSubmit={onSubmit}>
      <input
        aria-label="Name"
        value={typed}
        maxLength={MAX_NAME_LENGTH}
        onFocus={(event) => event.currentTarget.select()}
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      <button type="submit" class="primary" disabled={cleanName(typed) === ''}>
        Save
      </button>
    </form>
  );
}
