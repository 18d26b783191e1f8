import type { VNode } from 'preact';
import { BUNDLED_ROSTERS } from '../../../shared/games/duel/bundled-rosters.js';
import { MAX_ROSTER_BYTES } from '../../../shared/games/duel/roster/writer.js';
import { FileButton, Problems } from '../ui/files.js';
import { lazy } from '../ui/lazy.js';
import type { RosterDraft } from './use-roster-draft.js';

const RosterCheck = lazy(async () => (await import('./roster-check.js')).RosterCheck);

export function UndoButton({ draft: { undo } }: { draft: RosterDraft }): VNode {
  return (
    <button type="button" disabled={!undo} onClick={() => undo?.()}>
      Undo
    </button>
  );
}

export function RosterCard({ draft, onEdit }: { draft: RosterDraft; onEdit(): void }): VNode {
  const { text, file } = draft;
  const choose = (id: string): void =>
    draft.setText(BUNDLED_ROSTERS.find((each) => each.id === id)?.text ?? text);
  return (
    <section class="card">
      <h2>Roster</h2>
      <select
        aria-label="Bundled rosters"
        value={BUNDLED_ROSTERS.find((each) => each.text === text)?.id ?? ''}
        onChange={(event) => choose(event.currentTarget.value)}
      >
        <option value="" hidden>
          Your own
        </option>
        {BUNDLED_ROSTERS.map(({ id, title }) => (
          <option key={id} value={id}>
            {title}
          </option>
        ))}
      </select>
      <label>
        <small>One dueler a line: name, house, energy, x, y</small>
        <textarea
          aria-label="Roster"
          rows={6}
          spellcheck={false}
          autoCapitalize="off"
          aria-invalid={draft.isBad}
          value={text}
          onInput={(event) => draft.setText(event.currentTarget.value, true)}
        />
      </label>
      <Problems {...file} />
      {draft.isEdited && <RosterCheck draft={draft} />}
      {draft.isOvertaken && (
        <p class="notice" role="status">
          The roster was changed in another tab or on another device. Undo brings back the one you had here.
        </p>
      )}
      <div class="buttons fill">
        <FileButton
          label="Open or drop a roster file"
          noun="roster"
          maxBytes={MAX_ROSTER_BYTES}
          onText={draft.takeFile}
        />
        <button type="button" onClick={onEdit}>
          Edit on the grid, or at random
        </button>
        <UndoButton draft={draft} />
      </div>
    </section>
  );
}
