import { connect, type Hall, type LiveRoom, newSecret, RefusedError } from '../../client/index.js';
import { UserError } from '../../server/base/errors.js';
import { CODE_ALPHABET, CODE_LENGTH, parseRoomLink } from '../../shared/room/code.js';
import type { GameName } from '../../shared/room/game.js';
import type { RoomEvent } from '../../shared/room/state.js';
import { printable, quoted } from '../../shared/text/printable.js';
import { printLines } from '../output.js';

export interface RoomLink {
  /** The service's address, with its path if it has one. */
  service: string;
  code: string;
  /** The secret of a private link. */
  pass: string | null;
}

/** A projector shows a room's address without the `/r`. */
const SHORT_PATH = new RegExp(`/[${CODE_ALPHABET}]{${CODE_LENGTH}}/?$`, 'i');

export function readRoomLink(typed: string): RoomLink {
  const text = typed.trim();
  // Browsers hide the scheme, so a link read off a screen has none.
  const address = /^[a-z]+:\/\//i.test(text) ? text : `http://${text}`;
  const url = /^https?:\/\/[^/]/i.test(address) && URL.canParse(address) ? new URL(address) : null;
  const link =
    url &&
    (parseRoomLink(url.origin + url.pathname) ??
      parseRoomLink(url.origin + url.pathname.replace(SHORT_PATH, '/r$&')));
  if (!link)
    throw new UserError(
      `${quoted(text)} is not a room's link. One looks like http://localhost:3000/r/K7QM3X.`,
    );
  return { ...link, pass: new URLSearchParams(url.hash.slice(1)).get('pass') };
}

export interface Identity {
  token?: string;
  name?: string;
}

/** This terminal's stay in one room. */
export class Visit<Game extends GameName = GameName> {
  // Set by `enterAs`, before anybody is handed the visit.
  room!: LiveRoom<Game>;
  token!: string;
  /** Where talk about the connection goes. It is no part of the game, so it stays off standard output. */
  report = (line: string): void => printLines([line], process.stderr);

  private hall?: Hall;
  private readonly leaving = new AbortController();

  constructor(
    readonly link: RoomLink,
    private readonly name?: string,
  ) {}

  /** Aborted once the user has left. */
  get left(): AbortSignal {
    return this.leaving.signal;
  }

  /** Replaces `room`. Only a server that has answered once is waited for: otherwise the link may be wrong. */
  async enterAs(token: string): Promise<void> {
    const { service, code } = this.link;
    this.left.throwIfAborted();
    this.hall?.close();
    const hall = connect(service, { token, name: this.name });
    this.hall = hall;
    this.token = token;
    let isUnreachable = false;
    const stopGuarding = hall.onStatus((status) => {
      if (status !== 'offline') return;
      isUnreachable = true;
      hall.close();
    });
    this.room = await hall.join<Game>(code).catch((error) => {
      if (isUnreachable)
        throw new UserError(
          `Can't reach duelhall at ${service}. Check the link, and that the server is running.`,
        );
      if (error.code === 'not_found') throw new UserError(`There is no room ${code} at ${service}.`);
      throw error;
    });
    stopGuarding();
    hall.onStatus((status) => {
      if (status === 'offline') this.report('The connection is lost. Trying again until it is back.');
      if (status === 'online') this.report('Connected again.');
    });
  }

  /** Another room, as the same person. */
  alsoJoin(code: string): Promise<LiveRoom> {
    return (this.hall as Hall).join(code);
  }

  /** Whatever is waiting on the room is rejected. */
  readonly leave = (): void => {
    this.leaving.abort();
    this.hall?.close();
  };
}

/** Enters the room at `url` for as long as `stay` runs, or until Ctrl-C. */
export async function visitRoom(
  url: string,
  { token, name }: Identity,
  stay: (visit: Visit) => Promise<void>,
): Promise<void> {
  const visit = new Visit(readRoomLink(url), name);
  process.once('SIGINT', visit.leave);
  try {
    await visit.enterAs(token || newSecret());
    await stay(visit);
  } catch (error) {
    if (visit.left.aborted) return;
    throw error instanceof RefusedError ? new UserError(printable(error.message)) : error;
  } finally {
    process.off('SIGINT', visit.leave);
    visit.leave();
  }
}

/**
 * Calls `look` now, after each event and after any other change, until it returns true.
 * One message may hold a game's end and the next game's start, so the latest state alone is not enough.
 */
export async function follow<Game extends GameName>(
  room: LiveRoom<Game>,
  look: (event?: RoomEvent<Game>) => boolean,
): Promise<void> {
  let isDone = false;
  const stop = room.on('event', (event) => {
    isDone ||= look(event);
  });
  await room.until(() => (isDone ||= look())).finally(stop);
}
