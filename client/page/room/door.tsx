import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { type Door, NAMINGS } from '../../../shared/room/door.js';
import type { DoorCommand } from '../../../shared/room/door-rules.js';
import { HELD_NAMES, type Names, type PersonId } from '../../../shared/room/people.js';
import { doorWords as words } from '../../../shared/words/en/door.js';
import { frameWords } from '../../../shared/words/en/frame.js';
import type { LiveRoom } from '../../live-room.js';
import { remember } from '../storage.js';
import { Dialog, DialogButton } from '../ui/dialog.js';
import { Choice } from '../ui/fields.js';
import { useBusy, useRedraw } from '../ui/hooks.js';
import { NameForm, nameOf } from '../ui/text.js';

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

/** Longer than it takes to stop a tap that is on its way. */
const READING_MS = 1200;

/** Those of `keys` that have been on show for long enough to be read. */
function useRead(keys: string[]): Set<string> {
  const since = useRef(new Map<string, number>());
  const redraw = useRedraw();
  const now = Date.now();
  since.current = new Map(keys.map((key) => [key, since.current.get(key) ?? now]));
  const read = new Set(keys.filter((key) => now - (since.current.get(key) ?? now) >= READING_MS));
  useLayoutEffect(() => {
    const timer = read.size < keys.length ? setTimeout(redraw, READING_MS / 4) : undefined;
    return () => clearTimeout(timer);
  });
  return read;
}

/** For the host: who waits to be let in, and whose removal can be undone. */
export function HeldPeople({ room, door, send, removed }: DoorProps & { removed: PersonId[] }): VNode {
  const [isBusy, run] = useBusy();
  const named = (person: PersonId): { person: PersonId; name: string } => ({
    person,
    name: nameOf((room.sealed[HELD_NAMES] ?? {}) as Names, person),
  });
  const waiting = door.waiting.map(({ person, flagged }) => ({ ...named(person), flagged }));
  // So that a name which is swapped at the last second doesn't get in on a tap meant for the one before.
  const read = useRead(waiting.map(({ person, name }) => person + name));
  const fine = waiting.filter(({ person, name, flagged }) => !flagged && read.has(person + name));
  const admit = (person: PersonId, name: string): Promise<boolean> => send({ type: 'admit', person, name });
  const admitAll = async (): Promise<void> => {
    for (const { person, name } of fine) await admit(person, name);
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
          <button type="button" disabled={isBusy || fine.length === 0} onClick={() => run(admitAll)}>
            {words.admitAll}
          </button>
          <ul>
            {waiting.map(({ person, name, flagged }) => (
              <li key={person + name}>
                <DialogButton
                  class="quiet"
                  label={
                    <span>
                      <bdi>{name}</bdi> {flagged && <small class="warning">{words.flagged}</small>}
                    </span>
                  }
                >
                  {askName(person, words.admitName({ name }), words.asName)}
                </DialogButton>
                <button
                  type="button"
                  class={flagged ? 'small' : 'small primary'}
                  disabled={!read.has(person + name)}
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
