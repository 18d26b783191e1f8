import { type Answer, type Refusal, refuse } from '../../shared/protocol/answers.js';
import type { Successes } from '../../shared/protocol/messages.js';
import type { CheckedRequest, RequestName } from '../../shared/protocol/requests.js';
import { normalizeCode } from '../../shared/room/code.js';
import { membersOf } from '../../shared/room/state.js';
import type { Lobby } from '../rooms/lobby.js';
import type { Room } from '../rooms/room.js';
import type { Rooms } from '../rooms/rooms.js';
import type { StoreClock } from '../rooms/store-clock.js';
import type { Listener } from '../rooms/wire.js';
import { Allowances } from './allowance.js';

/** What the server keeps for each socket. */
export interface Connection extends Listener {
  name: string;
  isOpen: boolean;
  joined: Map<string, Room>;
}

/** A handler answers by calling `reply`, so that a join can subscribe and answer in one step. */
export type Handlers = {
  [Name in RequestName]: (
    connection: Connection,
    request: CheckedRequest<Name>,
    reply: (answer: Answer<Successes[Name]>) => void,
  ) => Promise<void> | void;
};

const NEEDS_TOKEN = refuse(
  'forbidden',
  "This needs a token in the handshake's auth. Without one you can only watch.",
);
const NO_SUCH_ROOM = refuse('not_found', 'There is no room with that code.');
const TOO_MANY_REACTIONS = refuse('rate_limited', 'Wait a moment before reacting again.');

export function createHandlers(rooms: Rooms, lobby: Lobby, clock: StoreClock): Handlers {
  const reactionsByPerson = new Allowances(3, 4000);
  const watchersReactionsByRoom = new Allowances(10, 500);

  function react(
    { person, joined }: Connection,
    { room: typed, reaction }: CheckedRequest<'room:react'>,
  ): Refusal | null {
    const room = joined.get(normalizeCode(typed) ?? '');
    if (!person) return NEEDS_TOKEN;
    if (!room) return refuse('forbidden', 'Join the room before reacting in it.');
    if (room.isDeleted) return NO_SUCH_ROOM;
    if (!reactionsByPerson.spend(person)) return TOO_MANY_REACTIONS;
    const isWatcher = !membersOf(room.log.state).includes(person);
    if (isWatcher && !watchersReactionsByRoom.spend(room.code)) return TOO_MANY_REACTIONS;
    room.audience.broadcast('room:reaction', { room: room.code, person, reaction });
    return null;
  }

  return {
    'room:create': async ({ person, name }, request, reply) =>
      reply(person ? await rooms.create({ person, name }, request) : NEEDS_TOKEN),

    'room:join': async (connection, request, reply) => {
      const room = await rooms.find(request.room);
      if (!room) return reply(NO_SUCH_ROOM);
      if (!connection.isOpen) return;
      connection.joined.set(room.code, room);
      reply({ ok: true, ...room.audience.join(connection, request.since) });
    },

    'room:leave': async (connection, request, reply) => {
      // Looked up like a join, so that it can't overtake one that is still loading.
      const room = await rooms.find(request.room);
      room?.audience.leave(connection);
      connection.joined.delete(normalizeCode(request.room) ?? '');
      reply({ ok: true });
    },

    'room:command': async ({ person, name }, request, reply) => {
      if (!person) return reply(NEEDS_TOKEN);
      const room = await rooms.find(request.room);
      reply(room ? await room.command({ person, name }, request) : NO_SUCH_ROOM);
    },

    'room:react': (connection, request, reply) => reply(react(connection, request) ?? { ok: true }),

    'room:delete': async ({ person }, request, reply) => {
      if (!person) return reply(NEEDS_TOKEN);
      const room = await rooms.find(request.room);
      reply(room ? await room.delete(person) : NO_SUCH_ROOM);
    },

    'lobby:watch': async (connection, { watch }, reply) => {
      if (watch) lobby.watch(connection);
      else lobby.unwatch(connection);
      reply({ ok: true, rooms: watch ? await lobby.listings() : [] });
    },

    'clock:now': (_connection, _request, reply) => reply({ ok: true, now: clock.now() }),

    'person:name': (connection, { name }, reply) => {
      connection.name = name;
      reply({ ok: true });
    },
  };
}
