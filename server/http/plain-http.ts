import { type ErrorRequestHandler, type Request, type RequestHandler, type Response, Router } from 'express';
import type { Answer } from '../../shared/protocol/answers.js';
import type { Joined } from '../../shared/protocol/messages.js';
import { refuseFor } from '../../shared/protocol/refusals.js';
import type { RoomEvent } from '../../shared/room/state.js';
import type { Identity } from '../base/identity.js';
import { EventStream, eventsText, noticeText } from '../delivery/event-stream.js';
import type { Proxies } from '../guards/addresses.js';
import type { JsonText } from '../log/room-log.js';
import type { Room } from '../rooms/room.js';
import { reportFailure, type Services } from '../services.js';
import type { Dispatcher } from '../sockets/dispatcher.js';
import type { ClientConnection } from '../sockets/handlers.js';
import type { OpenConnections } from '../sockets/open-connections.js';
import { type FindRoom, sendRefusal } from './api.js';
import { deviceOf, readJsonBody, requireIdentity, visitorOf } from './requests.js';

type RoomRequest = Request<{ code: string }>;
type Resumed = Joined & { events?: JsonText<RoomEvent[]> };

export interface PlainHttpParts {
  findRoom: FindRoom;
  dispatcher: Dispatcher;
  connections: OpenConnections;
  proxies: Proxies;
}

/** Well within the minute after which proxies give up on a silent response. */
const BEAT_MS = 15_000;
/** A stream that is further behind reads from the store first, a step at a time. */
const EVENTS_ON_JOINING = 50;

/** A request with one answer is sent nothing else. */
const NO_TRANSPORT: ClientConnection['transport'] = {
  roundTripMs: 0,
  measureRoundTrip(): void {},
  send(): void {},
  sendWithAnswer(): void {},
  drop(): void {},
  dismiss(): void {},
};

/** Making, playing and following a room with no socket. Each request goes the way of the socket's, and meets its limits. */
export class PlainHttp {
  /** For under /api/rooms. */
  readonly router: Router;
  private readonly streams = new Set<EventStream>();
  private streamsOpened = 0;
  private readonly beats = setInterval(() => {
    void this.services.scheduler.visit(this.streams, (stream) => stream.beat());
  }, BEAT_MS).unref();

  constructor(
    private readonly parts: PlainHttpParts,
    private readonly services: Services,
  ) {
    const bytes = services.limits.maxMessageBytes;
    const readJson = readJsonBody(bytes);
    const refuseBody: ErrorRequestHandler = (error, _request, response, next) => {
      if (error?.type === 'entity.too.large')
        sendRefusal(response, refuseFor('bad_request', 'too_large', { bytes }));
      else if (error?.type !== 'entity.parse.failed') next(error);
      else sendRefusal(response, refuseFor('bad_request', 'bad_json', { cause: String(error.message) }));
    };
    this.router = Router()
      .post('/', readJson, this.answerAs('room:create'))
      .post('/:code/commands', readJson, this.answerAs('room:command'))
      .get('/:code/events', (request, response) => this.follow(request, response))
      .use(refuseBody);
    services.metrics?.gauge('duelhall_streams', 'Open event streams.', () => this.streams.size);
  }

  close(): void {
    clearInterval(this.beats);
    for (const stream of this.streams) stream.drop();
  }

  private connectionOf(
    request: Request,
    sender: Identity | null,
    transport = NO_TRANSPORT,
  ): ClientConnection {
    const address = this.parts.proxies.addressOf(request);
    return {
      // What the limit on one socket's requests counts against.
      id: `http ${sender?.person ?? address}`,
      address,
      transport,
      person: sender?.person ?? null,
      name: sender?.name ?? '',
      known: sender?.user === undefined ? undefined : sender,
      knownDevice: undefined,
      isOpen: true,
      joined: new Map(),
    };
  }

