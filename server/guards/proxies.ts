import type { IncomingMessage } from 'node:http';
import { isIPv4 } from 'node:net';
import proxyAddr from 'proxy-addr';
import { messageOf } from '../errors.js';
import { UserError } from '../user-error.js';

/** A home or a school is given a whole /64, so its addresses count as one. */
function networkOf(address: string): string {
  const plain = address.replace(/^::ffff:/i, '');
  if (isIPv4(plain) || !address.includes(':')) return plain;
  const [head = [], tail = []] = address.split('::').map((part) => part.split(':').filter(Boolean));
  const groups = [...head, ...Array(Math.max(0, 8 - head.length - tail.length)).fill('0'), ...tail];
  return groups
    .slice(0, 4)
    .map((group) => Number.parseInt(group, 16).toString(16))
    .join(':');
}

/** Anybody can write forwarding headers, so they count only when a proxy that was named sent them. */
export class Proxies {
  private readonly trusts: (address: string, hop: number) => boolean;

  constructor(trusted: readonly string[] = []) {
    try {
      // The library would read a count of hops, as other servers take, as an address.
      const count = trusted.find((proxy) => /^\d+$/.test(proxy));
      if (count) throw new Error(`${count} is a number`);
      this.trusts = proxyAddr.compile([...trusted]);
    } catch (error) {
      throw new UserError(`A trusted proxy must be an address, a range or "loopback": ${messageOf(error)}.`);
    }
  }

  /** Whom the limits count a request against. */
  addressOf(request: IncomingMessage): string {
    return networkOf(proxyAddr(request, this.trusts) ?? '');
  }

  /** The host that the client asked for. */
  hostOf({ headers, socket }: IncomingMessage): string | undefined {
    const forwarded = this.trusts(socket.remoteAddress ?? '', 0) ? headers['x-forwarded-host'] : undefined;
    return (
      String(forwarded ?? '')
        .split(',')[0]
        ?.trim() || headers.host
    );
  }
}
