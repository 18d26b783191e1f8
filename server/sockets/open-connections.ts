import type { Refusal } from '../../shared/protocol/answers.js';
import { refuseFor } from '../../shared/protocol/refusals.js';
import type { Limits } from '../base/settings.js';
import type { Blocks } from '../operator/operator.js';
import type { Devices } from '../people/devices.js';
import type { ClientConnection } from './handlers.js';

/** The open sockets and event streams. They share their limits, and are cut off by a block or by signing out. */
export class OpenConnections {
  /** Each with what ends the watch on its token. */
  private readonly open = new Map<ClientConnection, (() => void) | undefined>();
  private readonly byAddress = new Map<string, number>();

  constructor(
    private readonly limits: Limits,
    private readonly devices: Devices,
    blocks: Blocks,
  ) {
    // Dropped, so that its client connects again and is told why it can't.
    blocks.onNewBlock = (): void => {
      for (const connection of this.open.keys()) if (blocks.refuse(connection)) connection.transport.drop();
    };
  }

  get total(): number {
    return this.open.size;
  }

  refuseAnother(address: string): Refusal | null {
    if (this.total >= this.limits.maxSockets) return refuseFor('unavailable', 'server_full');
    const isFull = (this.byAddress.get(address) ?? 0) >= this.limits.maxSocketsPerAddress;
    return isFull ? refuseFor('rate_limited', 'too_many_connections') : null;
  }

  add(connection: ClientConnection): void {
    const { address, knownDevice, transport } = connection;
    this.count(address, 1);
    this.open.set(connection, knownDevice && this.devices.watch(knownDevice, () => transport.dismiss()));
  }

  /** Also takes it out of its rooms. */
  remove(connection: ClientConnection): void {
    this.open.get(connection)?.();
    this.open.delete(connection);
    this.count(connection.address, -1);
    connection.isOpen = false;
    for (const room of connection.joined.values()) room.audience.leave(connection);
  }

  private count(address: string, change: 1 | -1): void {
    const count = (this.byAddress.get(address) ?? 0) + change;
    if (count > 0) this.byAddress.set(address, count);
    else this.byAddress.delete(address);
  }
}
