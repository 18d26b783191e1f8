import type { IncomingMessage } from 'node:http';
import ipaddr from 'ipaddr.js';
import proxyAddr from 'proxy-addr';
import { messageOf, UserError } from '../base/errors.js';

/** Some proxies forward the client's port too. */
function withoutPort(address: string): string {
  return address.replace(/^(?:\[(.*)\]|([\d.]+))(?::\d+)?$/, '$1$2');
}

/** A home or a school is given a whole /64, so its addresses count as one. */
export function networkOf(text: string): string {
  if (!ipaddr.isValid(text)) return text;
  const address = ipaddr.process(text);
  return String(address.kind() === 'ipv4' ? address : ipaddr.IPv6.networkAddressFromCIDR(`${address}/64`));
}

/** Anybody can write forwarding headers, so they count only when a proxy that was named sent them. */
export class Proxies {
  private readonly trusts: (address: string, hop: number) => boolean;

  constructor(trusted: readonly string[] = []) {
    try {
      const hops = trusted.find((proxy) => /^\d+$/.test(proxy));
      if (hops && trusted.length > 1) throw new Error(`the count ${hops} must stand alone`);
      const isNamed = proxyAddr.compile(hops ? [] : [...trusted]);
      this.trusts = (address, hop): boolean => hop < Number(hops ?? 0) || isNamed(withoutPort(address), hop);
    } catch (error) {
      throw new UserError(
        `A trusted proxy must be an address, a range, "loopback" or a count of hops: ${messageOf(error)}.`,
      );
    }
  }

  /** Whom the limits count a request against. */
  addressOf(request: IncomingMessage): string {
    return networkOf(withoutPort(proxyAddr(request, this.trusts) ?? ''));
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

/** Which other sites' pages may use the service. Programs send no origin, and are always let in. */
export class Origins {
  private readonly allowed: Set<string>;

  constructor(
    allowed: readonly string[],
    private readonly proxies: Proxies,
  ) {
    this.allowed = new Set(allowed.map(originOf));
  }

  isListed(origin: string | undefined): boolean {
    return origin !== undefined && (this.allowed.has(origin) || this.allowed.has('*'));
  }

  permits(request: IncomingMessage): boolean {
    const { origin } = request.headers;
    if (origin === undefined || this.isListed(origin)) return true;
    return URL.canParse(origin) && new URL(origin).host === this.proxies.hostOf(request)?.toLowerCase();
  }
}

function originOf(text: string): string {
  if (text === '*') return text;
  if (/^https?:\/\//i.test(text) && URL.canParse(text) && !text.includes('*')) return new URL(text).origin;
  throw new UserError(`An allowed origin must look like https://example.org, not ${JSON.stringify(text)}.`);
}
