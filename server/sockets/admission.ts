import type { IncomingMessage } from 'node:http';
import { nanoid } from 'nanoid';
import { type Answer, isWorthRetrying } from '../../shared/protocol/answers.js';
import { check, refuseFor } from '../../shared/protocol/refusals.js';
import { authSchema } from '../../shared/protocol/requests.js';
import { type Authenticate, identify } from '../base/identity.js';
import { perMinute } from '../base/rate-limiter.js';
import type { Proxies } from '../guards/addresses.js';
import type { Lobby } from '../lobby/lobby.js';
import type { Blocks } from '../operator/operator.js';
import type { People } from '../people/people.js';
import { refusalFor, type Services } from '../services.js';
import { Dispatcher } from './dispatcher.js';
import { type ClientConnection, createHandlers } from './handlers.js';
import type { OpenConnections } from './open-connections.js';
import type { RoomAccess } from './room-access.js';
import type { SocketTransport } from './socket-transport.js';

export interface SocketParts {
  access: RoomAccess;
  lobby: Lobby;
  people: People;
  proxies: Proxies;
  connections: OpenConnections;
  blocks: Blocks;
  authenticate: Authenticate | undefined;
}

export type SocketConnection = ClientConnection & { transport: SocketTransport };
type Admitted = Answer<{ connection: SocketConnection }>;

/** Who is let in on a socket, and what is undone when they go. */
export class SocketAdmission {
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
    services.metrics?.gauge('duelhall_sockets', 'Connected sockets.', () => this.inside);
  }

  /** Never throws. */
  async admit(request: IncomingMessage, auth: unknown, transport: SocketTransport): Promise<Admitted> {
    const { services } = this;
    const address = this.parts.proxies.addressOf(request);
    const admission = await this.examine(request, address, auth, transport).catch((error) =>
      refusalFor(error, 'authenticate', services),
    );
    if (admission.ok) return admission;
    const { code, message } = admission.error;
    services.metrics?.refusals.inc({ code });
    if (isWorthRetrying(code) && this.warnings.spend(code))
      services.logger.warn({ address }, `Refused a socket: ${message}`);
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
    request: IncomingMessage,
    address: string,
    given: unknown,
    transport: SocketTransport,
  ): Promise<Admitted> {
    const { authenticate, people, blocks, connections } = this.parts;
    const known = authenticate && (await identify(authenticate, request));
    if (known === null) return refuseFor('forbidden', 'not_signed_in');
    const auth = check(authSchema, given);
    if (!auth.ok) return refuseFor('bad_request', 'bad_fields', { causes: `auth.${auth.error.message}` });
    const { token, name, display } = auth.value;
    const found = token && !known ? await people.devices.deviceOf(token) : undefined;
    if (found?.ok === false) return found;
    // A projector in the host's browser must stay nobody, so that nothing sealed is sent to it.
    const person = known ? (display ? null : known.person) : (found?.knownDevice.person ?? null);
    // After the wait, or all who came during it would pass.
    const objection = blocks.refuse({ address, person }) ?? connections.refuseAnother(address);
    if (objection) return objection;
    return {
      ok: true,
      connection: {
        id: nanoid(),
        address,
        transport,
        person,
        name: known?.name || (name ?? ''),
        known,
        knownDevice: found?.knownDevice,
        isDisplay: display === true && !person,
        isOpen: true,
        joined: new Map(),
      },
    };
  }
}
