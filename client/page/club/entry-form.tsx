import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { distinctNames } from '../../../shared/games/club/namesakes.js';
import {
  type Entrant,
  entrantOf,
  hasTournamentToCome,
  isBetweenTournaments,
} from '../../../shared/games/club/room/state.js';
import { HOUSE_NAMES, HOUSES, type House } from '../../../shared/games/duel/houses.js';
import { cleanName, MAX_NAME_LENGTH, nameOf } from '../../../shared/room/people.js';
import { setOwnName } from '../connection.js';
import { Emblem, HouseName } from '../duel/emblem.js';
import type { ViewProps } from '../room/view.js';
import { recall, remember } from '../storage.js';
import { Dialog } from '../ui/dialog.js';
import { DialogButton } from '../ui/dialog-button.js';
import { Choice } from '../ui/fields.js';
import { useBusy, useRemembered } from '../ui/hooks.js';

type Props = ViewProps<'club'>;

interface Typed {
  name: string;
  house: House | 'sort';
}

const draftKey = ({ room }: Props): string => `entry:${room.code}`;

/** What is typed outlasts the form, which a new stage or a reload may take away. */
function EntryForm({ onEntered, ...props }: Props & { onEntered?(): void }): VNode {
  const { room, play, send } = props;
  const known = entrantOf(play, room.you);
  const [draft, setDraft] = useRemembered<Typed | null>(draftKey(props), null);
  const knownName = known ? nameOf(room.names, known.person) : '';
  const name = known?.nameIsLocked ? knownName : (draft?.name ?? knownName);
  const house = draft?.house ?? known?.house ?? 'sort';
  const [isBusy, run] = useBusy();
  const enter = async (): Promise<void> => {
    if (!(await send({ type: 'enter', name, house: house === 'sort' ? null : house }))) return;
    if (!known?.nameIsLocked) setOwnName(cleanName(name));
    setDraft(null);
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
          onInput={(event) => setDraft({ name: event.currentTarget.value, house })}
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
        onChange={(next) => setDraft({ name, house: next })}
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
        <Dialog
          title={label}
          onClose={() => {
            remember(draftKey(props), null);
            close();
          }}
        >
          <EntryForm {...props} onEntered={close} />
        </Dialog>
      )}
    </DialogButton>
  );
}

function describeLateEntry({ play }: Props): string {
  return hasTournamentToCome(play)
    ? 'You play in the next tournament.'
    : 'This cup has no tournament to come. You play if the host starts a new cup.';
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
          ? describeLateEntry(props)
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
  // A form that has been begun stays in place, under the typing finger, when the night moves on.
  const isFormShown = useRef(true);
  isFormShown.current =
    play.stage === 'entry' || (isFormShown.current && recall(draftKey(props), null) !== null);
  if (entrant) return <Entered {...props} entrant={entrant} />;
  if (play.barred.includes(room.you ?? ''))
    return <p class="notice">The host has removed you. You can still watch.</p>;
  if (!play.entryOpen) return isHost ? null : <p class="notice">Entry is closed. You can still watch.</p>;
  if (isHost) return <EntryButton {...props} label="Enter yourself" />;
  const lateLabel = hasTournamentToCome(play) ? 'Enter the next tournament' : 'Enter for the next cup';
  if (!isFormShown.current) return <EntryButton {...props} label={lateLabel} />;
  return (
    <section class="card">
      <h2>{play.stage === 'entry' ? 'Enter the club' : lateLabel}</h2>
      <EntryForm {...props} />
    </section>
  );
}
