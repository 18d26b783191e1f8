import type { Socket as TcpSocket } from 'node:net';
import { type Server, Socket } from 'socket.io';
import { WebSocket } from 'ws';
import { UserError } from '../base/errors.js';
import type { Encoded } from '../delivery/frames.js';
import type { SocketAdmission, SocketConnection } from './admission.js';
import type { Request } from './dispatcher.js';
import { framesOf, SocketTransport } from './socket-transport.js';

// Clients that begin by polling, and may go on to a websocket, are socket.io's to serve. This is the one file that
// reaches into it. Its test fails if an upgrade moves what it uses.

interface Insides {
  onevent(this: Socket, request: Request): void;
}

/** Throws if the installed socket.io lacks the part that this file replaces, which would otherwise lose requests in silence. */
export function checkInsides(prototype: object = Socket.prototype): void {
  if (typeof (prototype as Partial<Insides>).onevent !== 'function')
    throw new UserError(
      'The installed socket.io is not one that this duelhall knows. Install socket.io 4.8.',
    );
}

export class PolledTransport extends SocketTransport {
  /** What engine.io has queued since it last wrote. */
  private queuedBytes = 0;

  /** socket.io queues without limit for a peer that has stopped reading. */
  constructor(
    private readonly socket: Socket,
    private readonly maxBacklogBytes: number,
  ) {
    super();
  }

  /** Closes the transport, because a client does not come back after `disconnect()`. */
  drop(): void {
    this.socket.conn.close(true);
  }

  dismiss(): void {
    this.socket.disconnect(true);
  }

  /** One write, if the way is clear. Otherwise engine.io's queue keeps the order, and serves polling. */
  protected write(message: Encoded, before: Encoded | undefined): void {
    const tcp = this.idleTcp();
    if (tcp) tcp.write(framesOf(message, before));
    else for (const each of before ? [before, message] : [message]) this.enqueue(each);
  }

  protected sendPing(): void {
    const { conn } = this.socket;
    conn.once('heartbeat', () => this.notePong());
    (conn as unknown as { sendPacket(type: 'ping'): void }).sendPacket('ping');
  }

  private get isQueueEmpty(): boolean {
    return (this.socket.conn as unknown as { writeBuffer?: unknown[] }).writeBuffer?.length === 0;
  }

  private enqueue({ packet }: Encoded): void {
    if (this.isQueueEmpty) this.queuedBytes = 0;
    if (this.queuedBytes > this.maxBacklogBytes) this.drop();
    this.socket.conn.write(packet);
    if (!this.isQueueEmpty) this.queuedBytes += packet.length;
  }

  private idleTcp(): TcpSocket | undefined {
    const { socket } = this.socket.conn.transport as { socket?: WebSocket & { _socket?: TcpSocket } };
    const tcp = socket?.readyState === WebSocket.OPEN ? socket._socket : undefined;
    return this.isQueueEmpty && tcp?.writableLength === 0 ? tcp : undefined;
  }
}

export function servePolledSockets(io: Server, admission: SocketAdmission, maxBacklogBytes: number): void {
  io.use(async (socket, next) => {
    const transport = new PolledTransport(socket, maxBacklogBytes);
    const admitted = await admission.admit(
      admission.handshakeOf(socket.request),
      socket.handshake.auth,
      transport,
    );
    if (!admitted.ok) return next(Object.assign(new Error(admitted.error.message), { data: admitted.error }));
    socket.data = admitted.connection;
    next();
  });

  io.on('connection', (socket) => {
    const connection: SocketConnection = socket.data;
    admission.enter(connection);
    // An answer is written by the transport, so that what is encoded already stays so.
    (socket as unknown as Insides).onevent = (request): void => {
      if (socket.connected) admission.dispatcher.dispatch(connection, request);
    };
    socket.on('disconnect', () => admission.leave(connection));
  });
}
