import type { IncomingMessage, Server } from 'node:http';

/**
 * Some proxies pass the public path on, and others strip it. This makes both work.
 * Call it after the sockets are attached, so that it runs before they look at the address.
 */
export function acceptPrefix(server: Server, prefix: string): void {
  const strip = (request: IncomingMessage): void => {
    if (request.url?.startsWith(`${prefix}/`)) request.url = request.url.slice(prefix.length);
  };
  server.prependListener('request', strip).prependListener('upgrade', strip);
}
