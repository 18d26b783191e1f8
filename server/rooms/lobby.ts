import type { Listing } from '../../shared/protocol/messages.js';
import type { Listener } from '../delivery/feed.js';
import { encodeEvent } from '../delivery/frames.js';
import type { Services } from '../services.js';
import type { Room } from './room.js';
import type { Rooms } from './rooms.js';

const REFRESH_MS = 1000;
const MAX_LISTINGS = 40;
/** A room with nobody in it stays on the list this long after its last event. */
const DESERTED_MS = 10 * 60_000;

/** The live list of the rooms that their hosts have chosen to show. */
export class Lobby {
  private readonly listeners = new Map<string, Listener>();
  private readonly timer = setInterval(() => this.refresh().catch(() => undefined), REFRESH_MS);
  private announced = '';

  constructor(
    private readonly rooms: Rooms,
    private readonly services: Services,
  ) {}

  async listings(): Promise<Listing[]> {
    const codes = await this.services.store.listed(MAX_LISTINGS);
    const listing = async (code: string): Promise<Listing[]> => {
      const room = await this.rooms.find(code);
      return room && !this.isDeserted(room) ? [listingOf(room)] : [];
    };
    // A room that can't be read, or whose game throws, is left out.
    return (await Promise.all(codes.map((code) => listing(code).catch(() => [])))).flat();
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