  private answerAs(name: 'room:create' | 'room:command'): RequestHandler<{ code?: string }> {
    return (request, response) => {
      const from = requireIdentity(request, response);
      if (!from.ok) return sendRefusal(response, from);
      // A browser sends a login's cookie by itself. It lets no other site send this type with one, even a listed site.
      if (from.sender.user !== undefined && !request.is('application/json'))
        return sendRefusal(response, refuseFor('forbidden', 'needs_json_type'));
      const { code } = request.params;
      const payload = code === undefined ? request.body : { ...request.body, room: code };
      this.parts.dispatcher.answer(this.connectionOf(request, from.sender), name, payload, (answer) =>
        answer.ok ? response.json(answer) : sendRefusal(response, answer),
      );
    };
  }

  private async follow(request: RoomRequest, response: Response): Promise<void> {
    const { findRoom, connections } = this.parts;
    const visitor = visitorOf(request, response);
    if (!visitor.ok) return sendRefusal(response, visitor);
    const found = await findRoom(request);
    if (!found.ok) return sendRefusal(response, found);
    const { room } = found;
    const asked = request.get('Last-Event-ID') || (request.query.since ?? '0');
    if (typeof asked !== 'string' || !/^\d+$/.test(asked) || Number(asked) > room.log.seq)
      return sendRefusal(response, refuseFor('bad_request', 'bad_since', { seq: room.log.seq }));
    if (response.destroyed || request.method === 'HEAD') return void response.type('text/event-stream').end();

    const stream = new EventStream(
      request.socket,
      response,
      this.services.limits.maxBacklogBytes,
      request.query.notices === '1',
    );
    const connection = this.connectionOf(request, visitor.sender, stream);
    connection.id = `stream ${++this.streamsOpened}`;
    connection.knownDevice = deviceOf(response);
    const objection = connections.refuseAnother(connection.address);
    if (objection) return sendRefusal(response, objection);
    this.keep(stream, connection);

    try {
      this.join(
        room,
        await this.catchUp(room, Number(asked), stream, connection),
        stream,
        connection,
        response,
      );
    } catch (error) {
      if (!response.headersSent) throw error;
      reportFailure(error, `streaming ${room.code}`, this.services);
      stream.drop();
    }
  }

  /** Apart from `follow`, so that this listener holds no request. */
  private keep(stream: EventStream, connection: ClientConnection): void {
    this.parts.connections.add(connection);
    this.streams.add(stream);
    stream.socket.on('close', () => {
      this.parts.connections.remove(connection);
      this.streams.delete(stream);
    });
  }

  /** Gives the last event that was written. Only one step is in memory, however slow the reader. */
  private async catchUp(
    { code, log }: Room,
    since: number,
    stream: EventStream,
    connection: ClientConnection,
  ): Promise<number> {
    const { store, scheduler } = this.services;
    let seq = since;
    while (log.seq - seq > EVENTS_ON_JOINING) {
      await scheduler.nextStep();
      // No further than this server knows, or the join would be past the end.
      const step = connection.isOpen ? await store.read(code, seq, log.seq) : null;
      if (!step?.entries.length) break;
      const events = step.entries.map(({ event }) => event);
      seq += events.length;
      stream.write(eventsText(events, seq));
      await stream.drained();
    }
    return seq;
  }

  private join(
    { code }: Room,
    since: number,
    stream: EventStream,
    connection: ClientConnection,
    response: Response,
  ): void {
    if (!connection.isOpen) return;
    this.parts.dispatcher.answer(connection, 'room:join', { room: code, since }, (reply) => {
      const answer = reply as Answer<Resumed>;
      if (!answer.ok && !response.headersSent) return sendRefusal(response, answer);
      // The reader comes back with its last id, and is then refused or caught up.
      if (!answer.ok || !answer.events) return stream.drop();
      const { events, ...joined } = answer;
      stream.write(eventsText(JSON.parse(events.text), joined.seq));
      if (stream.wantsNotices) stream.write(noticeText('room:join', joined));
    });
  }
}
