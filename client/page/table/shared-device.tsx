import type { VNode } from 'preact';
import type { Presence } from '../../../shared/protocol/messages.js';
import type { Command } from '../../../shared/protocol/requests.js';
import type { PersonId } from '../../../shared/room/people.js';
import { tableIn } from '../../../shared/seats/state.js';
import { personIn, playersAt, sideOf, type Table, turnsOf } from '../../../shared/table/state.js';
import { sharingWords as words } from '../../../shared/words/en/sharing.js';
import { Hall } from '../../hall.js';
import { newSecret } from '../../link.js';
import type { LiveRoom } from '../../live-room.js';
import { folds } from '../connection.js';
import { SERVICE_URL } from '../links.js';
import { Dialog } from '../ui/dialog.js';
import { NameForm } from '../ui/text.js';
import { reporting } from '../ui/toasts.js';
import { mustAnswer, type TableProps } from './props.js';

// A second player at this device is a person like any other, with a token and a connection of their own.
// So the server treats the game as any between two people, and watchers see it as one.

/** The one of these people who should act: who has an offer to answer, or else the move. */
function actorAmong(people: PersonId[], table: Table): PersonId | undefined {
  return (
    people.find((person) => mustAnswer(table, sideOf(table, person))) ??
    people.find((person) => turnsOf(table).includes(sideOf(table, person) ?? '')) ??
    people[0]
  );
}

/** The room as whoever should act sees it. `tokens` are those of this device's guests, by person. */
export function shareRoom(room: LiveRoom, tokens: Record<PersonId, string>, signal: AbortSignal): LiveRoom {
  const guests = new Map<PersonId, Hall>();
  const table = (): Table => tableIn(room.state.play) as Table;
  const seated = (): PersonId[] =>
    [room.you ?? '', ...Object.keys(tokens)].filter((person) => playersAt(table()).includes(person));

  /** A guest is connected for as long as they have a seat, so that they count as present and never as a watcher. */
  function connectSeated(): void {
    const wanted = signal.aborted ? [] : seated();
    for (const [person, token] of Object.entries(tokens)) {
      if (wanted.includes(person) === guests.has(person)) continue;
      guests.get(person)?.close();
      if (guests.delete(person)) continue;
      const guest = new Hall(SERVICE_URL, folds, { token });
      guests.set(person, guest);
      guest.join(room.code).catch(() => undefined);
    }
  }
  const stop = room.on('change', connectSeated);
  signal.addEventListener('abort', () => {
    stop();
    connectSeated();
  });
  connectSeated();

  const actor = (): PersonId | null => actorAmong(seated(), table()) ?? room.you;
  async function send(command: Command): Promise<number> {
    const { type, offer } = command as { type: string; offer?: string };
    // A takeback is for the move that has just been made, so its mover asks.
    const mover =
      type === 'offer' && offer === 'takeback' && personIn(table().seats[table().movers.at(-1) ?? '']);
    const guest = guests.get((mover && seated().includes(mover) ? mover : actor()) ?? '');
    if (!guest) return room.send(command);
    guest.wake();
    const seq = await (await guest.join(room.code)).send(command);
    await room.until(() => room.seq >= seq).catch(() => undefined);
    return seq;
  }
  // Those at this device are here, even while their connections are still opening.
  const presence = (): Presence => ({
    ...room.presence,
    away: Object.fromEntries(
      Object.entries(room.presence.away).filter(([person]) => !seated().includes(person)),
    ),
  });
  return Object.create(room, { you: { get: actor }, presence: { get: presence }, send: { value: send } });
}

export function GuestDialog({ room, onGuest, onClose }: TableProps & { onClose(): void }): VNode {
  async function seat(name: string): Promise<void> {
    const token = newSecret();
    const guest = new Hall(SERVICE_URL, folds, { token, name });
    try {
      const joined = await guest.join(room.code);
      // Before the seat is taken, so that a reload can't lose its token.
      onGuest?.(joined.you as PersonId, token);
      await joined.send({ type: 'sit' } as never);
    } finally {
      guest.close();
    }
  }
  return (
    <Dialog title={words.guest.title} onClose={onClose}>
      <p>{words.guest.lead}</p>
      <NameForm
        name={words.guest.name}
        action={words.guest.sit}
        onSave={(name) => {
          onClose();
          void reporting(seat(name));
        }}
      />
    </Dialog>
  );
}
