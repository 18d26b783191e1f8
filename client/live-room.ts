import { type Answer, isWorthRetrying, ownRefusal, RefusedError } from '../shared/protocol/answers.js';
import type {
  Folded,
  Joined,
  Messages,
  Presence,
  Reaction,
  Sealed,
  WallBoards,
} from '../shared/protocol/messages.js';
import type { Command } from '../shared/protocol/requests.js';
import type { Fold, GameName, Summary } from '../shared/room/game.js';
import type { Names, PersonId } from '../shared/room/people.js';
import { foldEvent, membersOf, type RoomEvent, type RoomState } from '../shared/room/state.js';
import { VERSION } from '../shared/version.js';
import type { Link } from './link.js';
import { Emitter, newRequestId } from './link.js';

export interface LiveRoomEvents<Game extends GameName> {
  /** Anything about the room changed: its state, names, presence, or whether it is live. */
  change: [];
  /** Each event once and in order, after `state` includes it. A snapshot skips the events it replaces. */
  event: [event: RoomEvent<Game>, seq: number];
  reaction: [reaction: Reaction, person: PersonId];
}

/** By game. A function fetches the fold when a room first needs it. */
export type Folds = Record<string, Fold | (() => Promise<Fold>)>;

/** A copy of one room that keeps itself up to date, through any loss of the connection or the server. */
export class LiveRoom<Game extends GameName = GameName> extends Emitter<LiveRoomEvents<Game>> {
  // Set by the first join, before anybody is handed the room.
  state!: RoomState<Game>;
  seq = 0;
  /** Your id, or null without a token. */
  you: PersonId | null = null;
  names: Names = {};
  presence: Presence = { watchers: 0, away: {} };
  sealed: Sealed = {};
  /** The games on a tournament's wall, by their rooms. */
  boards: WallBoards = {};
  /** False while offline or catching up. */
  isLive = false;
  /** Why the room is no longer followed, once it isn't. */
  endedBy: RefusedError | null = null;

  /** From the server, for a game whose fold isn't here, or is of another version. */
  private folded: Folded | undefined;
  private hasBeenLive = false;
  private syncing = false;
  private sending: Promise<unknown> = Promise.resolve();
  private readonly stops: (() => void)[];

  constructor(
    readonly code: string,
    private readonly link: Link,
    private readonly folds: Folds,
  ) {
    super();
    this.stops = [
      link.on('status', () => void this.sync()),
      this.listen('room:events', (message) => this.receive(message)),
      this.listen('room:presence', ({ watchers, away }) => this.update({ presence: { watchers, away } })),
      this.listen('room:names', ({ names }) => this.update({ names: merged(this.names, names) })),
      this.listen('room:sealed', ({ sealed, reset }) =>
        this.update({ sealed: merged(reset ? {} : this.sealed, sealed) }),
      ),
      this.listen('room:reaction', ({ reaction, person }) => this.emit('reaction', reaction, person)),
      this.listen('room:deleted', () => this.end(ownRefusal('not_found', 'deleted_meanwhile'))),
    ];
    void this.sync();
  }

  /** The status and the number of the latest game. */
  get summary(): Summary {
    return this.folded?.summary ?? this.fold.summary(this.state.play);
  }

  /** The host and the players. */
  get members(): PersonId[] {
    return this.folded?.members ?? membersOf(this.fold, this.state as RoomState);
  }

  get isMember(): boolean {
    return this.you !== null && this.members.includes(this.you);
  }

  private get fold(): Fold {
    return this.folds[this.state.game] as Fold;
  }

  /** The server's time, however wrong this device's clock is. */
  now(): number {
    return this.link.serverNow();
  }

  /**
   * Sends a command until it is answered, always with the same id, so that it happens once.
   * Resolves to its seq when `state` includes it, and rejects with a RefusedError.
   */
  async send(command: Command<Game>, id: string = newRequestId()): Promise<number> {
    const payload = { ...(command as Command), room: this.code, id };
    const sent = this.sending.then(() => this.link.request('room:command', payload));
    this.sending = sent.catch(() => undefined);
    const { seq } = await sent;
    // It has happened, even if we stop following the room before we hear of it.
    await this.until(() => this.seq >= seq).catch(() => undefined);
    return seq;
  }

  /** Not repeated: a late reaction is worse than none. */
  react(reaction: Reaction): Promise<void> {
    return new Promise((resolve, reject) =>
      this.link.attempt('room:react', { room: this.code, reaction }, (answer) =>
        answer && !answer.ok ? reject(new RefusedError(answer.error)) : resolve(),
      ),
    );
  }

  /** Erases the room for everybody. Only its host can. */
  async delete(): Promise<void> {
    await this.link.request('room:delete', { room: this.code }).catch((error: RefusedError) => {
      // An earlier try may have done it, and its answer been lost.
      if (error.code !== 'not_found') throw error;
    });
  }

