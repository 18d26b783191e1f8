import { setTimeout as sleep } from 'node:timers/promises';
import type { Blocks } from './operator/operator.js';
import type { People } from './people/people.js';
import type { Rooms } from './rooms/rooms.js';
import type { Services } from './services.js';
import { reportFailure } from './services.js';
import { Oversight } from './store/oversight.js';
import { REPORT_MS, type Signal } from './store/store.js';

const UPKEEP_MS = 1000;
/** A room that another server has open is left to it, until it is this late. */
const LATE_MS = 2000;
const PAIRING_MS = 250;
const BACKFILL_MS = 5000;
/** A small store's records are whole before the first request. A large one's are filled in while serving. */
const FIRST_BACKFILL_MS = 300;
const EXPIRY_MS = 60_000;
const DAY_MS = 24 * 60 * 60_000;
const EXPIRED_AT_ONCE = 200;
const COMPARED_AT_ONCE = 500;

/** The chores that keep the rooms in memory in step with the store and with other servers. */
export class Upkeep {
  private readonly timers: NodeJS.Timeout[] = [];

  constructor(
    private readonly rooms: Rooms,
    private readonly people: People,
    private readonly blocks: Blocks,
    private readonly services: Services,
  ) {}

  async start(): Promise<void> {
    this.services.store.peers?.listen((signal) => this.hear(signal));
    const { backfill, devices, pairing } = this.people;
    const firstBackfill = Promise.race([backfill.run().catch(() => undefined), sleep(FIRST_BACKFILL_MS)]);
    await this.sharePresence();
    await Promise.all([this.loadDueRooms(), this.blocks.refresh(), firstBackfill]);
    this.every(BACKFILL_MS, 'recording earlier games', () => backfill.run());
    this.every(PAIRING_MS, 'pairing', () => pairing.round());
    this.every(EXPIRY_MS, 'erasing old seeks', () => pairing.eraseOld());
    this.every(UPKEEP_MS, 'cutting off signed-out devices', () => devices.cutSignedOut());
    this.every(UPKEEP_MS, 'reading the blocks', () => this.blocks.refresh());
    this.every(UPKEEP_MS, 'tidying rooms', () => this.rooms.tidy());
    this.every(UPKEEP_MS, 'finding due rooms', () => this.loadDueRooms());
    this.every(REPORT_MS, 'sharing presence', () => this.sharePresence());
    this.every(UPKEEP_MS, 'comparing logs', () => this.compareLogs());
    this.every(Math.min(EXPIRY_MS, Math.max(UPKEEP_MS, this.shortestKeepMs())), 'expiring rooms', () =>
      this.expire(),
    );
  }

  stop(): void {
    for (const timer of this.timers.splice(0)) clearInterval(timer);
  }

  /** A chore that hangs, as when the store is away, is not started again on top of itself. */
  private every(intervalMs: number, name: string, chore: () => Promise<void>): void {
    let isRunning = false;
    const run = async (): Promise<void> => {
      if (isRunning) return;
      isRunning = true;
      await chore().catch((error) => this.timers.length > 0 && reportFailure(error, name, this.services));
      isRunning = false;
    };
    this.timers.push(setInterval(run, intervalMs));
  }

  private hear(signal: Signal): void {
    const room = this.rooms.loaded(signal.room);
    if (signal.kind === 'reaction') room?.audience.broadcast('room:reaction', signal.message);
    else if (signal.kind === 'entries') room?.noteEntries(signal.after, signal.entries);
    else room?.noteLength(signal.seq);
  }

  /** A signal is only a hint. This finds what was missed, and what an operator's commands have changed. */
  private async compareLogs(): Promise<void> {
    for (const all = this.rooms.allLoaded(); all.length > 0 && this.timers.length > 0; ) {
      const rooms = all.splice(-COMPARED_AT_ONCE);
      const lengths = await this.services.store.lengths(rooms.map(({ code }) => code));
      for (const room of rooms) room.noteLength(lengths[room.code] ?? null);
    }
  }

  /** A loaded room keeps its own timer, so this only has to find the others in time. */
  private async loadDueRooms(): Promise<void> {
    const { store, clock } = this.services;
    const now = clock.now();
    for (const code of await store.due(now + 2 * UPKEEP_MS, now - LATE_MS)) this.rooms.wake(code);
  }

  private async sharePresence(): Promise<void> {
    if (!this.services.store.peers) return;
    const loaded = this.rooms.allLoaded();
    const attended = loaded.filter(({ audience }) => audience.size > 0);
    const reports = Object.fromEntries(attended.map(({ code, audience }) => [code, audience.report()]));
    for (const [family, people] of this.services.familyPresence.all()) {
      const members = new Set(this.rooms.loaded(family)?.log.members ?? people);
      reports[family] = {
        watchers: reports[family]?.watchers ?? 0,
        members: people.filter((person) => members.has(person)),
      };
    }
    await this.services.remotePresence.exchange({
      rooms: loaded.map(({ code }) => code),
      families: [...new Set(loaded.flatMap(({ log }) => log.state.parent ?? []))],
      reports,
    });
  }

  private shortestKeepMs(): number {
    const { keepUnplayedDays, keepFinishedDays, keepAddressDays } = this.services.limits;
    return Math.min(keepUnplayedDays, keepFinishedDays, keepAddressDays) * DAY_MS;
  }

  private async expire(): Promise<void> {
    // After a migration, that also works out again which rooms are worth keeping.
    await this.people.backfill.run();
    const { store, clock, limits, logger } = this.services;
    const before = (days: number): number => Math.max(0, Math.floor(clock.now() - days * DAY_MS));
    for (let expired = EXPIRED_AT_ONCE; expired === EXPIRED_AT_ONCE && this.timers.length > 0; ) {
      expired = await store.expire({
        unplayedBefore: before(limits.keepUnplayedDays),
        finishedBefore: before(limits.keepFinishedDays),
        except: this.rooms.allLoaded().flatMap(({ code, audience }) => (audience.size > 0 ? code : [])),
        limit: EXPIRED_AT_ONCE,
      });
      if (expired > 0) logger.info({ rooms: expired }, 'Rooms expired');
    }
    const oversight = new Oversight(store.sql);
    while (this.timers.length > 0 && (await oversight.eraseOld(clock.now(), before(limits.keepAddressDays))))
      await this.services.scheduler.nextStep();
  }
}
