import { FileButton, lazy, Problems, UndoButton } from 'duelhall/view';
import type { VNode } from 'preact';
import { BUNDLED_ROSTERS } from '../bundled-rosters.js';
import { MAX_ROSTER_BYTES } from '../roster/writer.js';
import { duelWords as words } from '../words/en/duel.js';
import type { RosterDraft } from './use-roster-draft.js';

const RosterCheck = lazy(async () => (await import('./roster-editor.js')).RosterCheck);

export function RosterCard({ draft, onEdit }: { draft: RosterDraft; onEdit(): void }): VNode {
  const { text, file } = draft;
  const choose = (id: string): void =>
    draft.setText(BUNDLED_ROSTERS.find((each) => each.id === id)?.text ?? text);
  return (
    <section class="card">
      <h2>{words.roster.title}</h2>
      <select
        aria-label={words.roster.bundled}
        value={BUNDLED_ROSTERS.find((each) => each.text === text)?.id ?? ''}
        onChange={(event) => choose(event.currentTarget.value)}
      >
        <option value="" hidden>
          {words.roster.own}
        </option>
        {BUNDLED_ROSTERS.map(({ id }) => (
          <option key={id} value={id}>
            {words.bundled[id]}
          </option>
        ))}
      </select>
      <label>
        <small>{words.roster.format}</small>
        <textarea
          aria-label={words.roster.title}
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
          {words.roster.overtaken}
        </p>
      )}
      <div class="buttons fill">
        <FileButton
          label={words.roster.open}
          noun="roster"
          maxBytes={MAX_ROSTER_BYTES}
          onText={draft.takeFile}
        />
        <button type="button" onClick={onEdit}>
          {words.roster.edit}
        </button>
        <UndoButton undo={draft.undo} label={words.roster.undo} />
      </div>
    </section>
  );
}
