import type { Listing } from '../../shared/protocol/messages.js';
import type { Connection } from '../delivery/feed.js';
import { encodeEvent } from '../delivery/frames.js';
import type { Blocks } from '../operator/operator.js';
import type { Room } from '../rooms/room.js';
import type { Rooms } from '../rooms/rooms.js';
import type { Services } from '../services.js';
import type { ListedRoom } from '../store/store.js';

/** The first of each group, then the second of each, and so on. Otherwise the order stays. */
function inTurns<Item>(
  items: Item[],
  groupOf: (item: Item) => string,
  turns = Number.POSITIVE_INFINITY,
): Item[] {
  const counts = new Map<string, number>();
  const rounds: Item[][] = [];
  for (const item of items) {
    const turn = counts.get(groupOf(item)) ?? 0;
    counts.set(groupOf(item), turn + 1);
    if (turn === rounds.length && turn < turns) rounds.push([]);
    rounds[turn]?.push(item);
  }
  return rounds.flat();
}

/** Tokens cost nothing, so addresses take turns too. They have no cap, since a whole school may share one. */
export function fairOrder(rooms: ListedRoom[], mostOfOneMaker: number): ListedRoom[] {
  const byMaker = inTurns(rooms, ({ maker, code }) => maker ?? code, mostOfOneMaker);
  return inTurns(byMaker, ({ source }) => source ?? '');
}

const REFRESH_MS = 1000;
const MAX_LISTINGS = 40;
const MOST_OF_ONE_MAKER = 3;
/** These two bound what a look costs the store. */
const ROOMS_CONSIDERED = 3000;
const IDLE_MS = 24 * 60 * 60_000;
/** A room with nobody in it stays on the list this long after its last event. */
const DESERTED_MS = 10 * 60_000;

/** A game with no event for this long is not worth watching. */
const STILL_MS = 90_000;
const MOST_WATCHERS_COUNTED = 10;

/** In whole numbers, so that the list changes no more often than it must. */
function interestOf({ log: { game, state }, audience }: Room, now: number): number {
  if (game.summary(state.play).status !== 'playing' || now - state.at > STILL_MS) return 0;
  const excitement = game.glance?.(state.play).excitement ?? 0.5;
  return 1 + Math.round(10 * excitement) + Math.min(audience.presence().watchers, MOST_WATCHERS_COUNTED);
}

/** The live list of the rooms that their hosts have chosen to show. */
export class Lobby {
  private readonly connections = new Map<string, Connection>();
  private readonly timer = setInterval(() => this.refresh().catch(() => undefined), REFRESH_MS);
  private announced = '';
  private nextLook: Promise<Listing[]> | null = null;

  constructor(
    private readonly rooms: Rooms,
    private readonly blocks: Blocks,
    readonly isOpen: boolean,
    private readonly services: Services,
  ) {}

  /** All who ask before a look has begun share it. */
  listings(): Promise<Listing[]> {
    if (!this.isOpen) return Promise.resolve([]);
    this.nextLook ??= this.services.scheduler.nextStep().then(() => {
      this.nextLook = null;
      return this.look();
    });
    return this.nextLook;
  }

  watch(connection: Connection): void {
    this.connections.set(connection.id, connection);
    this.announced = '';
  }

  unwatch(connection: Connection): void {
    this.connections.delete(connection.id);
  }

  close(): void {
    clearInterval(this.timer);
  }

  private async look(): Promise<Listing[]> {
    const { store, clock } = this.services;
    const listed = await store.listed(ROOMS_CONSIDERED, Math.floor(clock.now() - IDLE_MS));
    const allowed = listed.filter(({ code, maker }) => !this.blocks.on(code) && !this.blocks.on(maker));
    const listing = async ({ code, maker }: ListedRoom): Promise<Listing[]> => {
      const room = await this.rooms.find(code);
      const isBlocked = room && maker && this.blocks.on(room.log.history.personNow(maker));
      return room && !isBlocked && !this.isDeserted(room)
        ? [{ ...listingOf(room), interest: interestOf(room, clock.now()) }]
        : [];
    };
    // With some to spare for those that are deserted, can't be read, or whose game throws.
    const candidates = fairOrder(allowed, MOST_OF_ONE_MAKER).slice(0, 2 * MAX_LISTINGS);
    const listings = await Promise.all(candidates.map((room) => listing(room).catch(() => [])));
    return listings.flat().slice(0, MAX_LISTINGS);
  }

  private isDeserted({ code, audience, log }: Room): boolean {
    const isEmpty = audience.size === 0 && !this.services.remotePresence.reportsOn(code)?.length;
    return isEmpty && this.services.clock.now() - log.state.at > DESERTED_MS;
  }

  private async refresh(): Promise<void> {
    if (this.connections.size === 0) return;
    const rooms = await this.listings();
    const text = JSON.stringify(rooms);
    if (text === this.announced) return;
    this.announced = text;
    const message = encodeEvent('lobby:rooms', { rooms });
    await this.services.scheduler.visit(this.connections.values(), ({ transport }) =>
      transport.send(message),
    );
  }
}

export function listingOf({ code, log: { game, state, names }, audience }: Room): Listing {
  return {
    room: code,
    game: state.game,
    status: game.summary(state.play).status,
    hostName: names[state.host] ?? null,
    ...game.advertise(state.play),
    watchers: audience.presence().watchers,
  };
}
