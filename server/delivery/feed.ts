import { isSameList } from '../../shared/lists.js';
import type { Messages, WallNews } from '../../shared/protocol/messages.js';
import type { PersonId } from '../../shared/room/people.js';
import type { Seal } from '../../shared/room/referee.js';
import type { RoomLog } from '../log/room-log.js';
import type { Encoded } from './frames.js';
import { encodeEvent, encodeRoomEvents } from './frames.js';

/** A linked list of the messages that are for everybody and not in the log. One is dropped once every subscriber has received it. */
interface Notices {
  next: { message: Encoded; rest: Notices } | null;
}

/** How far one connection has been told. */
export interface Subscriber extends Connection {
  seq: number;
  unsent: Notices;
  audiences: string[];
  /** It can't fold this game, and is sent the state with the events. */
  needsState: boolean;
}

const NOTHING_ENCODED: { seq: number; news?: WallNews; since: Map<number, Encoded | null> } = {
  seq: -1,
  since: new Map(),
};

/** What one room has to tell, encoded once however many get it. Each connection takes it at its own pace. */
export class Feed {
  /** The latest events, encoded for each point that somebody has reached: counted from -1 down with the state. */
  private encoded = NOTHING_ENCODED;
  private noticesEnd: Notices = { next: null };
  noticeCount = 0;

  constructor(
    private readonly room: string,
    private readonly log: RoomLog,
  ) {}

  /** From now on. */
  subscribe({ id, person, transport }: Connection, needsState: boolean): Subscriber {
    const { log } = this;
    return {
      id,
      person,
      transport,
      needsState,
      seq: log.seq,
      unsent: this.noticesEnd,
      audiences: log.audiencesOf(person),
    };
  }

  addNotice<Name extends keyof Messages>(name: Name, message: Messages[Name]): void {
    const rest: Notices = { next: null };
    this.noticesEnd.next = { message: encodeEvent(name, message), rest };
    this.noticesEnd = rest;
    this.noticeCount += 1;
  }

  sendNotices(subscriber: Subscriber): void {
    for (let { next } = subscriber.unsent; next; next = next.rest.next) {
      subscriber.unsent = next.rest;
      subscriber.transport.send(next.message);
    }
  }

  /** All that it lacks, in one message. */
  sendEvents(subscriber: Subscriber, send: 'send' | 'sendWithAnswer' = 'send', news?: WallNews): void {
    const { seq: since, transport } = subscriber;
    if (since === this.log.seq && !news) return;
    subscriber.seq = this.log.seq;
    const message = this.encodeEventsSince(since, subscriber.needsState, news);
    if (message) transport[send](message);
    else transport.drop();
  }

  sendSealed(subscriber: Subscriber, seals: Seal[]): void {
    const audiences = this.log.audiencesOf(subscriber.person);
    if (audiences.length === 0 && subscriber.audiences.length === 0) return;
    const reset = !isSameList(audiences, subscriber.audiences);
    subscriber.audiences = audiences;
    const sealed = reset ? this.log.sealedFor(audiences) : this.log.sealedFor(audiences, seals);
    if (reset || Object.keys(sealed).length > 0)
      subscriber.transport.send(encodeEvent('room:sealed', { room: this.room, sealed, reset }));
  }

  forgetEncodings(): void {
    this.encoded = NOTHING_ENCODED;
  }

  /** Null if that is too far behind. */
  private encodeEventsSince(since: number, needsState: boolean, news?: WallNews): Encoded | null {
    const { seq } = this.log;
    if (this.encoded.seq !== seq || this.encoded.news !== news)
      this.encoded = { seq, news, since: new Map() };
    const place = needsState ? -since - 1 : since;
    const known = this.encoded.since.get(place);
    if (known) return known;
    const events = this.log.eventsSince(since);
    const more = needsState ? { folded: this.log.folded, ...news } : news;
    const { room } = this;
    const message =
      events &&
      (more
        ? encodeEvent('room:events', { room, seq, events, ...more })
        : encodeRoomEvents(room, seq, events));
    this.encoded.since.set(place, message);
    return message;
  }
}

/** How rooms reach one connection. */
export interface Transport {
  send(message: Encoded): void;
  /** For one who is about to get an answer too: both leave in one write. */
  sendWithAnswer(message: Encoded): void;
  /** Cuts the connection in a way that makes its client reconnect and resume. */
  drop(): void;
  /** As last measured, or 0. */
  readonly roundTripMs: number;
}

/** One connection, as rooms see it. */
export interface Connection {
  id: string;
  person: PersonId | null;
  transport: Transport;
  /** A projector or the like, which is no watcher. */
  isDisplay?: boolean;
}
