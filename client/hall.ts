import { otherGameRefusal, ownRefusal } from '../shared/protocol/answers.js';
import type { Listing, Messages } from '../shared/protocol/messages.js';
import type { CreateRequest } from '../shared/protocol/requests.js';
import { normalizeCode } from '../shared/room/code.js';
import type { GameName } from '../shared/room/game.js';
import { Link, type LinkOptions, type LinkStatus, newRequestId } from './link.js';
import { type Folds, LiveRoom } from './live-room.js';

/** One person's connection to a duelhall service. */
export class Hall {
  /** For the parts of this library that are loaded apart. */
  readonly link: Link;
  private readonly rooms = new Map<string, LiveRoom>();

  /** A room of a game that is not in `folds` is sent its state with each event. */
  constructor(
    url: string,
    private readonly folds: Folds,
    options: LinkOptions = {},
  ) {
    this.link = new Link(url, options);
  }

  get status(): LinkStatus {
    return this.link.status;
  }

  /** Gives the function that stops listening. */
  onStatus(listener: (status: LinkStatus) => void): () => void {
    return this.link.on('status', listener);
  }

  /** Makes one room, however often the request has to be sent, and gives its code. */
  async create(request: CreateRequest): Promise<string> {
    return (await this.link.request('room:create', { ...request, id: request.id ?? newRequestId() })).room;
  }

  /** Follows a room, without taking a seat. Name the `game` to have it checked, and the state typed. */
  async join<Game extends GameName = GameName>(typed: string, game?: Game): Promise<LiveRoom<Game>> {
    const code = normalizeCode(typed);
    if (code === null) throw ownRefusal('not_found', 'no_such_room');
    // A page may follow one room after another for weeks.
    for (const [each, { endedBy }] of this.rooms) if (endedBy) this.rooms.delete(each);
    const known = this.rooms.get(code);
    const room = known ?? new LiveRoom(code, this.link, this.folds);
    this.rooms.set(code, room);
    const state = await room.until(() => true);
    if (game && state.game !== game) {
      if (room !== known) room.leave();
      throw otherGameRefusal({ room: code, game: state.game, wanted: game });
    }
    return room as unknown as LiveRoom<Game>;
  }

  /** The name for rooms that you take part in from now on. In those you are in already, send `rename`. */
  setName(name: string): void {
    const { socket } = this.link;
    socket.auth = { ...socket.auth, name };
    this.link.request('person:name', { name }).catch(() => undefined);
  }

  /** Tells of the listed rooms, now and whenever they change. Gives the function that stops it. */
  watchLobby(listener: (rooms: Listing[]) => void): () => void {
    const { link } = this;
    const tell = ({ rooms }: Messages['lobby:rooms']): void => listener(rooms);
    const ask = (): void =>
      link.attempt('lobby:watch', { watch: true }, (answer) => answer?.ok && tell(answer));
    const stopAsking = link.on('status', ask);
    link.socket.on('lobby:rooms', tell);
    ask();
    return () => {
      stopAsking();
      link.socket.off('lobby:rooms', tell);
      if (!link.socket.hasListeners('lobby:rooms'))
        link.attempt('lobby:watch', { watch: false }, () => undefined);
    };
  }

  /** Call when the device may have slept or changed networks, to catch up without waiting for a timeout. */
  wake(): void {
    this.link.wake();
  }

  /** Unanswered requests are rejected, though they may have happened. */
  close(): void {
    this.link.close();
  }
}
