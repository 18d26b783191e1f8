import { LRUCache } from 'lru-cache';
import { nanoid } from 'nanoid';
import pLimit from 'p-limit';
import type { Answer } from '../../shared/protocol/answers.js';
import type { Activity, Pool } from '../../shared/protocol/people.js';
import { refuseFor } from '../../shared/protocol/refusals.js';
import { NO_HOST, nickname, type PersonId } from '../../shared/room/people.js';
import { isRude } from '../../shared/text/rudeness.js';
import type { Identity } from '../base/identity.js';
import type { Connection } from '../delivery/feed.js';
import { encodeEvent } from '../delivery/frames.js';
import { creationOf, newCode } from '../log/creation.js';
import type { Rooms } from '../rooms/rooms.js';
import { reportFailure, type Services } from '../services.js';
import { Accounts } from '../store/people/accounts.js';
import { strengthOf } from '../store/people/ratings.js';
import { Records } from '../store/people/records.js';
import { type Seek, Seeks } from '../store/people/seeks.js';
import { pairsAmong } from './matching.js';

/** How long each side of a paired game has for its first move. */
export const FIRST_MOVE_MS = 30_000;
/** A seek whose server has said nothing for this long is passed over. */
const SILENCE_MS = 2000;
/** A seek that has found a room is kept as long as that game could be waiting for its first moves. */
const KEPT_MS = 2 * FIRST_MOVE_MS;
const ACTIVE_MS = 5 * 60_000;
const LONGEST_GAME_MS = 6 * 60 * 60_000;
const POOLS_SHOWN = 20;

interface Seeker {
  connection: Connection;
  seek: Omit<Seek, 'room' | 'aliveAt'>;
  /** The room of the person's last seek, which is no answer to this one. */
  earlierRoom: string | null;
}

type Found = Answer<{ room?: string }>;

/**
 * Finds opponents, across servers. Seeks are rows in the store, and the commit that makes a game claims two of them, so
 * nobody is paired twice. Each server vouches for its own seekers, and tells them what it finds in their rows.
 */
export class Pairing {
  private readonly server = nanoid();
  private readonly seeks: Seeks;
  private readonly records: Records;
  /** By connection. */
  private readonly seekers = new Map<string, Seeker>();
  /** The last room that each connection was told of. */
  private readonly told = new WeakMap<Connection, string>();
  /** One step at a time, so that a cancel can't overtake its seek. */
  private readonly inTurn = pLimit(1);
  private nextRound: Promise<void> | null = null;
  private readonly shown = new LRUCache<'activity', Activity>({
    max: 1,
    ttl: 1000,
    fetchMethod: () => this.count(),
  });

  constructor(
    private readonly rooms: Rooms,
    private readonly services: Services,
  ) {
    this.seeks = new Seeks(services.store.sql);
    this.records = new Records(services.store.sql);
  }

  /** Replaces this connection's seek. If a game has just been found for this person, it is told of that one instead. */
  async seek(
    connection: Connection & { isOpen: boolean },
    { person, name, user }: Identity,
    pool: Pool,
  ): Promise<Found> {
    const trial = this.setUp(pool, [person, person]);
    if (!trial.ok) return trial;
    const answer = await this.inTurn(async (): Promise<Found> => {
      const [last, { value: rating }, avoid] = await Promise.all([
        this.seeks.of(person),
        strengthOf(this.records, person, pool.game),
        this.records.calledOffWith(person, this.services.clock.now() - ACTIVE_MS),
      ]);
      const earlierRoom = last?.room ?? null;
      if (earlierRoom && (await this.isNews(connection, earlierRoom)))
        return this.tell(connection, earlierRoom);
      if (!connection.isOpen) return { ok: true };
      const { server } = this;
      const now = this.services.clock.now();
      const poolKey = JSON.stringify(pool);
      const since =
        last?.room === null && last.pool === poolKey && last.aliveAt > now - SILENCE_MS ? last.since : now;
      const seek = {
        person,
        id: nanoid(),
        server,
        pool: poolKey,
        rating,
        seeker: JSON.stringify({ name, user, avoid }),
        since,
      };
      // If another server has just paired them, nothing is written, and the next round tells of it.
      await this.seeks.put({ ...seek, aliveAt: now }, earlierRoom);
      this.seekers.set(connection.id, { connection, seek, earlierRoom });
      return { ok: true };
    });
    this.round().catch((error) => reportFailure(error, 'pairing', this.services));
    return answer;
  }

  /** Gives the room, if it is too late. */
  cancel(connection: Connection): Promise<Found> {
    return this.inTurn(async () => {
      const seeker = this.seekers.get(connection.id);
      if (!seeker) return { ok: true };
      this.seekers.delete(connection.id);
      await this.seeks.withdraw(seeker.seek.id);
      const room = (await this.seeks.of(seeker.seek.person))?.room;
      return room && room !== seeker.earlierRoom ? this.tell(connection, room) : { ok: true };
    });
  }

  /** Call when a connection has closed. */
  leave(connection: Connection): void {
    const seeker = this.seekers.get(connection.id);
    this.seekers.delete(connection.id);
    if (!seeker && this.inTurn.activeCount === 0) return;
    // A seek of theirs may be being written just now.
    Promise.all([seeker && this.seeks.withdraw(seeker.seek.id), this.cancel(connection)]).catch((error) =>
      reportFailure(error, 'pair:cancel', this.services),
    );
  }

  /** Call several times a second. It costs nothing while nobody here is seeking. */
  round(): Promise<void> {
    this.nextRound ??= this.inTurn(async () => {
      this.nextRound = null;
      if (this.seekers.size > 0) await this.pairAll(await this.settle());
    });
    return this.nextRound;
  }

