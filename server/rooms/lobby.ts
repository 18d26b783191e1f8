import type { Listing } from '../../shared/protocol/messages.js';
import type { Listener } from '../delivery/feed.js';
import { encodeEvent } from '../delivery/frames.js';
import type { Blocks } from '../operator/blocks.js';
import type { Services } from '../services.js';
import type { ListedRoom } from '../store/store.js';
import { fairOrder } from './fair-order.js';
import type { Room } from './room.js';
import type { Rooms } from './rooms.js';

const REFRESH_MS = 1000;
const MAX_LISTINGS = 40;
const MOST_OF_ONE_MAKER = 3;
/** These two bound what a look costs the store. */
const ROOMS_CONSIDERED = 3000;
const IDLE_MS = 24 * 60 * 60_000;
/** A room with nobody in it stays on the list this long after its last event. */
const DESERTED_MS = 10 * 60_000;

/** The live list of the rooms that their hosts have chosen to show. */
export class Lobby {
  private readonly listeners = new Map<string, Listener>();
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
    this.nextLook ??= this.services.slicer.nextStep().then(() => {
      this.nextLook = null;
      return this.look();
    });
    return this.nextLook;
  }

  watch(listener: Listener): void {
    this.listeners.set(listener.id, listener);
    this.announced = '';
  }

  unwatch(listener: Listener): void {
    this.listeners.delete(listener.id);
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
      return room && !isBlocked && !this.isDeserted(room) ? [listingOf(room)] : [];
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
    if (this.listeners.size === 0) return;
    const rooms = await this.listings();
    const text = JSON.stringify(rooms);
    if (text === this.announced) return;
    this.announced = text;
    const message = encodeEvent('lobby:rooms', { rooms });
    await this.services.slicer.visit(this.listeners.values(), ({ outlet }) => outlet.send(message));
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
