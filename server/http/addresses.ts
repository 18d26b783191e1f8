import type { AddressInfo } from 'node:net';
import { type NetworkInterfaceInfo, networkInterfaces } from 'node:os';
import { isLoopbackHost } from '../../shared/room/code.js';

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
