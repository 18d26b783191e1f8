import { MAX_TITLE_LENGTH, type Pupil } from 'duelhall/kit';
import { Dialog, Form, hall, openNewRoom, useBusy } from 'duelhall/view';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { seasonWords as words } from '../words/en/season.js';

export function TitleForm({
  title,
  action,
  onSave,
}: {
  title: string;
  action: string;
  onSave(title: string): Promise<unknown>;
}): VNode {
  const [typed, setTyped] = useState(title);
  const [isBusy, run] = useBusy();
  return (
    <Form class="joined" onSubmit={() => run(() => onSave(typed))}>
      <input
        aria-label={words.title}
        placeholder={words.title}
        value={typed}
        maxLength={MAX_TITLE_LENGTH}
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      <button type="submit" class="primary" disabled={isBusy || typed.trim() === ''}>
        {action}
      </button>
    </Form>
  );
}

export function addition(pupils: Pupil[]): {
  type: 'add_members';
  names: string[];
  teams: (string | null)[];
} {
  return {
    type: 'add_members',
    names: pupils.map(({ name }) => name),
    teams: pupils.map(({ team }) => team),
  };
}

/** `pupils` are those of the term before. */
export function NewSeason({
  heading,
  pupils = [],
  onClose,
}: {
  heading: string;
  pupils?: Pupil[];
  onClose(): void;
}): VNode {
  const addPupils = async (code: string): Promise<unknown> =>
    pupils.length > 0 && (await hall.join(code, 'season')).send(addition(pupils));
  return (
    <Dialog title={heading} onClose={onClose}>
      <p>{pupils.length > 0 ? words.newTermLead({ count: pupils.length }) : words.lead}</p>
      <TitleForm
        title=""
        action={words.create}
        onSave={(title) => openNewRoom({ game: 'season', title }, addPupils)}
      />
    </Dialog>
  );
}
