import type { IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { type NetworkInterfaceInfo, networkInterfaces } from 'node:os';
import ipaddr from 'ipaddr.js';
import proxyAddr from 'proxy-addr';
import { isLoopbackHost } from '../../shared/room/code.js';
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

type Interfaces = Record<string, NetworkInterfaceInfo[] | undefined>;

const WILDCARDS = ['0.0.0.0', '::'];
/** Adapters of containers, virtual machines and VPNs, which the phones in the room seldom reach. */
const VIRTUAL_ADAPTER =
  /^(docker|br-|veth|virbr|vmnet|vboxnet|utun|tun|tap|tailscale|wg|zt)|virtualbox|vmware/i;

function urlOf(host: string, port: number): string {
  return `http://${host.includes(':') ? `[${host}]` : host}:${port}`;
}

/** The address to open on the machine itself. */
export function localUrl({ address, port }: AddressInfo): string {
  return urlOf(WILDCARDS.includes(address) ? 'localhost' : address, port);
}

/** The addresses that other machines may reach, the likeliest first. */
export function networkUrls(
  { address, port }: AddressInfo,
  interfaces: Interfaces = readInterfaces(),
): string[] {
  if (!WILDCARDS.includes(address)) return isLoopbackHost(address) ? [] : [urlOf(address, port)];
  return Object.entries(interfaces)
    .sort(([a], [b]) => Number(VIRTUAL_ADAPTER.test(a)) - Number(VIRTUAL_ADAPTER.test(b)))
    .flatMap(([, addresses]) => addresses ?? [])
    .filter((each) => each.family === 'IPv4' && !each.internal && !each.address.startsWith('169.254.'))
    .map((each) => urlOf(each.address, port));
}

function readInterfaces(): Interfaces {
  try {
    return networkInterfaces();
  } catch {
    // Some sandboxes forbid the call.
    return {};
  }
}

/** Our listeners for upgrades, each with the path that it serves, if any. */
export const ownUpgradeListeners: WeakMap<object, string | null> = new WeakMap();