  eraseOld(): Promise<void> {
    return this.seeks.eraseSilentSince(this.services.clock.now() - KEPT_MS);
  }

  activity(): Promise<Activity> {
    return this.shown.forceFetch('activity');
  }

  /** Withdraws every seek here. Their clients seek again on whichever server they reach next. */
  async close(): Promise<void> {
    await this.inTurn(() => {
      const leaving = [...this.seekers.values()];
      this.seekers.clear();
      return Promise.allSettled(leaving.map(({ seek }) => this.seeks.withdraw(seek.id)));
    });
  }

  private setUp({ game: name, clock }: Pool, players: PersonId[]): Answer<{ setup: unknown }> {
    const request = { game: name, clock, firstMoveMs: FIRST_MOVE_MS };
    const game = this.services.games.get(name);
    return (
      game?.setUpMatch?.(request, players, Math.random) ??
      refuseFor('bad_request', 'no_matches', { game: name })
    );
  }

  private async isNews(connection: Connection, code: string): Promise<boolean> {
    if (this.told.get(connection) === code) return false;
    const room = await this.rooms.find(code);
    await room?.hearOtherServers();
    return room !== null && room.log.game.summary(room.log.state.play).status !== 'finished';
  }

  private tell(connection: Connection, room: string): Found {
    this.seekers.delete(connection.id);
    this.told.set(connection, room);
    connection.transport.send(encodeEvent('pair:found', { room }));
    return { ok: true, room };
  }

  /** Brings the rows and the seekers here into step, and gives the seeks that are still waiting. */
  private async settle(): Promise<Seek[]> {
    const now = this.services.clock.now();
    await this.seeks.vouchFor(this.server, now);
    const rows = new Map((await this.seeks.all()).map((seek) => [seek.person, seek]));
    const writes: Promise<unknown>[] = [];
    const own = new Set<string>();
    const rowless = [...this.seekers.values()].flatMap(({ seek }) =>
      rows.has(seek.person) ? [] : seek.person,
    );
    const forgotten = await new Accounts(this.services.store.sql).forgottenAmong(rowless);
    for (const { connection, seek, earlierRoom } of this.seekers.values()) {
      const row = rows.get(seek.person);
      own.add(seek.id);
      if (row?.room && row.room !== earlierRoom) this.tell(connection, row.room);
      else if ((forgotten.get(seek.person) ?? 0) >= seek.since) {
        this.seekers.delete(connection.id);
        connection.transport.send(encodeEvent('pair:cancelled', {}));
      }
      // Another tab's seek had replaced this one, and is gone.
      else if (!row || (row.server !== this.server && row.aliveAt < now - SILENCE_MS))
        writes.push(this.seeks.put({ ...seek, aliveAt: now }, earlierRoom));
    }
    const waiting = [...rows.values()].filter((seek) => isWaiting(seek, now));
    const abandoned = waiting.filter(({ server, id }) => server === this.server && !own.has(id));
    await Promise.all([...writes, ...abandoned.map(({ id }) => this.seeks.withdraw(id))]);
    return waiting.filter((seek) => !abandoned.includes(seek));
  }

  private async pairAll(waiting: Seek[]): Promise<void> {
    const pairs = pairsAmong(
      waiting.map((seek) => ({ ...seek, avoid: JSON.parse(seek.seeker).avoid })),
      this.services.clock.now(),
    ).filter((pair) => pair.some(({ server }) => server === this.server));
    if (pairs.length === 0) return;
    await Promise.all(pairs.map((pair) => this.makeGame(Math.random() < 0.5 ? pair : pair.toReversed())));
    await this.settle();
  }

  /** If a seek has gone or the code is taken, nothing is made, and the next round looks again. */
  private async makeGame(pair: Seek[]): Promise<void> {
    const { games, clock, store, limits } = this.services;
    const pool: Pool = JSON.parse(pair[0]?.pool ?? '');
    const game = games.get(pool.game);
    const decision = this.setUp(
      pool,
      pair.map(({ person }) => person),
    );
    if (!game || !decision.ok || this.rooms.inMemory >= limits.maxRoomsInMemory) return;
    const known = (field: 'name' | 'user'): Record<PersonId, string> =>
      Object.fromEntries(
        pair.map(({ person, seeker }) => [person, JSON.parse(seeker)[field]]).filter(([, value]) => value),
      );
    const fields = { host: NO_HOST, listed: false, setup: decision.setup, rated: true } as const;
    const names = known('name');
    for (const [person, name] of Object.entries(names))
      if (isRude(name)) names[person] = nickname(Math.random);
    const creation = creationOf(game, fields, { names, users: known('user') }, clock.now());
    await store.create({ ...creation, code: newCode(), receipt: null, seeks: pair.map(({ id }) => id) });
  }

  private async count(): Promise<Activity> {
    const now = this.services.clock.now();
    const [seeks, playing] = await Promise.all([
      this.seeks.all(),
      this.records.countInPlay(now - LONGEST_GAME_MS, now - ACTIVE_MS),
    ]);
    const counts = new Map<string, number>();
    for (const seek of seeks)
      if (isWaiting(seek, now)) counts.set(seek.pool, (counts.get(seek.pool) ?? 0) + 1);
    const fullest = [...counts].sort(([, a], [, b]) => b - a).slice(0, POOLS_SHOWN);
    return { seeking: fullest.map(([pool, count]) => ({ ...JSON.parse(pool), count })), playing };
  }
}

function isWaiting({ room, aliveAt }: Seek, now: number): boolean {
  return room === null && aliveAt > now - SILENCE_MS;
}
