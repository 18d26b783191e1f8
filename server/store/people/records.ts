import type { Feat, GameRating, PastGame, Rating, RatingPoint } from '../../../shared/protocol/people.js';
import type { PersonId } from '../../../shared/room/people.js';
import type { GameRow, Sql } from '../store.js';

/** A place in a person's games, which are in the order of these three. */
export type GameKey = [at: number, room: string, gameNumber: number];

/** A person's rating in one game. `number` counts their rated games of every kind. */
export interface RatingRow extends RatingPoint {
  person: PersonId;
  number: number;
  game: string;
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
  'game',
] as const;
const RATING_COLUMNS =
  'person, number, room, game_number AS "gameNumber", at, value, deviation, volatility, game';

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

  /** The latest first, in one game or in all. */
  ratings(person: PersonId, limit = Number.MAX_SAFE_INTEGER, ...game: [string] | []): Promise<RatingRow[]> {
    return this.sql.rows(
      `SELECT ${RATING_COLUMNS} FROM duelhall.ratings WHERE person = $1 ${game.length > 0 ? 'AND game = $3' : ''}
       ORDER BY number DESC LIMIT $2`,
      person,
      limit,
      ...game,
    );
  }

  presentRatings(person: PersonId): Promise<GameRating[]> {
    return this.sql.rows(
      `SELECT game, value, deviation, games FROM duelhall.ratings
       JOIN (SELECT max(number) AS latest, count(*) AS games FROM duelhall.ratings WHERE person = $1 GROUP BY game) AS each
         ON number = latest
       WHERE person = $1 ORDER BY game`,
      person,
    );
  }

  async setRatedGame(person: PersonId, room: string, game: string): Promise<void> {
    await this.sql.run(
      'UPDATE duelhall.ratings SET game = $3 WHERE person = $1 AND room = $2 AND game <> $3',
      person,
      room,
      game,
    );
  }

  /** Their opponent in the last game that they finished, if it was called off since that time. */
  async calledOffWith(person: PersonId, since: number): Promise<PersonId | null> {
    const [last] = await this.sql.rows<Pick<GameRow, 'opponent' | 'details'>>(
      'SELECT opponent, details FROM duelhall.games WHERE person = $1 AND at > $2 AND opponent IS NOT NULL ORDER BY at DESC LIMIT 1',
      person,
      since,
    );
    return last && JSON.parse(last.details).calledOff ? last.opponent : null;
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

  /** From the rooms in which nothing has happened since that time. A room in memory doesn't notice this. */
  async eraseNames(person: PersonId, until = Number.MAX_SAFE_INTEGER): Promise<void> {
    await this.sql.purge(
      'DELETE FROM duelhall.names WHERE person = $1 AND (SELECT updated_at FROM duelhall.rooms WHERE code = room) <= $2',
      person,
      until,
    );
  }

  /** As it is stored, so it may be one that is held for a host. */
  async latestName(person: PersonId): Promise<string | null> {
    const [row] = await this.sql.rows<{ name: string }>(
      `SELECT name FROM duelhall.names WHERE person = $1
       ORDER BY (SELECT updated_at FROM duelhall.rooms WHERE code = room) DESC LIMIT 1`,
      person,
    );
    return row?.name ?? null;
  }

  private async codes(...query: Parameters<Sql['rows']>): Promise<string[]> {
    return (await this.sql.rows<{ room: string }>(...query)).map(({ room }) => room);
  }
}
