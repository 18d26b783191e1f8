import type { Feat, PastGame, Rating, RatingPoint } from '../../../shared/protocol/people.js';
import { type PersonId, unheld } from '../../../shared/room/people.js';
import type { GameRow, Sql } from '../store.js';

/** A place in a person's games, which are in the order of these three. */
export type GameKey = [at: number, room: string, gameNumber: number];

/** A person's rating after their `number`th rated game. */
export interface RatingRow extends RatingPoint {
  person: PersonId;
  number: number;
  gameNumber: number;
  volatility: number;
}

const RATING_FIELDS = [
  'person',
  'number',
  'room',
  'gameNumber',
  'at',
  'value',
  'deviation',
  'volatility',
] as const;
const RATING_COLUMNS = 'person, number, room, game_number AS "gameNumber", at, value, deviation, volatility';

/** The page is cut from the index first, so its cost is that of its own rows. */
const GAMES_PAGE = `
  SELECT page.room, page.game_number AS "gameNumber", page.at, page.details, page.opponent,
    (SELECT name FROM duelhall.names WHERE room = page.room AND person = page.opponent) AS name,
    ratings.value, ratings.deviation
  FROM (
    SELECT * FROM duelhall.games
    WHERE person = $1 AND (at, room, game_number) < ($2, $3, $4)
      AND (SELECT status FROM duelhall.rooms WHERE code = room) <> 'hidden'
    ORDER BY at DESC, room DESC, game_number DESC LIMIT $5
  ) AS page
  LEFT JOIN duelhall.ratings AS ratings
    ON ratings.person = page.person AND ratings.room = page.room AND ratings.game_number = page.game_number
  ORDER BY page.at DESC, page.room DESC, page.game_number DESC`;

type PageRow = Pick<GameRow, 'gameNumber' | 'at' | 'opponent' | 'details'> & {
  room: string;
  name: string | null;
} & (Rating | Record<keyof Rating, null>);

const ERASED_AT_ONCE = 250;
/** Each table of a person's record, with what tells its rows apart. */
const RECORD_TABLES = { games: 'room, game_number', playing: 'room', feats: 'game, feat', ratings: 'number' };

/** The tables of what people have played. Games, feats and rooms in play are written with a room's own commits. */
export class Records {
  constructor(private readonly sql: Sql) {}

  async games(person: PersonId, before: GameKey, limit: number): Promise<PastGame[]> {
    const rows = await this.sql.rows<PageRow>(GAMES_PAGE, person, ...before, limit);
    return rows.map(({ room, gameNumber, at, details, opponent, name, value, deviation }) => ({
      room,
      gameNumber,
      at,
      ...JSON.parse(details),
      opponent: opponent === null ? null : { name },
      rating: value === null ? null : { value, deviation },
    }));
  }

  /** The unfinished rooms that they have most lately come into. */
  async roomsInPlay(person: PersonId, limit: number): Promise<string[]> {
    return this.codes(
      'SELECT room FROM duelhall.playing WHERE person = $1 ORDER BY at DESC LIMIT $2',
      person,
      limit,
    );
  }

  async countInPlay(begunSince: number, activeSince: number): Promise<number> {
    const [row] = await this.sql.rows<{ count: number }>(
      `SELECT count(*) AS count FROM (SELECT DISTINCT room FROM duelhall.playing WHERE at > $1) AS recent
       WHERE (SELECT updated_at FROM duelhall.rooms WHERE code = room AND status = 'playing') > $2`,
      begunSince,
      activeSince,
    );
    return row?.count ?? 0;
  }

  /** A page of the rooms whose games are not all in their people's records. */
  unrecorded(after: string, limit: number): Promise<string[]> {
    return this.codes(
      'SELECT room FROM duelhall.unrecorded WHERE room > $1 ORDER BY room LIMIT $2',
      after,
      limit,
    );
  }

  feats(person: PersonId): Promise<Feat[]> {
    return this.sql.rows(
      'SELECT game, feat, at FROM duelhall.feats WHERE person = $1 ORDER BY at, game, feat',
      person,
    );
  }

  async addFeat(person: PersonId, { game, feat, at }: Feat): Promise<void> {
    await this.sql.run(
      'INSERT INTO duelhall.feats VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING',
      person,
      game,
      feat,
      at,
    );
  }

  /** The latest first. */
  ratings(person: PersonId, limit = Number.MAX_SAFE_INTEGER): Promise<RatingRow[]> {
    return this.sql.rows(
      `SELECT ${RATING_COLUMNS} FROM duelhall.ratings WHERE person = $1 ORDER BY number DESC LIMIT $2`,
      person,
      limit,
    );
  }

  async isRated(person: PersonId, room: string, gameNumber: number): Promise<boolean> {
    const rooms = await this.codes(
      'SELECT room FROM duelhall.ratings WHERE person = $1 AND room = $2 AND game_number = $3',
      person,
      room,
      gameNumber,
    );
    return rooms.length > 0;
  }

  /** All or none. It fails if a person has a row with that number, or for that game, which makes it a compare-and-set. */
  async addRatings(rows: RatingRow[]): Promise<void> {
    // Every server takes people in the same order, so two can't deadlock.
    const sorted = rows.toSorted((a, b) => (a.person < b.person ? -1 : Number(a.person > b.person)));
    let count = 0;
    const places = sorted.map(() => `(${RATING_FIELDS.map(() => `$${++count}`).join()})`);
    await this.sql.run(
      `INSERT INTO duelhall.ratings VALUES ${places.join()}`,
      ...sorted.flatMap((row) => RATING_FIELDS.map((field) => row[field])),
    );
  }

  /** All of a person's record up to this time, in steps. */
  async erase(person: PersonId, until: number): Promise<void> {
    for (const [table, key] of Object.entries(RECORD_TABLES)) {
      const step = `DELETE FROM duelhall.${table} WHERE person = $1 AND (${key}) IN (
        SELECT ${key} FROM duelhall.${table} WHERE person = $1 AND at <= $2 LIMIT ${ERASED_AT_ONCE})`;
      while ((await this.sql.purge(step, person, until)) === ERASED_AT_ONCE);
    }
  }

  roomsNaming(person: PersonId): Promise<string[]> {
    return this.codes('SELECT room FROM duelhall.names WHERE person = $1', person);
  }

  /** A room in memory doesn't notice this. */
  async eraseNames(person: PersonId): Promise<void> {
    await this.sql.purge('DELETE FROM duelhall.names WHERE person = $1', person);
  }

  async latestName(person: PersonId): Promise<string | null> {
    const [row] = await this.sql.rows<{ name: string }>(
      `SELECT name FROM duelhall.names WHERE person = $1
       ORDER BY (SELECT updated_at FROM duelhall.rooms WHERE code = room) DESC LIMIT 1`,
      person,
    );
    return row ? unheld(row.name) : null;
  }

  private async codes(...query: Parameters<Sql['rows']>): Promise<string[]> {
    return (await this.sql.rows<{ room: string }>(...query)).map(({ room }) => room);
  }
}
