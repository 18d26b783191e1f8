import type { VNode } from 'preact';
import { BUNDLED_ROSTERS } from '../../../shared/games/duel/bundled-rosters.js';
import { MAX_ROSTER_BYTES } from '../../../shared/games/duel/roster-file.js';
import { FileButton, Problems } from '../ui/files.js';
import type { RosterDraft } from './use-roster-draft.js';

export function RosterCard({ draft, onEdit }: { draft: RosterDraft; onEdit(): void }): VNode {
  const { text, reading, file } = draft;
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
          aria-invalid={!reading.ok}
          value={text}
          onInput={(event) => draft.setText(event.currentTarget.value)}
        />
      </label>
      <Problems {...file} />
      <Problems problems={reading.ok ? reading.notes : reading.problems} isError={!reading.ok} />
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
      </div>
    </section>
  );
}
