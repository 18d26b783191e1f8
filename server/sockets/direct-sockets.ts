import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { nanoid } from 'nanoid';
import { Decoder, type Packet, PacketType } from 'socket.io-parser';
import { WebSocket } from 'ws';
import { itemAt, range } from '../../shared/lists.js';
import { ENGINE, type Encoded, encoded, frameOf } from '../delivery/frames.js';
import type { Handshake, SocketAdmission, SocketConnection } from './admission.js';
import { framesOf, SocketTransport } from './socket-transport.js';

// Clients that begin with a websocket, as the page and the library do. They are answered in socket.io's protocol
// (https://socket.io/docs/v4/socket-io-protocol/), without its two layers of objects, which would nearly double their memory.

/** Shorter than socket.io's defaults, which take 45 s to notice that a player has gone. */
export const PINGS = { pingInterval: 10_000, pingTimeout: 10_000 } as const;
/** Sockets are pinged a group at a time, so that a crowd which came together holds up no move. */
const PING_GROUPS = 40;

const PING = frameOf(ENGINE.ping);
const NO_HEADERS = { headers: {}, rawHeaders: [], url: '', _query: {} };

interface Settings {
  admission: SocketAdmission;
  maxBacklogBytes: number;
  maxPayload: number;
}

export class DirectSocket extends SocketTransport {
  private readonly decoder = new Decoder();
  private connection: SocketConnection | 'admitting' | null = null;
  /** It was silent, or not let in, at the last beat. */
  private isOverdue = false;
  /** The size of the message that is being written, which doesn't count as backlog, so that none is too big. */
  private headBytes = 0;
  /** The size of the text being decoded, which is all of its packet. Bytes come as one part of several. */
  private textBytes: number | undefined;

  constructor(
    private readonly websocket: WebSocket,
    private readonly tcp: Duplex,
    private readonly handshake: Handshake,
    private readonly group: Set<DirectSocket>,
    private readonly settings: Settings,
  ) {
    super();
    group.add(this);
    const drop = (): void => this.drop();
    websocket.on('message', (data, isBinary) => this.receive(data as Buffer, isBinary));
    websocket.on('error', drop).on('close', drop);
    this.decoder.on('decoded', (packet) => this.take(packet));
    const opening = { sid: nanoid(), upgrades: [], ...PINGS, maxPayload: settings.maxPayload };
    this.writeFrames(frameOf(ENGINE.open + JSON.stringify(opening)));
  }

  drop(): void {
    this.group.delete(this);
    // A closing handshake would wait behind the backlog.
    if (this.tcp.writableLength > 0) this.websocket.terminate();
    else this.websocket.close();
    this.leave();
  }

  dismiss(): void {
    this.send(encoded(`${PacketType.DISCONNECT}`));
    this.drop();
  }

  beat(): void {
    if (this.isOverdue) this.drop();
    else this.ping();
    this.isOverdue = true;
  }

  protected write(message: Encoded, before: Encoded | undefined): void {
    this.writeFrames(framesOf(message, before));
  }

  protected sendPing(): void {
    this.writeFrames(PING);
  }

  /** Without compression `ws` queues nothing of its own, so these can't come between the parts of its frames. */
  private writeFrames(frames: Buffer): void {
    if (this.websocket.readyState !== WebSocket.OPEN) return;
    const waiting = this.tcp.writableLength;
    if (waiting === 0) this.headBytes = frames.length;
    if (waiting - this.headBytes > this.settings.maxBacklogBytes) this.drop();
    else this.tcp.write(frames);
  }

  private receive(data: Buffer, isBinary: boolean): void {
    if (this.websocket.readyState !== WebSocket.OPEN) return;
    const type = isBinary ? ENGINE.message : data.toString('latin1', 0, 1);
    this.textBytes = isBinary ? undefined : data.length;
    try {
      if (type === ENGINE.message) this.decoder.add(isBinary ? data : data.toString('utf8', 1));
      else if (type === ENGINE.pong) this.notePong();
      else if (type !== ENGINE.noop) this.drop();
    } catch {
      this.drop();
    }
    if (this.connection && this.connection !== 'admitting') this.isOverdue = false;
  }

  private take(packet: Packet): void {
    const { connection } = this;
    const { type, nsp, id, data } = packet;
    if (type === PacketType.CONNECT && nsp !== '/')
      this.send(encoded(`${PacketType.CONNECT_ERROR}${nsp},{"message":"Invalid namespace"}`));
    else if (type === PacketType.CONNECT && !connection) void this.connect(data ?? {});
    else if (!connection || connection === 'admitting' || nsp !== '/') this.drop();
    else if (type === PacketType.EVENT)
      this.settings.admission.dispatcher.dispatch(connection, { id, data, bytes: this.textBytes });
    else if (type === PacketType.DISCONNECT) this.leave();
    else if (type !== PacketType.ACK) this.drop();
  }

  private async connect(auth: unknown): Promise<void> {
    const { admission } = this.settings;
    this.connection = 'admitting';
    const admitted = await admission.admit(this.handshake, auth, this);
    this.connection = null;
    if (this.websocket.readyState !== WebSocket.OPEN) return;
    if (admitted.ok) {
      this.connection = admitted.connection;
      this.isOverdue = false;
      admission.enter(admitted.connection);
      this.send(encoded(PacketType.CONNECT + JSON.stringify({ sid: admitted.connection.id })));
    } else {
      const { error } = admitted;
      this.send(encoded(PacketType.CONNECT_ERROR + JSON.stringify({ message: error.message, data: error })));
    }
  }

  private leave(): void {
    const { connection } = this;
    if (!connection || connection === 'admitting') return;
    this.connection = null;
    this.settings.admission.leave(connection);
  }
}

export class DirectSockets {
  private readonly groups = range(PING_GROUPS).map(() => new Set<DirectSocket>());
  private opened = 0;
  private beats = 0;
  private readonly timer = setInterval(() => {
    for (const socket of itemAt(this.groups, this.beats++ % PING_GROUPS)) socket.beat();
  }, PINGS.pingInterval / PING_GROUPS).unref();

  constructor(private readonly settings: Settings) {}

  open(websocket: WebSocket, tcp: Duplex, request: IncomingMessage): void {
    const group = itemAt(this.groups, this.opened++ % PING_GROUPS);
    const handshake = this.settings.admission.handshakeOf(request);
    // engine.io holds on to the request, so it can only be emptied.
    if (!handshake.request) Object.assign(request, NO_HEADERS);
    new DirectSocket(websocket, tcp, handshake, group, this.settings);
  }

  close(): void {
    clearInterval(this.timer);
    for (const group of this.groups) for (const socket of group) socket.drop();
  }
}
