import { once } from 'node:events';
import type { IncomingMessage, Server } from 'node:http';
import { createServer } from 'node:http';
import type { AddressInfo, Socket } from 'node:net';
import express from 'express';
import { refuseFor } from '../shared/protocol/refusals.js';
import { UserError } from './base/errors.js';
import { DEFAULT_PORT } from './base/settings.js';
import type { Duelhall } from './duelhall.js';
import { localUrl, networkUrls, ownUpgradeListeners } from './guards/addresses.js';
import { sendRefusal } from './http/api.js';
import { answerStrayPath } from './http/pages.js';
import { checkOptions, type DuelhallOptions } from './options.js';
import { openStore } from './store/open-store.js';
import type { StoreUse } from './store/store.js';
import type { Worker } from './workers/worker.js';

export interface ServeOptions extends DuelhallOptions {
  /** 0 takes a free port. */
  port?: number;
  /** The address to listen on; all of them by default. */
  host?: string;
}

export interface RunningServer {
  /** The address to open on this machine. */
  url: string;
  /** The addresses that others on the network may reach. */
  networkUrls: string[];
  close(): Promise<void>;
}

/** Opening the store is what a start waits for. */
const STARTING = refuseFor('unavailable', 'store_unavailable');

function explainListenError(error: NodeJS.ErrnoException, { port, host }: ServeOptions): Error {
  switch (error.code) {
    case 'EADDRINUSE':
      return new UserError(
        `Port ${port} is already in use. Stop what is using it, or choose another with --port.`,
      );
    case 'EACCES':
      return new UserError(`You aren't allowed to use port ${port}. Choose one above 1023 with --port.`);
    case 'EADDRNOTAVAIL':
    case 'ENOTFOUND':
    case 'EAI_AGAIN':
    case 'EINVAL':
      return new UserError(
        `This machine has no address ${JSON.stringify(host)}. Leave out --host to use all it has.`,
      );
    default:
      return error;
  }
}

/** Runs the whole service on an HTTP server of its own. */
export async function serve(
  options: ServeOptions = {},
  { worker, use }: { worker?: Worker; use?: StoreUse } = {},
): Promise<RunningServer> {
  const { port = DEFAULT_PORT, host, ...hallOptions } = options;
  checkOptions(hallOptions);
  // The port comes first, so that starting twice reports the port, and touches no data.
  const app = express().disable('x-powered-by');
  const server = createServer(app);
  // Kept by hand, because `closeAllConnections` leaves websockets, and one may wait 30 s for a silent peer.
  const sockets = new Set<Socket>();
  function forget(this: Socket): void {
    sockets.delete(this);
  }
  server.on('connection', (socket) => sockets.add(socket.on('close', forget)));
  let hall: Duelhall | undefined;
  app.use((request, response, next) => {
    if (hall) hall.router(request, response, next);
    else if (request.path.includes('/api/')) sendRefusal(response.set('Retry-After', '1'), STARTING);
    else response.status(503).set('Retry-After', '1').type('text').send('Starting.\n');
  });
  const listen = (): Promise<unknown> =>
    once(server.listen({ port, host }), 'listening').catch((error) => {
      throw explainListenError(error, { port, host });
    });
  // Beside running workers, one that isn't ready would turn away their clients.
  if (!worker?.isReplacement) await listen();

  async function close(): Promise<void> {
    const closed = new Promise((resolve) => server.close(resolve));
    await hall?.close();
    for (const socket of sockets) socket.destroy();
    await closed;
  }

  try {
    // SQLite's thread starts while the rest of the server is loaded.
    const [store, { takeStore }] = await Promise.all([
      worker?.openStore(hallOptions) ?? openStore(hallOptions, use),
      import('./duelhall.js'),
    ]);
    hall = await takeStore(store, hallOptions, worker);
  } catch (error) {
    await close();
    throw error;
  }
  hall.attach(server);
  const prefix = options.publicUrl && new URL(options.publicUrl).pathname.replace(/\/+$/, '');
  if (prefix) {
    acceptPrefix(server, prefix);
    app.use((request, response, next) =>
      request.path === prefix ? response.redirect(`${prefix}/`) : next(),
    );
  }
  app.use(answerStrayPath);
  if (worker?.isReplacement) await listen();
  const address = server.address() as AddressInfo;
  return { url: localUrl(address), networkUrls: networkUrls(address), close };
}

/**
 * Some proxies pass the public path on, and others strip it. This makes both work.
 * Call it after the sockets are attached, so that it runs before they look at the address.
 */
function acceptPrefix(server: Server, prefix: string): void {
  const strip = (request: IncomingMessage): void => {
    if (request.url?.startsWith(`${prefix}/`)) request.url = request.url.slice(prefix.length);
  };
  ownUpgradeListeners.set(strip, null);
  server.prependListener('request', strip).prependListener('upgrade', strip);
}
