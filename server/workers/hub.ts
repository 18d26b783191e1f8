import {
  type Append,
  type Expiry,
  type Interest,
  type News,
  type Report,
  SILENCE_MS,
  type Signal,
  type Store,
  signalOf,
} from '../store/store.js';

const FORGOTTEN_MS = 60_000;

/** One worker, as it last described itself. */
export interface Follower {
  id: string;
  hear(signal: Signal): void;
  heardAt: number;
  /** Its open rooms, each with when it began to follow it. */
  rooms: Map<string, number>;
  reports: Record<string, Report>;
}

/** Lets workers share one SQLite store, by doing for them what PostgreSQL does for its servers. */
export class Hub {
  private readonly followers = new Set<Follower>();

  constructor(readonly store: Store) {}

  /** No worker was serving before this, so all of the gap is an outage, however short. */
  static async on(store: Store): Promise<Hub> {
    await store.beat(0, Date.now());
    return new Hub(store);
  }

  add(id: string, hear: Follower['hear']): Follower {
    const follower = { id, hear, heardAt: performance.now(), rooms: new Map(), reports: {} };
    this.followers.add(follower);
    return follower;
  }

  async append(from: Follower, append: Append): Promise<boolean> {
    const isWritten = await this.store.append(append);
    if (isWritten) this.tell(from, signalOf(append));
    return isWritten;
  }

  async remove(from: Follower, room: string): Promise<void> {
    await this.store.remove(room);
    this.tell(from, { kind: 'length', room, seq: null });
  }

  async due(from: Follower, time: number, lateBy?: number): Promise<string[]> {
    const due = await this.store.due(time);
    const others = this.others(from).filter(isAlive);
    const isElsewhere = (code: string): boolean => others.some(({ rooms }) => rooms.has(code));
    if (lateBy === undefined || !due.some(isElsewhere)) return due;
    const late = new Set(await this.store.due(lateBy));
    return due.filter((code) => late.has(code) || !isElsewhere(code));
  }

  expire(from: Follower, expiry: Expiry): Promise<number> {
    const attended = this.others(from).flatMap(({ reports }) => Object.keys(reports));
    return this.store.expire({ ...expiry, except: [...expiry.except, ...attended] });
  }

  tell(from: Follower, signal: Signal): void {
    for (const each of this.followers) if (each !== from && each.rooms.has(signal.room)) each.hear(signal);
  }

  async follow(
    from: Follower,
    room: string,
    family: string | null,
  ): Promise<News & { length: number | null }> {
    from.rooms.set(room, performance.now());
    const lengths = await this.store.lengths([room]);
    return { ...this.newsOf(from, family ? [room, family] : [room]), length: lengths[room] ?? null };
  }

  exchange(from: Follower, { rooms, families, reports }: Interest): News {
    const now = performance.now();
    // A room that was opened just now may be missing from the list.
    const recent = [...from.rooms].filter(([, since]) => since > now - SILENCE_MS);
    const open = new Map([
      ...rooms.map((room): [string, number] => [room, Number.NEGATIVE_INFINITY]),
      ...recent,
    ]);
    this.followers.add(Object.assign(from, { heardAt: now, rooms: open, reports }));
    for (const each of this.followers) if (each.heardAt < now - FORGOTTEN_MS) this.followers.delete(each);
    return this.newsOf(from, [...new Set([...rooms, ...families])]);
  }

  private others(from: Follower): Follower[] {
    return [...this.followers].filter((each) => each !== from);
  }

  private newsOf(from: Follower, codes: string[]): News {
    const others = this.others(from);
    return {
      servers: others.map(({ id, heardAt }) => ({ id, silentMs: Math.round(performance.now() - heardAt) })),
      reports: others.flatMap(({ id: server, reports }) =>
        codes.flatMap((room) => (reports[room] ? { room, server, report: reports[room] } : [])),
      ),
    };
  }
}

const isAlive = ({ heardAt }: Follower): boolean => performance.now() - heardAt < SILENCE_MS;