  /** Resolves as soon as the condition holds, and rejects if the room ends first. */
  until(condition: (state: RoomState<Game>) => boolean): Promise<RoomState<Game>> {
    return new Promise((resolve, reject) => {
      const look = (): void => {
        if (this.hasBeenLive && condition(this.state)) resolve(this.state);
        else if (this.endedBy) reject(this.endedBy);
        else return;
        stop();
      };
      const stop = this.on('change', look);
      look();
    });
  }

  leave(): void {
    // A newer copy may be following the room on the same socket by now.
    if (this.endedBy) return;
    this.link.attempt('room:leave', { room: this.code }, () => undefined);
    this.end(ownRefusal('unavailable', 'left_room'));
  }

  private listen<Name extends Extract<keyof Messages, `room:${string}`>>(
    name: Name,
    handle: (message: Messages[Name]) => void,
  ): () => void {
    // What comes before a join's answer belongs to an earlier stream, and the answer covers it.
    const listener = (message: Messages[Name]): void => {
      if (message.room === this.code && this.isLive) handle(message);
    };
    this.link.socket.on(name, listener as never);
    return () => void this.link.socket.off(name, listener as never);
  }

  private async sync(): Promise<void> {
    if (this.isLive) this.update({ isLive: false });
    if (this.syncing) return;
    this.syncing = true;
    try {
      for (let tries = 0; !this.isLive; tries++) {
        await this.link.untilOnline();
        if (this.endedBy) return;
        const answer = await this.join();
        if (this.lacksFold) await this.fetchFold();
        if (!answer || answer.ok) continue;
        if (!isWorthRetrying(answer.error.code)) throw new RefusedError(answer.error);
        await this.link.backOff(tries);
      }
    } catch (error) {
      this.end(error as RefusedError);
    } finally {
      this.syncing = false;
    }
  }

  private get lacksFold(): boolean {
    return (
      this.state &&
      Object.hasOwn(this.folds, this.state.game) &&
      typeof this.folds[this.state.game] === 'function'
    );
  }

  /** If it can't be had, the server folds for us. */
  private async fetchFold(): Promise<void> {
    const { game } = this.state;
    try {
      this.folds[game] = await (this.folds[game] as () => Promise<Fold>)();
    } catch {
      delete this.folds[game];
    }
  }

  private join(): Promise<Answer<Joined> | null> {
    return new Promise((resolve) =>
      this.link.attempt(
        'room:join',
        {
          room: this.code,
          folds: Object.keys(this.folds),
          version: VERSION,
          ...(this.state && { since: this.seq, at: this.state.at }),
        },
        (answer) => {
          resolve(answer);
          if (!answer?.ok || this.endedBy) return;
          const { you, names, presence, sealed, seq, folded, boards = {} } = answer;
          if (answer.version !== VERSION && !folded)
            return this.end(ownRefusal('forbidden', 'other_version'));
          if ('snapshot' in answer) Object.assign(this, { state: answer.snapshot, seq });
          // The next join brings what happens while the fold is fetched.
          if (this.lacksFold) return;
          if (!folded) this.unpack();
          Object.assign(this, {
            you,
            names,
            presence,
            sealed,
            folded,
            boards,
            isLive: true,
            hasBeenLive: true,
          });
          if ('events' in answer) this.receive(answer);
          else this.emit('change');
        },
      ),
    );
  }

  private unpack(): void {
    const play = this.fold.unpack?.(this.state.play) ?? this.state.play;
    if (play !== this.state.play) this.state = { ...this.state, play } as RoomState<Game>;
  }

  private receive({ seq, events, folded, ...news }: Omit<Messages['room:events'], 'room'>): void {
    if (seq - events.length !== this.seq) return void this.sync();
    this.folded = folded;
    if (news.names) this.names = merged(this.names, news.names);
    if (news.boards) this.boards = merged(this.boards, news.boards);
    this.presence = news.presence ?? this.presence;
    for (const { reaction, person } of news.reactions ?? []) this.emit('reaction', reaction, person);
    for (const event of events) {
      this.state = (folded?.state ?? foldEvent(this.fold, this.state as RoomState, event)) as RoomState<Game>;
      this.seq += 1;
      this.emit('event', event as RoomEvent<Game>, this.seq);
    }
    this.emit('change');
  }

  private end(cause: RefusedError): void {
    for (const stop of this.stops) stop();
    if (!this.endedBy) this.update({ endedBy: cause, isLive: false });
  }

  private update(changes: Partial<LiveRoom<Game>>): void {
    Object.assign(this, changes);
    this.emit('change');
  }
}

function merged<Value>(
  known: Record<string, Value>,
  changes: Record<string, Value | null>,
): Record<string, Value> {
  const entries = Object.entries({ ...known, ...changes });
  return Object.fromEntries(entries.filter((entry): entry is [string, Value] => entry[1] !== null));
}
