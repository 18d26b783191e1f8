import type { Answer, Refusal } from '../../shared/protocol/answers.js';
import type { Successes } from '../../shared/protocol/messages.js';
import { refuseFor } from '../../shared/protocol/refusals.js';
import type { CheckedRequest, RequestName } from '../../shared/protocol/requests.js';
import { normalizeCode } from '../../shared/room/code.js';
import type { Identity } from '../base/identity.js';
import { perMinute, perSecond, RateLimiter } from '../base/rate-limiter.js';
import { SIDE_DELIVERIES_A_SECOND } from '../delivery/audience.js';
import type { Connection, Transport } from '../delivery/feed.js';
import type { WithJsonText } from '../delivery/frames.js';
import type { Lobby } from '../lobby/lobby.js';
import type { Blocks } from '../operator/operator.js';
import type { KnownDevice } from '../people/devices.js';
import type { Pairing } from '../people/pairing.js';
import type { Room } from '../rooms/room.js';
import { NO_SUCH_ROOM } from '../rooms/rooms.js';
import type { Services } from '../services.js';
import { reportFailure } from '../services.js';
import { STEP } from '../store/store.js';
import type { RoomAccess } from './room-access.js';

/** What the server keeps for each socket, stream or plain request. */
export interface ClientConnection extends Connection {
  /** What the limits count it against. */
  address: string;
  transport: Transport & {
    measureRoundTrip(): void;
    /** Like `drop`, but tells its client not to come back by itself, where that can be said. */
    dismiss(): void;
  };
  name: string;
  /** As an embedding app knows them. */
  known: Identity | undefined;
  /** Who holds its token, if that says who it is. */
  knownDevice?: KnownDevice;
  isOpen: boolean;
  joined: Map<string, Room>;
}

/** A handler answers by calling `reply`, so that a join can subscribe and answer in one step. */
export type Handlers = {
  [Name in RequestName]: (
    connection: ClientConnection,
    request: CheckedRequest<Name>,
    reply: (answer: Answer<WithJsonText<Successes[Name]>>) => void,
  ) => Promise<void> | void;
};

const NEEDS_TOKEN = refuseFor('forbidden', 'needs_token');
const TOO_MANY_COMMANDS = refuseFor('rate_limited', 'too_many_commands');
const TOO_MANY_SEEKS = refuseFor('rate_limited', 'too_many_from_address');
const TOO_MANY_JOINED = refuseFor('forbidden', 'too_many_joined');
const TOO_MANY_REACTIONS = refuseFor('rate_limited', 'too_many_reactions');

