import type { VNode } from 'preact';
import { type Door, NAMINGS } from '../../../shared/room/door.js';
import type { DoorCommand } from '../../../shared/room/doorkeeper.js';
import { HELD_NAMES, type Names, type PersonId } from '../../../shared/room/people.js';
import { doorWords as words } from '../../../shared/words/en/door.js';
import { frameWords } from '../../../shared/words/en/frame.js';
import type { LiveRoom } from '../../live-room.js';
import { remember } from '../storage.js';
import { Dialog, DialogButton } from '../ui/dialog.js';
import { Choice } from '../ui/fields.js';
import { useBusy } from '../ui/hooks.js';
import { NameForm, nameOf } from '../ui/names.js';

export interface DoorProps {
  room: Pick<LiveRoom, 'sealed' | 'isLive' | 'you'>;
  door: Door;
  send(command: DoorCommand): Promise<boolean>;
}

export function NamingDialog({ door, send, onClose }: DoorProps & { onClose(): void }): VNode {
  return (
    <Dialog title={frameWords.door.settings} onClose={onClose}>
      <Choice
        legend={words.legend}
        quiet
        options={NAMINGS.map((each) => [each, words.namings[each]] as const)}
        value={door.naming}
        onChange={async (naming) =>
          (await send({ type: 'set_naming', naming })) && remember('naming', naming)
        }
      />
      <p role="status">{words.explained[door.naming]}</p>
    </Dialog>
  );
}

/** For the host: who waits to be let in, and whose removal can be undone. */
export function HeldPeople({ room, door, send, removed }: DoorProps & { removed: PersonId[] }): VNode {
  const [isBusy, run] = useBusy();
  const named = (person: PersonId): { person: PersonId; name: string } => ({
    person,
    name: nameOf((room.sealed[HELD_NAMES] ?? {}) as Names, person),
  });
  const waiting = door.waiting.map(({ person }) => named(person));
  const admit = (person: PersonId, name: string): Promise<boolean> => send({ type: 'admit', person, name });
  const admitAll = async (): Promise<void> => {
    for (const { person, name } of waiting) await admit(person, name);
  };
  const askName =
    (person: PersonId, title: string, note: string) =>
    (close: () => void): VNode => (
      <Dialog title={title} onClose={close}>
        <NameForm
          name={named(person).name}
          action={words.admit}
          onSave={(name) => admit(person, name).then(close)}
        />
        <small>{note}</small>
      </Dialog>
    );
  return (
    <fieldset class="card door" disabled={!room.isLive}>
      {waiting.length > 0 && (
        <>
          <h2 aria-live="polite">{words.waiting({ count: waiting.length })}</h2>
          <small>{words.onlyYou}</small>
          <ul>
            {waiting.map(({ person, name }) => (
              // A row with a new name is a new row, so that a tap on its way doesn't let that name in.
              <li key={person + name}>
                <DialogButton class="quiet" label={<bdi>{name}</bdi>}>
                  {askName(person, words.admitName({ name }), words.asName)}
                </DialogButton>
                <button
                  type="button"
                  class="small primary"
                  aria-label={words.admitName({ name })}
                  data-once
                  onClick={() => admit(person, name)}
                >
                  {words.admit}
                </button>
                <button
                  type="button"
                  class="small"
                  aria-label={words.turnAwayName({ name })}
                  data-once
                  onClick={() => send({ type: 'turn_away', person })}
                >
                  {words.turnAway}
                </button>
              </li>
            ))}
          </ul>
          {waiting.length > 1 && (
            <button type="button" disabled={isBusy} onClick={() => run(admitAll)}>
              {words.admitAll}
            </button>
          )}
        </>
      )}
      {removed.length > 0 && (
        <details>
          <summary>{words.removed({ count: removed.length })}</summary>
          <ul>
            {removed.map(named).map(({ person, name }) => (
              <li key={person}>
                <bdi>{name}</bdi>
                <DialogButton class="small" label={words.undo} aria-label={words.undoName({ name })}>
                  {askName(person, words.undoName({ name }), words.undoing)}
                </DialogButton>
              </li>
            ))}
          </ul>
        </details>
      )}
    </fieldset>
  );
}

export function DoorNotice({ isWaiting }: { isWaiting: boolean }): VNode {
  return (
    <p class="notice" role="status">
      {isWaiting ? words.youWait : words.youAreTurnedAway}
    </p>
  );
}
