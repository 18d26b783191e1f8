import type { Refusal } from '../../shared/protocol/answers.js';
import { refuseFor } from '../../shared/protocol/refusals.js';
import type { Limits } from '../limits.js';

/** The open sockets and event streams, which share their limits. */
export class ConnectionCount {
  total = 0;
  private readonly byAddress = new Map<string, number>();

  constructor(private readonly limits: Limits) {}

  refuseAnother(address: string): Refusal | null {
    if (this.total >= this.limits.maxSockets) return refuseFor('unavailable', 'server_full');
    const isFull = (this.byAddress.get(address) ?? 0) >= this.limits.maxSocketsPerAddress;
    return isFull ? refuseFor('rate_limited', 'too_many_connections') : null;
  }

  add(address: string, change: 1 | -1): void {
    this.total += change;
    const count = (this.byAddress.get(address) ?? 0) + change;
    if (count > 0) this.byAddress.set(address, count);
    else this.byAddress.delete(address);
  }
}