export function createHandlers(
  access: RoomAccess,
  lobby: Lobby,
  pairing: Pairing,
  blocks: Blocks,
  services: Services,
): Handlers {
  const { store, clock, limits } = services;
  const commands = perSecond(limits.maxCommandsPerSecond);
  // Two seeks make a room.
  const seeks = perMinute(2 * limits.maxRoomsPerMinute);
  // One guesser runs out long before their class does, which shares an address.
  const wrongCodesByPerson = perMinute(limits.maxGuessesPerMinute / 30);
  const wrongCodesByPlace = perMinute(limits.maxGuessesPerMinute / 5);
  const reactionsByPerson = new RateLimiter(3, 4000);
  const watchersReactionsByRoom = new RateLimiter(10, 500);
  const reactionDeliveries = new RateLimiter(3 * SIDE_DELIVERIES_A_SECOND, 1000 / SIDE_DELIVERIES_A_SECOND);

  /** A large room's answer is a step of long work, unless it is for one who plays there and the state is small. */
  async function findToFollow(
    { address, person }: ClientConnection,
    typed: string,
  ): Promise<Answer<{ room: Room }>> {
    const found = await access.findLatest(address, typed);
    const log = found.ok ? found.room.log : null;
    if (log && log.bytes > STEP.bytes && (log.game.pack || !log.members.includes(person ?? '')))
      await services.scheduler.nextStep();
    return found.ok && found.room.isDeleted ? NO_SUCH_ROOM : found;
  }

  function react(
    { person, joined }: ClientConnection,
    { room: typed, reaction }: CheckedRequest<'room:react'>,
  ): Refusal | null {
    const room = joined.get(normalizeCode(typed) ?? '');
    if (!person) return NEEDS_TOKEN;
    if (!room) return refuseFor('forbidden', 'not_joined');
    if (room.isDeleted) return NO_SUCH_ROOM;
    if (!reactionsByPerson.spend(person)) return TOO_MANY_REACTIONS;
    const isWatcher = !room.log.members.includes(person);
    if (isWatcher && !watchersReactionsByRoom.spend(room.code)) return TOO_MANY_REACTIONS;
    if (!reactionDeliveries.spend(`${room.code} ${isWatcher}`, room.audience.size)) return TOO_MANY_REACTIONS;
    const message = { room: room.code, person, reaction };
    room.audience.broadcast('room:reaction', message);
    store.peers
      ?.tell({ kind: 'reaction', room: room.code, message })
      .catch((error) => reportFailure(error, 'room:react', services));
    return null;
  }

  return {
    'room:create': async ({ address, person, name, known }, request, reply) =>
      reply(
        person ? await access.create(address, { person, name, user: known?.user }, request) : NEEDS_TOKEN,
      ),

    'room:join': async (connection, request, reply) => {
      const found = await findToFollow(connection, request.room);
      if (!found.ok) return reply(found);
      const { room } = found;
      const { joined } = connection;
      if (!connection.isOpen) return;
      // Nobody leaves a room that has been deleted, and a connection may last for weeks.
      for (const [code, { isDeleted }] of joined) if (isDeleted) joined.delete(code);
      if (joined.size >= limits.maxRoomsPerSocket && !joined.has(room.code)) return reply(TOO_MANY_JOINED);
      joined.set(room.code, room);
      if (connection.person && room.log.members.includes(connection.person))
        connection.transport.measureRoundTrip();
      reply({ ok: true, ...room.audience.join(connection, request) });
    },

    'room:leave': async (connection, request, reply) => {
      // Looked up like a join, so that it can't overtake one that is still loading.
      await findToFollow(connection, request.room);
      const code = normalizeCode(request.room) ?? '';
      connection.joined.get(code)?.audience.leave(connection);
      connection.joined.delete(code);
      reply({ ok: true });
    },

    'room:command': async ({ address, person, name, known, transport, joined }, request, reply) => {
      if (!person) return reply(NEEDS_TOKEN);
      if (!commands.spend(person)) return reply(TOO_MANY_COMMANDS);
      const arrival = { at: performance.now(), roundTripMs: transport.roundTripMs };
      // A room that has been joined is in memory, and its code is no guess.
      let room = joined.get(request.room);
      if (!room || room.isDeleted) {
        const found = await access.find(address, request.room);
        if (!found.ok) return reply(found);
        room = found.room;
      }
      if (room.isTimed || transport.roundTripMs === 0) transport.measureRoundTrip();
      if (request.type === 'set_listed' && request.listed && blocks.on(room.code))
        return reply(refuseFor('forbidden', 'unlisted_by_operator'));
      const place = request.code !== undefined && `${address} ${room.code}`;
      // A right code is refused too, or the refusal would tell them apart.
      if (place && !(wrongCodesByPerson.hasAny(person) && wrongCodesByPlace.hasAny(place)))
        return reply(refuseFor('rate_limited', 'too_many_member_codes'));
      const answer = await room.command({ person, name, user: known?.user, address }, request, arrival);
      if (place && !answer.ok && answer.error.reason === 'unknown_member_code') {
        wrongCodesByPerson.charge(person);
        wrongCodesByPlace.charge(place);
      }
      reply(answer);
    },

    'room:react': (connection, request, reply) => reply(react(connection, request) ?? { ok: true }),

    'room:delete': async ({ address, person }, request, reply) => {
      if (!person) return reply(NEEDS_TOKEN);
      const found = await access.find(address, request.room);
      reply(found.ok ? await found.room.delete(person) : found);
    },

    'lobby:watch': async (connection, { watch }, reply) => {
      if (watch) lobby.watch(connection);
      else lobby.unwatch(connection);
      reply({ ok: true, rooms: watch ? await lobby.listings() : [] });
    },

    'pair:seek': async (connection, pool, reply) => {
      const { address, person, name, known } = connection;
      if (!person) return reply(NEEDS_TOKEN);
      if (!seeks.spend(address)) return reply(TOO_MANY_SEEKS);
      reply(await pairing.seek(connection, { person, name, user: known?.user }, pool));
    },

    'pair:cancel': async (connection, _request, reply) => reply(await pairing.cancel(connection)),

    'clock:now': (_connection, _request, reply) => reply({ ok: true, now: clock.now() }),

    'person:name': (connection, { name }, reply) => {
      connection.name = connection.known?.name || name;
      reply({ ok: true });
    },
  };
}
