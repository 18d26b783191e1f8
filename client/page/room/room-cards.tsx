import type { ComponentChildren, VNode } from 'preact';
import { range } from '../../../shared/lists.js';
import type { GameName } from '../../../shared/room/game.js';
import { nameOf, type PersonId } from '../../../shared/room/people.js';
import { counted } from '../../../shared/words/format.js';
import type { LiveRoom } from '../../live-room.js';
import { roomPath } from '../links.js';
import { Confirm } from '../ui/dialog.js';
import { DialogButton } from '../ui/dialog-button.js';
import { Toggle } from '../ui/fields.js';
import { lazy } from '../ui/lazy.js';
import { reporting } from '../ui/toasts.js';
import { Reactions } from './reactions.js';

// The cards that every game's side panel has.

const PassDialog = lazy(async () => (await import('./passes.js')).PassDialog);

interface CardProps<Game extends GameName> {
  room: LiveRoom<Game>;
  children?: ComponentChildren;
}

const anyRoom = <Game extends GameName>(room: LiveRoom<Game>): LiveRoom => room as unknown as LiveRoom;

function PersonLine<Game extends GameName>({ room, person }: CardProps<Game> & { person: PersonId }): VNode {
  const isAway = person in room.presence.away;
  const notes = [person === room.you && 'you', person === room.state.host && 'host', isAway && 'away'].filter(
    Boolean,
  );
  return (
    <span class={isAway ? 'person away' : 'person'}>
      <bdi>{nameOf(room.names, person)}</bdi> {notes.length > 0 && <small>{notes.join(', ')}</small>}
    </span>
  );
}

/** `people` defaults to the host and the players. */
export function PeopleCard<Game extends GameName>(props: CardProps<Game> & { people?: PersonId[] }): VNode {
  const room = anyRoom(props.room);
  return (
    <section class="card">
      <h2>In the room</h2>
      <ul class="people">
        {(props.people ?? room.members).map((person) => (
          <li key={person}>
            <PersonLine room={room} person={person} />
          </li>
        ))}
        <li class="watchers">{counted(room.presence.watchers, 'watcher')}</li>
      </ul>
      <Reactions room={room} />
    </section>
  );
}

export function GamesCard<Game extends GameName>(props: CardProps<Game> & { shown: number }): VNode | null {
  const room = anyRoom(props.room);
  const latest = room.summary.gameNumber;
  if (latest === 1) return null;
  return (
    <nav class="card" aria-label="Games in this room">
      <h2>Games in this room</h2>
      <div class="buttons game-chips">
        {range(latest, 1).map((number) => (
          <a
            key={number}
            class="button"
            aria-current={number === props.shown ? 'page' : undefined}
            href={roomPath(room.code) + (number === latest ? '' : `?game=${number}`)}
          >
            {number === latest ? `${number} (latest)` : number}
          </a>
        ))}
      </div>
    </nav>
  );
}

/** `children` are the game's own settings. */
export function SettingsCard<Game extends GameName>(props: CardProps<Game>): VNode | null {
  const room = anyRoom(props.room);
  const { state, you } = room;
  const isHost = you === state.host;
  if (!room.isMember) return null;
  return (
    <section class="card">
      <h2>Settings</h2>
      {props.children}
      {isHost && (
        <Toggle
          checked={state.listed}
          onChange={(listed) => reporting(room.send({ type: 'set_listed', listed }))}
        >
          List this room on the home page
        </Toggle>
      )}
      <div class="buttons">
        <DialogButton class="small" label="Move to another device">
          {(close) => <PassDialog room={room} onClose={close} />}
        </DialogButton>
        {isHost && (
          <DialogButton class="small" label="Delete room">
            {(close) => (
              <Confirm
                title="Delete this room?"
                yes="Delete for everybody"
                onConfirm={() => reporting(room.delete())}
                onClose={close}
              >
                Its games and every name in it are erased, and its link stops working.
              </Confirm>
            )}
          </DialogButton>
        )}
      </div>
    </section>
  );
}
