import { MAX_CLASS_LIST_BYTES, type Problem, type Pupil, readClassList } from 'duelhall/kit';
import { FileButton, Form, Problems, Toggle, useBusy, type ViewProps } from 'duelhall/view';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { MAX_MEMBERS } from '../room/state.js';
import { seasonWords as words } from '../words/en/season.js';
import { addition } from './new-season.js';

/** Enough that a longer list always has more newcomers than a season holds. */
const MOST_SHOWN = 2 * MAX_MEMBERS + 1;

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
  const newcomers = newcomersAmong(
    pupils,
    play.members.flatMap(({ person }) => room.names[person] ?? []),
  );
  // Each pupil is an object of this reading, so any edit of the text forgets the taps.
  const [tapped, setTapped] = useState<Pupil[]>([]);
  const fresh = pupils
    .slice(0, MOST_SHOWN)
    .filter((pupil) => newcomers.includes(pupil) !== tapped.includes(pupil));
  const tap = (pupil: Pupil): void =>
    setTapped(tapped.includes(pupil) ? tapped.filter((each) => each !== pupil) : [...tapped, pupil]);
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
      {newcomers.length < pupils.length && (
        <p class="notice">{words.alreadyIn({ count: pupils.length - newcomers.length })}</p>
      )}
      <ul class="entrants">
        {pupils.slice(0, MOST_SHOWN).map((pupil, place) => (
          <li key={place}>
            <Toggle checked={fresh.includes(pupil)} onChange={() => tap(pupil)}>
              <bdi>{pupil.name}</bdi> <small>{pupil.team}</small>
            </Toggle>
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
