import { z } from 'zod';
import type { Answer } from '../../shared/protocol/answers.js';
import {
  type GameInPlay,
  type GamesPage,
  type PastGame,
  type Profile,
  type Progress,
  RATINGS_GIVEN,
  type RatingPoint,
} from '../../shared/protocol/people.js';
import { refuseFor } from '../../shared/protocol/refusals.js';
import type { PersonId } from '../../shared/room/people.js';
import { StoreError } from '../base/errors.js';
import { partsIn, RESULTS, statusOfRoom } from '../log/record-changes.js';
import type { RoomLog } from '../log/room-log.js';
import type { Room } from '../rooms/room.js';
import type { Rooms } from '../rooms/rooms.js';
import type { Services } from '../services.js';
import { Accounts } from '../store/people/accounts.js';
import { NEWCOMER } from '../store/people/ratings.js';
import { type GameKey, Records } from '../store/people/records.js';
import { Seeks } from '../store/people/seeks.js';

// A host can rule on a game at any time, and again. So a ruling is read from the room that made the game, and not recorded.

type Scores = Record<PersonId, number>;

/** By the code of the game's room. */
export function rulingsIn(log: RoomLog): Record<string, Scores> {
  return JSON.parse(log.fileFor(null, 'rulings.json') ?? '{}');
}

/** The rating stays as it was counted. */
export function asRuled(game: PastGame, person: PersonId, scores: Scores | undefined): PastGame {
  if (!scores) return game;
  if (!Object.values(scores).some(Boolean))
    return { ...game, result: null, calledOff: true, reason: 'called_off' };
  // One whose place has since passed to another device has no score here.
  return { ...game, result: RESULTS[scores[person] ?? -1] ?? null, calledOff: false, reason: 'ruling' };
}

export const PROGRESS_LIMITS = { keys: 32, numbers: 4000 } as const;
const LONGEST_LIST = 1000;

const countSchema = z.int().min(0);

export const progressSchema = z.record(
  z.string().regex(/^[a-z][\w.-]{0,39}$/),
  z.union([countSchema, z.array(countSchema).max(LONGEST_LIST)]),
);

/** The same whichever device writes first, and however often. A list keeps its highest numbers, and outranks a lone one. */
export function mergeProgress(one: Progress, other: Progress): Progress {
  const merged = new Map<string, Progress[string]>();
  for (const [key, value] of [...Object.entries(one), ...Object.entries(other)]) {
    const both = [merged.get(key) ?? 0, value];
    const lists = both.filter((each) => Array.isArray(each));
    merged.set(
      key,
      lists.length > 0
        ? [...new Set(lists.flat())].sort((a, b) => a - b).slice(-LONGEST_LIST)
        : Math.max(...both.flat()),
    );
  }
  return Object.fromEntries(merged);
}

export function isWithinLimits(progress: Progress): boolean {
  const values = Object.values(progress);
  return values.length <= PROGRESS_LIMITS.keys && values.flat().length <= PROGRESS_LIMITS.numbers;
}

/** Each is opened, to see whose turn it is. */
const ROOMS_IN_PLAY = 30;
const NEWEST: GameKey = [Number.MAX_SAFE_INTEGER, '', 0];

/** What a person may know of themselves, and erase. */
export class Profiles {
  private readonly records: Records;
  private readonly accounts: Accounts;

  constructor(
    private readonly rooms: Rooms,
    private readonly services: Services,
  ) {
    this.records = new Records(services.store.sql);
    this.accounts = new Accounts(services.store.sql);
  }

  async profile(person: PersonId, game = this.firstRatedGame): Promise<Profile> {
    const [ratings, feats, { progress }] = await Promise.all([
      this.records.presentRatings(person),
      this.records.feats(person),
      this.accounts.read(person),
    ]);
    const { value, deviation, games } = ratings.find((each) => each.game === game) ?? {
      ...NEWCOMER,
      games: 0,
    };
    return { person, rating: { value, deviation }, ratedGames: games, ratings, feats, progress };
  }

  async setName(person: PersonId, name: string): Promise<Answer> {
    await this.accounts.update(person, (account) => (account.name === name ? null : { ...account, name }));
    return { ok: true };
  }

  async games(person: PersonId, limit: number, before = NEWEST): Promise<GamesPage> {
    const games = await this.records.games(person, before, limit + 1);
    const last = games.length > limit && games[limit - 1];
    const page = games.slice(0, limit);
    const rulings: ReturnType<typeof rulingsIn> = {};
    for await (const { log } of this.open([...new Set(page.flatMap(({ parent }) => parent ?? []))]))
      Object.assign(rulings, rulingsIn(log));
    return {
      games: page.map((game) => asRuled(game, person, rulings[game.room])),
      next: last ? `${last.at}.${last.room}.${last.gameNumber}` : null,
    };
  }

  /** The most recently active first. */
  async inPlay(person: PersonId): Promise<GameInPlay[]> {
    const games: GameInPlay[] = [];
    for await (const { code, log } of this.open(await this.records.roomsInPlay(person, ROOMS_IN_PLAY))) {
      const { game, state, names } = log;
      const status = statusOfRoom(game, state);
      if (status === 'finished') continue;
      const part = partsIn(game, state)(person);
      const [other, ...more] = game.players(state.play).filter((player) => player !== person);
      const hasOpponent = game.toMove && part.isPlayer && other && more.length === 0;
      games.push({
        ...part,
        room: code,
        at: state.at,
        status,
        opponent: hasOpponent ? { name: names[other] ?? null } : null,
        isYourTurn: game.toMove?.(state.play) === person,
      });
    }
    return games.sort((a, b) => b.at - a.at);
  }

  /** The oldest first. */
  async ratings(person: PersonId, game = this.firstRatedGame): Promise<RatingPoint[]> {
    const rows = await this.records.ratings(person, RATINGS_GIVEN, game);
    return rows.reverse().map(({ room, at, value, deviation }) => ({ room, at, value, deviation }));
  }

  async addProgress(person: PersonId, more: Progress): Promise<Answer<{ progress: Progress }>> {
    const account = await this.accounts.update(person, (before) => {
      const progress = mergeProgress(before.progress, more);
      return isWithinLimits(progress) ? { ...before, progress } : null;
    });
    return account
      ? { ok: true, progress: account.progress }
      : refuseFor('bad_request', 'progress_full', PROGRESS_LIMITS);
  }

  /** Erases their names, seek, record, rating and progress. Safe to repeat, which finishes one that was cut short. */
  async forget(person: PersonId): Promise<void> {
    const { records, accounts } = this;
    const forgottenAt = this.services.clock.now();
    await accounts.update(person, (account) => ({ ...account, progress: {}, name: null, forgottenAt }));
    await new Seeks(this.services.store.sql).withdrawAllOf(person);
    for await (const room of this.open(await records.roomsNaming(person))) await room.eraseName(person);
    // What is left is in rooms that no game here can open.
    await records.eraseNames(person);
    await records.erase(person, forgottenAt);
  }

  /** The game that is meant when a request for a rating names none. */
  private get firstRatedGame(): string {
    return [...this.services.games.values()].find((game) => game.setUpMatch)?.name ?? '';
  }

  /** One at a time and up to date, without those that are gone or can't be read. */
  private async *open(codes: string[]): AsyncGenerator<Room> {
    for (const code of codes) {
      await this.services.scheduler.nextStep();
      const room = await this.rooms.find(code).catch((error) => {
        if (error instanceof StoreError) throw error;
      });
      await room?.hearOtherServers();
      if (room && !room.isDeleted) yield room;
    }
  }
}
