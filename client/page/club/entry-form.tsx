import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { distinctNames } from '../../../shared/games/club/namesakes.js';
import { type Entrant, entrantOf, isBetweenTournaments } from '../../../shared/games/club/room/state.js';
import { HOUSE_NAMES, HOUSES, type House } from '../../../shared/games/duel/houses.js';
import { cleanName, MAX_NAME_LENGTH, nameOf } from '../../../shared/room/people.js';
import { setOwnName } from '../connection.js';
import { Emblem, HouseName } from '../duel/emblem.js';
import type { ViewProps } from '../room/view.js';
import { Dialog } from '../ui/dialog.js';
import { DialogButton } from '../ui/dialog-button.js';
import { Choice } from '../ui/fields.js';
import { useBusy } from '../ui/hooks.js';

type Props = ViewProps<'club'>;

function EntryForm({ room, play, send, onEntered }: Props & { onEntered?(): void }): VNode {
  const known = entrantOf(play, room.you);
  const [name, setName] = useState(known ? nameOf(room.names, known.person) : '');
  const [house, setHouse] = useState<House | 'sort'>(known?.house ?? 'sort');
  const [isBusy, run] = useBusy();
  const enter = async (): Promise<void> => {
    if (!(await send({ type: 'enter', name, house: house === 'sort' ? null : house }))) return;
    if (!known?.nameIsLocked) setOwnName(cleanName(name));
    onEntered?.();
  };
  const onSubmit = (event: Event): void => {
    event.preventDefault();
    run(enter);
  };
  return (
    <form class="setup" onSubmit={onSubmit}>
      <label>
        <small>Your name</small>
        <input
          value={name}
          maxLength={MAX_NAME_LENGTH}
          readOnly={known?.nameIsLocked}
          autoComplete="given-name"
          enterkeyhint="go"
          onInput={(event) => setName(event.currentTarget.value)}
        />
      </label>
      <Choice<House | 'sort'>
        legend="Your house"
        class="houses"
        options={[
          ...HOUSES.map((each) => [each, <HouseName key={each} house={each} />] as const),
          ['sort', 'Sort me into the smallest'],
        ]}
        value={house}
        onChange={setHouse}
      />
      <button type="submit" class="primary large" disabled={isBusy || !room.isLive || cleanName(name) === ''}>
        {known ? 'Save' : 'Enter'}
      </button>
    </form>
  );
}

function EntryButton({ label, ...props }: Props & { label: string }): VNode {
  return (
    <DialogButton label={label}>
      {(close) => (
        <Dialog title={label} onClose={close}>
          <EntryForm {...props} onEntered={close} />
        </Dialog>
      )}
    </DialogButton>
  );
}

function Entered({ entrant, ...props }: Props & { entrant: Entrant }): VNode | null {
  const { room, play } = props;
  const isInLineup = play.lineup.includes(entrant.number);
  if (isInLineup && !isBetweenTournaments(play)) return null;
  if (play.stage !== 'entry' && isInLineup)
    return play.entryOpen ? <EntryButton {...props} label="Change name or house" /> : null;
  const name = nameOf(distinctNames(play.entrants, room.names), entrant.person);
  const hasNamesake = name !== nameOf(room.names, entrant.person);
  return (
    <section class="card entered">
      <Emblem house={entrant.house} />
      <h2>
        <bdi>{name}</bdi>, you are in {HOUSE_NAMES[entrant.house]}
      </h2>
      <p>
        {play.stage !== 'entry'
          ? 'You play in the next tournament.'
          : props.isHost
            ? 'Start when everybody is in.'
            : 'The host will start soon.'}
      </p>
      {hasNamesake && play.entryOpen && !entrant.nameIsLocked && (
        <small>Somebody else has your name. You could add an initial.</small>
      )}
      {play.entryOpen && <EntryButton {...props} label="Change name or house" />}
    </section>
  );
}

/** This person's own entry: the form, or how it stands. */
export function OwnEntry(props: Props): VNode | null {
  const { room, play, isHost } = props;
  const entrant = entrantOf(play, room.you);
  if (entrant) return <Entered {...props} entrant={entrant} />;
  if (play.barred.includes(room.you ?? ''))
    return <p class="notice">The host has removed you. You can still watch.</p>;
  if (!play.entryOpen) return isHost ? null : <p class="notice">Entry is closed. You can still watch.</p>;
  if (isHost) return <EntryButton {...props} label="Enter yourself" />;
  if (play.stage !== 'entry') return <EntryButton {...props} label="Enter the next tournament" />;
  return (
    <section class="card">
      <h2>Enter the club</h2>
      <EntryForm {...props} />
    </section>
  );
}
