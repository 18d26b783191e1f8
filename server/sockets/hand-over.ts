import type { Server as HttpServer, IncomingMessage } from 'node:http';
import type { Socket } from 'node:net';
import { nanoid } from 'nanoid';
import type { Server } from 'socket.io';

/** The other workers on this server's port. */
export interface Siblings {
  /** This worker's own. */
  readonly number: number;
  handOver(worker: number, socket: Socket, request: Buffer): void;
  onHandOver(socket: Socket, request: Buffer): void;
}

const ABOUT_THE_BODY = ['content-length', 'transfer-encoding', 'expect'];

/** A request as it could have been sent. */
async function bytesOf(request: IncomingMessage, maxBytes: number): Promise<Buffer> {
  const body: Buffer[] = [];
  let length = 0;
  // An upgrade has no body, and its stream may never end.
  for await (const chunk of request.method === 'POST' ? request : []) {
    length += chunk.length;
    if (length > maxBytes) throw new Error('The body is too long');
    body.push(chunk);
  }
  const headers = Object.entries(request.headers).filter(([name]) => !ABOUT_THE_BODY.includes(name));
  const lines = [...headers, ['content-length', length]].map(([name, value]) => `${name}: ${value}\r\n`);
  const head = `${request.method} ${request.url} HTTP/${request.httpVersion}\r\n${lines.join('')}\r\n`;
  return Buffer.concat([Buffer.from(head, 'latin1'), ...body]);
}

/**
 * A client that begins by polling makes many connections, and any worker may get one. So a session's id names its
 * worker, and the others hand it the connection. Addresses would not do, since a whole class may share one.
 */
export function keepSessionsTogether(
  { engine }: Server,
  server: HttpServer,
  siblings: Siblings,
  maxBytes: number,
): void {
  engine.generateId = (): string => `${siblings.number}.${nanoid()}`;
  engine.use((request: IncomingMessage, _response: unknown, next: () => void) => {
    const owner = Number(/[?&]sid=(\d{1,3})\./.exec(request.url ?? '')?.[1] ?? siblings.number);
    if (owner === siblings.number) return next();
    const { socket } = request;
    socket.on('error', () => undefined);
    bytesOf(request, maxBytes).then(
      (bytes) => socket.destroyed || siblings.handOver(owner, socket, bytes),
      () => socket.destroy(),
    );
  });
  siblings.onHandOver = (socket, request): void => {
    server.emit('connection', socket);
    socket.emit('data', request);
  };
}
