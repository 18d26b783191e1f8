import { cleanName, isWaiting } from 'duelhall/game';
import { distinctNames, frameWords, isNameFixed, isNickname, MAX_NAME_LENGTH, nameWords } from 'duelhall/kit';
import type { ViewProps } from 'duelhall/view';
import {
  Choice,
  Dialog,
  DialogButton,
  Form,
  nameOf,
  OwnKnock,
  ownName,
  recall,
  remember,
  setOwnName,
  useBusy,
  useRemembered,
  withSlots,
} from 'duelhall/view';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { HOUSES, type House } from '../../duel/dueler.js';
import { Emblem, HouseName } from '../../duel/page/emblem.js';
import { duelWords } from '../../duel/words/en/duel.js';
import { type Entrant, entrantOf, hasTournamentToCome, isBetweenTournaments } from '../room/state.js';
import { clubWords as words } from '../words/en/club.js';

type Props = ViewProps<'club'>;

interface Typed {
  name: string;
  house: House | 'sort';
}

const draftKey = ({ room }: Props): string => `entry:${room.code}`;

/** What is typed outlasts the form, which a new stage or a reload may take away. */
export function EntryForm({ onEntered, ...props }: Props & { onEntered?(): void }): VNode {
  const { room, play, send } = props;
  const known = entrantOf(play, room.you);
  const [draft, setDraft] = useRemembered<Typed | null>(draftKey(props), null);
  const knownName = known ? nameOf(room.names, known.person) : '';
  // A teacher wants the pupil's own name, so a made-up one isn't offered.
  const lastName = isNickname(ownName()) ? '' : ownName();
  const naming = props.isHost ? 'typed' : play.door.naming;
  const isFixed = known
    ? known.nameIsLocked || naming !== 'typed' || Boolean(play.season?.members[known.number])
    : naming === 'generated';
  const name = isFixed ? knownName || nameWords.guest : (draft?.name ?? (knownName || lastName));
  const house = draft?.house ?? known?.house ?? 'sort';
  const [isBusy, run] = useBusy();
  const enter = async (): Promise<void> => {
    if (!(await send({ type: 'enter', name, house: house === 'sort' ? null : house }))) return;
    if (isWaiting(room.state.play, room.you)) return;
    // The room's numeral is no part of one's own name.
    if (!isFixed && name !== knownName) setOwnName(cleanName(name));
    setDraft(null);
    onEntered?.();
  };
  const onSubmit = (): void => {
    // A name of only invisible characters is shown for what it is.
    if (cleanName(name) === '') setDraft({ name: '', house });
    else run(enter);
  };
  return (
    <Form class="setup" onSubmit={onSubmit}>
      <OwnKnock {...props} />
      {isFixed && !known && <p>{frameWords.door.generated}</p>}
      <label hidden={isFixed && !known}>
        <small>{words.entry.name}</small>
        <input
          value={name}
          maxLength={MAX_NAME_LENGTH}
          readOnly={isFixed}
          autoComplete="given-name"
          enterkeyhint="go"
          onInput={(event) => setDraft({ name: event.currentTarget.value, house })}
        />
      </label>
      <Choice<House | 'sort'>
        legend={words.entry.house}
        class="houses"
        options={[
          ...HOUSES.map((each) => [each, <HouseName key={each} house={each} />] as const),
          ['sort', words.entry.sort],
        ]}
        value={house}
        onChange={(next) => setDraft({ name, house: next })}
      />
      <button type="submit" class="primary large" disabled={isBusy || !room.isLive || name === ''}>
        {known ? words.entry.save : words.entry.enter}
      </button>
    </Form>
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
  return hasTournamentToCome(play) ? words.entry.playsNext : words.entry.playsNextCup;
}

function Entered({ entrant, ...props }: Props & { entrant: Entrant }): VNode | null {
  const { room, play } = props;
  const isInLineup = play.lineup.includes(entrant.number);
  if (isInLineup && !isBetweenTournaments(play)) return null;
  const canRename = props.isHost ? !entrant.nameIsLocked : !isNameFixed(play, entrant);
  const change = <EntryButton {...props} label={canRename ? words.entry.change : words.entry.changeHouse} />;
  if (play.stage !== 'entry' && isInLineup) return play.entryOpen ? change : null;
  const name = nameOf(distinctNames(play.entrants, room.names, nameWords.nameless), entrant.person);
  const hasNamesake = play.entrants.some(
    ({ person }) =>
      person !== entrant.person &&
      room.names[person]?.toLowerCase() === name.replace(/ [IVXLC]+$/, '').toLowerCase(),
  );
  return (
    <section class="card entered">
      <Emblem house={entrant.house} />
      <h2>
        {withSlots(words.entry.entered, { name: <bdi>{name}</bdi>, house: duelWords.houses[entrant.house] })}
      </h2>
      <p>
        {play.stage !== 'entry'
          ? describeLateEntry(props)
          : props.isHost
            ? words.entry.startWhenIn
            : words.entry.startsSoon}
      </p>
      {hasNamesake && play.entryOpen && canRename && <small>{words.entry.namesake}</small>}
      {play.entryOpen && change}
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
  if (play.season && !isHost && !entrant && !play.barred.includes(room.you ?? '')) return null;
  if (entrant) return <Entered {...props} entrant={entrant} />;
  if (play.barred.includes(room.you ?? '')) return <p class="notice">{words.entry.removed}</p>;
  if (!play.entryOpen && !isWaiting(play, room.you))
    return isHost ? null : <p class="notice">{words.entry.tooLate}</p>;
  if (isHost) return <EntryButton {...props} label={words.entry.asHost} />;
  const lateLabel = hasTournamentToCome(play) ? words.entry.nextTournament : words.entry.nextCup;
  if (!isFormShown.current && !isWaiting(play, room.you)) return <EntryButton {...props} label={lateLabel} />;
  return (
    <section class="card">
      <h2>{play.stage === 'entry' ? words.entry.title : lateLabel}</h2>
      <EntryForm {...props} />
    </section>
  );
}
