import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { range } from '../../../shared/lists.js';
import type { GameName } from '../../../shared/room/game.js';
import type { PersonId } from '../../../shared/room/people.js';
import type { InSeason } from '../../../shared/room/season.js';
import { frameWords as words } from '../../../shared/words/en/frame.js';
import type { LiveRoom } from '../../live-room.js';
import { isOffered, roomPath } from '../links.js';
import { ConfirmButton, DialogButton } from '../ui/dialog.js';
import { Toggle } from '../ui/fields.js';
import { lazy } from '../ui/lazy.js';
import { nameOf } from '../ui/text.js';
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
  const notes = [
    person === room.you && words.people.you,
    person === room.state.host && words.people.host,
    isAway && words.people.away,
  ].filter(Boolean);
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
      <h2>{words.people.title}</h2>
      <ul class="people">
        {(props.people ?? room.members).map((person) => (
          <li key={person}>
            <PersonLine room={room} person={person} />
          </li>
        ))}
        <li class="watchers">{words.people.watchers({ count: room.presence.watchers })}</li>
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
    <nav class="card" aria-label={words.past.games}>
      <h2>{words.past.games}</h2>
      <div class="buttons game-chips">
        {range(latest, 1).map((number) => (
          <a
            key={number}
            class="button"
            aria-current={number === props.shown ? 'page' : undefined}
            href={roomPath(room.code) + (number === latest ? '' : `?game=${number}`)}
          >
            {number === latest ? words.past.latest({ number }) : number}
          </a>
        ))}
      </div>
    </nav>
  );
}

/** `children` are the game's own settings, and `deleting` says what a deletion costs. */
export function SettingsCard<Game extends GameName>(
  props: CardProps<Game> & { deleting?: string },
): VNode | null {
  const room = anyRoom(props.room);
  const { state, you } = room;
  const isHost = you === state.host;
  if (!room.isMember || !(state.host || props.children)) return null;
  return (
    <section class="card">
      <h2>{words.settings.title}</h2>
      {props.children}
      {isHost && isOffered('lobby') && (
        <Toggle
          checked={state.listed}
          onChange={(listed) => reporting(room.send({ type: 'set_listed', listed }))}
        >
          {words.settings.listed}
        </Toggle>
      )}
      <div class="buttons">
        {state.host && (
          <DialogButton class="small" label={words.settings.move}>
            {(close) => <PassDialog room={room} onClose={close} />}
          </DialogButton>
        )}
        {isHost && (
          <ConfirmButton
            class="small"
            label={words.settings.delete}
            title={words.settings.askDelete}
            yes={words.settings.yesDelete}
            onConfirm={() => reporting(room.delete())}
          >
            {props.deleting ?? words.settings.deleting}{' '}
            {(state.play as InSeason).season && words.settings.leavesSeason}
          </ConfirmButton>
        )}
      </div>
    </section>
  );
}

/** The side panel. What matters in each stage is at its top, so a new stage scrolls back there. */
export function Panel({ stage, children }: { stage: string; children: ComponentChildren }): VNode {
  const panel = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => void panel.current?.scrollTo({ top: 0 }), [stage]);
  return (
    <div ref={panel} class="panel">
      {children}
    </div>
  );
}
