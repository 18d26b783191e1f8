import type { IncomingMessage } from 'node:http';
import { nanoid } from 'nanoid';
import { type Answer, isWorthRetrying } from '../../shared/protocol/answers.js';
import { check, refuseFor } from '../../shared/protocol/refusals.js';
import { authSchema } from '../../shared/protocol/requests.js';
import type { OpenConnections } from '../guards/open-connections.js';
import type { Proxies } from '../guards/proxies.js';
import { perMinute } from '../guards/rate-limiter.js';
import type { RoomAccess } from '../guards/room-access.js';
import type { Blocks } from '../operator/blocks.js';
import { type Authenticate, identify } from '../people/identity.js';
import type { People } from '../people/people.js';
import type { Lobby } from '../rooms/lobby.js';
import { refusalFor, type Services } from '../services.js';
import { Dispatcher } from './dispatcher.js';
import { type Connection, createHandlers } from './handlers.js';
import type { SocketOutlet } from './socket-outlet.js';

export interface SocketParts {
  access: RoomAccess;
  lobby: Lobby;
  people: People;
  proxies: Proxies;
  connections: OpenConnections;
  blocks: Blocks;
  authenticate: Authenticate | undefined;
}

export type SocketConnection = Connection & { outlet: SocketOutlet };
type Admission = Answer<{ connection: SocketConnection }>;

/** All that is kept of the request that opened a socket. */
export interface Caller {
  address: string;
  /** Only for an embedding app to tell who it is. */
  request: IncomingMessage | undefined;
}

/** Who is let in on a socket, and what is undone when they go. */
export class Entrance {
  readonly dispatcher: Dispatcher;
  private readonly warnings = perMinute(1);
  private inside = 0;

  constructor(
    private readonly parts: SocketParts,
    private readonly services: Services,
  ) {
    const { access, lobby, people, blocks } = parts;
    this.dispatcher = new Dispatcher(
      createHandlers(access, lobby, people.pairing, blocks, services),
      services,
    );
    services.metrics.gauge('duelhall_sockets', 'Connected sockets.', () => this.inside);
  }

  callerOf(request: IncomingMessage): Caller {
    return { address: this.parts.proxies.addressOf(request), request: this.parts.authenticate && request };
  }

  /** Never throws. */
  async admit(caller: Caller, auth: unknown, outlet: SocketOutlet): Promise<Admission> {
    const { services } = this;
    const admission = await this.examine(caller, auth, outlet).catch((error) =>
      refusalFor(error, 'authenticate', services),
    );
    if (admission.ok) return admission;
    const { code, message } = admission.error;
    services.metrics.refusals.inc({ code });
    if (isWorthRetrying(code) && this.warnings.spend(code))
      services.logger.warn({ address: caller.address }, `Refused a socket: ${message}`);
    return admission;
  }

  enter(connection: SocketConnection): void {
    this.inside += 1;
    this.parts.connections.add(connection);
  }

  leave(connection: SocketConnection): void {
    const { people, connections, lobby } = this.parts;
    this.inside -= 1;
    people.pairing.leave(connection);
    lobby.unwatch(connection);
    connections.remove(connection);
  }

  private async examine(
    { address, request }: Caller,
    given: unknown,
    outlet: SocketOutlet,
  ): Promise<Admission> {
    const { authenticate, people, blocks, connections } = this.parts;
    const known = authenticate && request && (await identify(authenticate, request));
    if (known === null) return refuseFor('forbidden', 'not_signed_in');
    const auth = check(authSchema, given);
    if (!auth.ok) return refuseFor('bad_request', 'bad_fields', { causes: `auth.${auth.error.message}` });
    const { token, name, display } = auth.value;
    const found = token && !known ? await people.devices.bearerOf(token) : undefined;
    if (found?.ok === false) return found;
    // A projector in the host's browser must stay nobody, so that nothing sealed is sent to it.
    const person = known ? (display ? null : known.person) : (found?.bearer.person ?? null);
    // After the wait, or all who came during it would pass.
    const objection = blocks.refuse({ address, person }) ?? connections.refuseAnother(address);
    if (objection) return objection;
    return {
      ok: true,
      connection: {
        id: nanoid(),
        address,
        outlet,
        person,
        name: known?.name || (name ?? ''),
        known,
        bearer: found?.bearer,
        isDisplay: display === true && !person,
        isOpen: true,
        joined: new Map(),
      },
    };
  }
}
