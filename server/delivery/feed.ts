import { isSameList } from '../../shared/lists.js';
import type { Messages, WallNews } from '../../shared/protocol/messages.js';
import type { PersonId } from '../../shared/room/people.js';
import type { Seal } from '../../shared/room/referee.js';
import type { RoomLog } from '../rooms/room-log.js';
import type { Encoded } from './frames.js';
import { encodeEvent, encodeRoomEvents } from './frames.js';

/** A place in the chain of messages that are for everybody and not in the log. What all have passed is garbage. */
interface Notices {
  next: { message: Encoded; rest: Notices } | null;
}

/** How far one connection has been told. */
export interface Subscription extends Listener {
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
  subscribe({ id, person, outlet }: Listener, needsState: boolean): Subscription {
    const { log } = this;
    return {
      id,
      person,
      outlet,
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

  sendNotices(subscription: Subscription): void {
    for (let { next } = subscription.unsent; next; next = next.rest.next) {
      subscription.unsent = next.rest;
      subscription.outlet.send(next.message);
    }
  }

  /** All that it lacks, in one message. */
  sendEvents(subscription: Subscription, send: 'send' | 'sendWithAnswer' = 'send', news?: WallNews): void {
    const { seq: since, outlet } = subscription;
    if (since === this.log.seq && !news) return;
    subscription.seq = this.log.seq;
    const message = this.encodeEventsSince(since, subscription.needsState, news);
    if (message) outlet[send](message);
    else outlet.drop();
  }

  sendSealed(subscription: Subscription, seals: Seal[]): void {
    const audiences = this.log.audiencesOf(subscription.person);
    if (audiences.length === 0 && subscription.audiences.length === 0) return;
    const reset = !isSameList(audiences, subscription.audiences);
    subscription.audiences = audiences;
    const sealed = reset ? this.log.sealedFor(audiences) : this.log.sealedFor(audiences, seals);
    if (reset || Object.keys(sealed).length > 0)
      subscription.outlet.send(encodeEvent('room:sealed', { room: this.room, sealed, reset }));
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
export interface Outlet {
  send(message: Encoded): void;
  /** For one who is about to get an answer too: both leave in one write. */
  sendWithAnswer(message: Encoded): void;
  /** Cuts the connection in a way that makes its client reconnect and resume. */
  drop(): void;
  /** As last measured, or 0. */
  readonly roundTripMs: number;
}

/** One connection, as rooms see it. */
export interface Listener {
  id: string;
  person: PersonId | null;
  outlet: Outlet;
  /** A projector or the like, which is no watcher. */
  isDisplay?: boolean;
}
