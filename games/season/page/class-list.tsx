import { MAX_CLASS_LIST_BYTES, type Problem, type Pupil, readClassList } from 'duelhall/kit';
import { FileButton, Form, Problems, useBusy, type ViewProps } from 'duelhall/view';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { MAX_MEMBERS } from '../room/state.js';
import { seasonWords as words } from '../words/en/season.js';
import { addition } from './new-season.js';

/** So that the whole list can be dropped again when somebody joins the class. A second Ann is stored as Ann II. */
function newcomersAmong(pupils: Pupil[], names: string[]): Pupil[] {
  const present = [...names];
  return pupils.filter(({ name }) => {
    const at = present.findIndex((each) => each === name || each.replace(/ [IVXLC]+$/, '') === name);
    if (at !== -1) present.splice(at, 1);
    return at === -1;
  });
}

/** The list is read in the browser, and only names and teams are sent. Nothing of it is kept here, as it may hold much else. */
export function ClassListForm({
  room,
  play,
  send,
  onDone,
}: ViewProps<'season'> & { onDone?(): void }): VNode {
  const [text, setText] = useState('');
  const [fileProblems, setFileProblems] = useState<Problem[]>([]);
  const [isBusy, run] = useBusy();
  const reading = useMemo(() => readClassList(text), [text]);
  const pupils = reading.ok ? reading.value : [];
  const fresh = newcomersAmong(
    pupils,
    play.members.flatMap(({ person }) => room.names[person] ?? []),
  );
  return (
    <Form class="setup" onSubmit={() => run(async () => (await send(addition(fresh))) && onDone?.())}>
      <label>
        <small>{words.paste}</small>
        <textarea
          rows={6}
          spellcheck={false}
          value={text}
          onInput={(event) => {
            setText(event.currentTarget.value);
            setFileProblems([]);
          }}
        />
      </label>
      <FileButton
        label={words.openFile}
        noun="roster"
        maxBytes={MAX_CLASS_LIST_BYTES}
        readsExcel
        onText={(file) => {
          if (file.ok) setText(file.value);
          setFileProblems(file.ok ? file.notes : file.problems);
        }}
      />
      <Problems problems={fileProblems} isError />
      {text.trim() !== '' && (
        <Problems problems={reading.ok ? reading.notes : reading.problems} isError={!reading.ok} />
      )}
      {fresh.length < pupils.length && (
        <p class="notice">{words.alreadyIn({ count: pupils.length - fresh.length })}</p>
      )}
      <ul class="entrants">
        {fresh.slice(0, MAX_MEMBERS).map(({ name, team }, place) => (
          <li key={place}>
            <bdi>{name}</bdi> <small>{team}</small>
          </li>
        ))}
      </ul>
      <button
        type="submit"
        class="primary large"
        disabled={isBusy || fresh.length === 0 || fresh.length > MAX_MEMBERS}
      >
        {fresh.length > MAX_MEMBERS
          ? words.tooMany({ most: MAX_MEMBERS })
          : words.add({ count: fresh.length })}
      </button>
    </Form>
  );
}
