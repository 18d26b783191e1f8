import type { ClientBase } from 'pg';
import { newerFormat } from '../store.js';

// Each write is one call of one function. A server that freezes can then never be holding a lock.
const FORMAT_1 = `
CREATE TABLE duelhall.rooms (
  code text COLLATE "C" PRIMARY KEY,
  seq integer NOT NULL,
  status text NOT NULL,
  listed boolean NOT NULL,
  played boolean NOT NULL,
  deadline bigint,
  updated_at bigint NOT NULL,
  receipt text UNIQUE
);
CREATE INDEX ON duelhall.rooms (deadline) WHERE deadline IS NOT NULL;
CREATE INDEX ON duelhall.rooms (updated_at) WHERE listed AND status <> 'finished';
CREATE INDEX ON duelhall.rooms (updated_at) WHERE NOT played;
CREATE INDEX ON duelhall.rooms (updated_at) WHERE status = 'finished';
CREATE TABLE duelhall.events (
  room text COLLATE "C" REFERENCES duelhall.rooms ON DELETE CASCADE,
  seq integer,
  event text NOT NULL,
  seal text,
  receipt text,
  PRIMARY KEY (room, seq)
);
CREATE TABLE duelhall.names (
  room text COLLATE "C" REFERENCES duelhall.rooms ON DELETE CASCADE,
  person text,
  name text NOT NULL,
  PRIMARY KEY (room, person)
);
CREATE TABLE duelhall.heartbeat (at bigint, ahead bigint NOT NULL);
INSERT INTO duelhall.heartbeat VALUES (NULL, 0);
CREATE TABLE duelhall.outages (ended_at bigint PRIMARY KEY, began_at bigint NOT NULL);
CREATE UNLOGGED TABLE duelhall.servers (id text PRIMARY KEY, seen_at timestamptz NOT NULL, rooms jsonb NOT NULL);

CREATE FUNCTION duelhall.append(change jsonb, sender text) RETURNS boolean LANGUAGE plpgsql AS $$
DECLARE
  target text COLLATE "C" := change->>'code';
  after integer := change->'after';
  length integer := after + jsonb_array_length(change->'entries');
BEGIN
  IF current_setting('synchronous_commit') = 'off' THEN SET LOCAL synchronous_commit = on; END IF;
  UPDATE duelhall.rooms SET
    seq = length,
    status = change->>'status',
    listed = (change->>'listed')::boolean,
    played = (change->>'played')::boolean,
    deadline = (change->>'deadline')::bigint,
    updated_at = (change->>'updatedAt')::bigint
  WHERE code = target AND seq = after;
  IF NOT FOUND THEN RETURN false; END IF;
  INSERT INTO duelhall.events
    SELECT target, after + place, entry->>0, entry->>1, entry->>2
    FROM jsonb_array_elements(change->'entries') WITH ORDINALITY AS entries (entry, place);
  IF change->'names' <> '{}' THEN
    DELETE FROM duelhall.names WHERE room = target AND change->'names' ? person;
    INSERT INTO duelhall.names SELECT target, key, value FROM jsonb_each_text(change->'names') WHERE value IS NOT NULL;
  END IF;
  PERFORM pg_notify('duelhall', json_build_object('sender', sender, 'kind', 'length', 'room', target, 'seq', length)::text);
  RETURN true;
END $$;

CREATE FUNCTION duelhall.create_room(change jsonb, sender text) RETURNS text LANGUAGE plpgsql AS $$
BEGIN
  INSERT INTO duelhall.rooms VALUES (change->>'code', 0, '', false, false, NULL, 0, change->>'receipt') ON CONFLICT DO NOTHING;
  IF NOT FOUND THEN RETURN (SELECT code FROM duelhall.rooms WHERE receipt = change->>'receipt'); END IF;
  PERFORM duelhall.append(change, sender);
  RETURN change->>'code';
END $$;

CREATE FUNCTION duelhall.beat(tolerance bigint, since bigint, kept bigint) RETURNS json LANGUAGE plpgsql AS $$
DECLARE
  last duelhall.heartbeat;
  machine_now bigint;
  now bigint;
BEGIN
  SELECT * INTO last FROM duelhall.heartbeat FOR UPDATE;
  machine_now := floor(extract(epoch FROM clock_timestamp()) * 1000);
  -- If the machine's clock has been set back, ours carries on from where it was.
  now := greatest(machine_now + last.ahead, last.at);
  IF now - last.at > tolerance THEN
    INSERT INTO duelhall.outages VALUES (now, last.at) ON CONFLICT DO NOTHING;
    DELETE FROM duelhall.outages WHERE ended_at < last.at - kept;
  END IF;
  UPDATE duelhall.heartbeat SET at = now, ahead = now - machine_now;
  RETURN json_build_object('now', now, 'outages', duelhall.outages_since(since));
END $$;

CREATE FUNCTION duelhall.outages_since(since bigint) RETURNS json LANGUAGE sql AS $$
  SELECT coalesce(json_agg(json_build_object('from', began_at, 'to', ended_at) ORDER BY ended_at), '[]')
  FROM duelhall.outages WHERE ended_at > since
$$;
`;

const FORMAT_2 = `
CREATE INDEX ON duelhall.names (person);
CREATE TABLE duelhall.games (
  room text COLLATE "C" REFERENCES duelhall.rooms ON DELETE CASCADE,
  game_number integer NOT NULL,
  person text COLLATE "C" NOT NULL,
  at bigint NOT NULL,
  opponent text,
  details text NOT NULL,
  PRIMARY KEY (person, at, room, game_number)
);
CREATE UNIQUE INDEX ON duelhall.games (room, game_number, person);
CREATE TABLE duelhall.playing (
  room text COLLATE "C" REFERENCES duelhall.rooms ON DELETE CASCADE,
  person text COLLATE "C" NOT NULL,
  at bigint NOT NULL,
  PRIMARY KEY (room, person)
);
CREATE INDEX ON duelhall.playing (person, at);
CREATE INDEX ON duelhall.playing (at);
CREATE TABLE duelhall.feats (
  person text COLLATE "C" NOT NULL,
  game text NOT NULL,
  feat text NOT NULL,
  at bigint NOT NULL,
  PRIMARY KEY (person, game, feat)
);
CREATE TABLE duelhall.ratings (
  person text COLLATE "C" NOT NULL,
  number integer NOT NULL,
  room text COLLATE "C" NOT NULL,
  game_number integer NOT NULL,
  at bigint NOT NULL,
  value double precision NOT NULL,
  deviation double precision NOT NULL,
  volatility double precision NOT NULL,
  PRIMARY KEY (person, number),
  UNIQUE (person, room, game_number)
);
CREATE TABLE duelhall.people (
  person text COLLATE "C" PRIMARY KEY,
  version integer NOT NULL,
  access text NOT NULL,
  access_at bigint NOT NULL,
  progress text NOT NULL,
  forgotten_at bigint NOT NULL
);
CREATE INDEX ON duelhall.people (access_at) WHERE access_at > 0;
CREATE TABLE duelhall.keys (
  key text COLLATE "C" PRIMARY KEY,
  person text COLLATE "C" NOT NULL
);
CREATE INDEX ON duelhall.keys (person);
CREATE UNLOGGED TABLE duelhall.seeks (
  person text COLLATE "C" PRIMARY KEY,
  id text NOT NULL UNIQUE,
  server text NOT NULL,
  pool text NOT NULL,
  rating double precision NOT NULL,
  seeker text NOT NULL,
  since bigint NOT NULL,
  alive_at bigint NOT NULL,
  room text
);
CREATE TABLE duelhall.traces (
  room text COLLATE "C" PRIMARY KEY,
  maker text NOT NULL,
  source text NOT NULL,
  address text,
  at bigint NOT NULL
);
CREATE INDEX ON duelhall.traces (at);
CREATE TABLE duelhall.reports (
  room text COLLATE "C" NOT NULL,
  reporter text NOT NULL,
  reason text NOT NULL,
  text text NOT NULL,
  at bigint NOT NULL,
  PRIMARY KEY (room, reporter)
);
CREATE INDEX ON duelhall.reports (at);
CREATE TABLE duelhall.blocks (target text PRIMARY KEY, kind text NOT NULL, until bigint NOT NULL);
CREATE TABLE duelhall.acts (at bigint NOT NULL, act text NOT NULL, target text NOT NULL, until bigint);
CREATE INDEX ON duelhall.acts (at);
CREATE TABLE duelhall.unrecorded (room text COLLATE "C" REFERENCES duelhall.rooms ON DELETE CASCADE PRIMARY KEY);
INSERT INTO duelhall.unrecorded SELECT code FROM duelhall.rooms;

CREATE FUNCTION duelhall.record(target text, change jsonb, moment bigint) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
  WITH ended AS (
    SELECT * FROM jsonb_to_recordset(change->'ended')
      AS given (person text, game text, "gameNumber" integer, at bigint, opponent text, feat text, details text)
    WHERE given.at > coalesce((SELECT forgotten_at FROM duelhall.people WHERE person = given.person), 0)
  ), listed AS (
    INSERT INTO duelhall.games SELECT target, "gameNumber", person, at, opponent, details FROM ended ON CONFLICT DO NOTHING
  )
  INSERT INTO duelhall.feats SELECT person, game, feat, at FROM ended WHERE feat IS NOT NULL ON CONFLICT DO NOTHING;
  DELETE FROM duelhall.playing WHERE room = target AND (change->'left' = 'null' OR change->'left' ? person);
  INSERT INTO duelhall.playing SELECT target, joiner, moment FROM jsonb_array_elements_text(change->'joined') AS joiner
    WHERE moment > coalesce((SELECT forgotten_at FROM duelhall.people WHERE person = joiner), 0) ON CONFLICT DO NOTHING;
  IF change->'isUnrecorded' = 'true' THEN INSERT INTO duelhall.unrecorded VALUES (target) ON CONFLICT DO NOTHING; END IF;
  IF change->'isUnrecorded' = 'false' THEN DELETE FROM duelhall.unrecorded WHERE room = target; END IF;
END $$;

-- Any role may use any channel, so the one that carries events has a name that only we can read.
CREATE TABLE duelhall.channel AS SELECT 'duelhall_' || md5(random()::text || random()::text) AS name;

CREATE OR REPLACE FUNCTION duelhall.append(change jsonb, sender text) RETURNS boolean LANGUAGE plpgsql AS $$
DECLARE
  target text COLLATE "C" := change->>'code';
  after integer := change->'after';
  length integer := after + jsonb_array_length(change->'entries');
BEGIN
  IF current_setting('synchronous_commit') = 'off' THEN SET LOCAL synchronous_commit = on; END IF;
  UPDATE duelhall.rooms SET
    seq = length,
    status = change->>'status',
    listed = (change->>'listed')::boolean,
    played = (change->>'played')::boolean,
    deadline = (change->>'deadline')::bigint,
    updated_at = (change->>'updatedAt')::bigint
  WHERE code = target AND seq = after;
  IF NOT FOUND THEN RETURN false; END IF;
  INSERT INTO duelhall.events
    SELECT target, after + place, entry->>0, entry->>1, entry->>2
    FROM jsonb_array_elements(change->'entries') WITH ORDINALITY AS entries (entry, place);
  IF change->'names' <> '{}' THEN
    DELETE FROM duelhall.names WHERE room = target AND change->'names' ? person;
    INSERT INTO duelhall.names SELECT target, key, value FROM jsonb_each_text(change->'names') WHERE value IS NOT NULL;
  END IF;
  IF change->'names' = '{}' AND change->>'status' <> 'hidden' AND octet_length(change->>'entries') < 4000 THEN
    PERFORM pg_notify(name, json_build_object('sender', sender, 'room', target, 'after', after, 'rows', change->'entries')::text)
      FROM duelhall.channel;
  ELSE
    PERFORM pg_notify('duelhall', json_build_object('sender', sender, 'kind', 'length', 'room', target, 'seq', length)::text);
  END IF;
  RETURN true;
END $$;

CREATE FUNCTION duelhall.append_and_record(change jsonb, sender text) RETURNS boolean LANGUAGE plpgsql AS $$
BEGIN
  IF NOT duelhall.append(change, sender) THEN RETURN false; END IF;
  PERFORM duelhall.record(change->>'code', change->'record', (change->>'updatedAt')::bigint);
  RETURN true;
END $$;

CREATE OR REPLACE FUNCTION duelhall.create_room(change jsonb, sender text) RETURNS text LANGUAGE plpgsql AS $$
DECLARE
  wanted text[] := ARRAY(SELECT jsonb_array_elements_text(change->'seeks'));
BEGIN
  IF cardinality(wanted) > 0 THEN
    IF (SELECT count(*) FROM (SELECT FROM duelhall.seeks WHERE id = ANY (wanted) AND room IS NULL FOR UPDATE SKIP LOCKED) AS waiting)
      < cardinality(wanted) THEN RETURN NULL; END IF;
  END IF;
  INSERT INTO duelhall.rooms VALUES (change->>'code', 0, '', false, false, NULL, 0, change->>'receipt') ON CONFLICT DO NOTHING;
  IF NOT FOUND THEN RETURN (SELECT code FROM duelhall.rooms WHERE receipt = change->>'receipt'); END IF;
  PERFORM duelhall.append_and_record(change, sender);
  UPDATE duelhall.seeks SET room = change->>'code', seeker = '{}', alive_at = (change->>'updatedAt')::bigint WHERE id = ANY (wanted);
  RETURN change->>'code';
END $$;
`;

// A rating whose game has been deleted stays with the Labyrinth, the only bundled game that is rated.
const FORMAT_3 = `
ALTER TABLE duelhall.ratings ADD COLUMN game text NOT NULL DEFAULT 'labyrinth';
UPDATE duelhall.ratings SET game = substring(details FROM '"game":"(\\w+)"') FROM duelhall.games
  WHERE (games.room, games.game_number, games.person) = (ratings.room, ratings.game_number, ratings.person);
CREATE INDEX ON duelhall.ratings (person, game, number);
ALTER TABLE duelhall.people ADD COLUMN name text;
INSERT INTO duelhall.unrecorded SELECT code FROM duelhall.rooms WHERE NOT played AND seq > 1 ON CONFLICT DO NOTHING;

CREATE OR REPLACE FUNCTION duelhall.record(target text, change jsonb, moment bigint) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
  WITH ended AS (
    SELECT * FROM jsonb_to_recordset(change->'ended')
      AS given (person text, game text, "gameNumber" integer, "beganAt" bigint, at bigint, opponent text, feat text, details text)
    WHERE given."beganAt" > coalesce((SELECT forgotten_at FROM duelhall.people WHERE person = given.person), 0)
  ), listed AS (
    INSERT INTO duelhall.games SELECT target, "gameNumber", person, at, opponent, details FROM ended ON CONFLICT DO NOTHING
  )
  INSERT INTO duelhall.feats SELECT person, game, feat, at FROM ended WHERE feat IS NOT NULL ON CONFLICT DO NOTHING;
  DELETE FROM duelhall.playing WHERE room = target AND (change->'left' = 'null' OR change->'left' ? person);
  INSERT INTO duelhall.playing SELECT target, joiner, moment FROM jsonb_array_elements_text(change->'joined') AS joiner
    WHERE moment > coalesce((SELECT forgotten_at FROM duelhall.people WHERE person = joiner), 0) ON CONFLICT DO NOTHING;
  IF change->'isUnrecorded' = 'true' THEN INSERT INTO duelhall.unrecorded VALUES (target) ON CONFLICT DO NOTHING; END IF;
  IF change->'isUnrecorded' = 'false' THEN DELETE FROM duelhall.unrecorded WHERE room = target; END IF;
END $$;

-- Each server listens on a channel named by its id, which no other role can read, and is told only of the rooms that it has open.
DROP TABLE duelhall.channel;
ALTER TABLE duelhall.servers DROP COLUMN rooms;
CREATE UNLOGGED TABLE duelhall.follows (
  room text COLLATE "C",
  server text,
  is_open boolean NOT NULL,
  report jsonb,
  opened_at timestamptz NOT NULL DEFAULT '-infinity',
  PRIMARY KEY (room, server)
);
CREATE INDEX ON duelhall.follows (server);

-- The lock waits for an append under way, and makes the next one see this row. So none falls between the length and the signals.
CREATE FUNCTION duelhall.follow(target text, follower text) RETURNS integer LANGUAGE plpgsql AS $$
DECLARE
  length integer;
BEGIN
  SET LOCAL synchronous_commit = off;
  INSERT INTO duelhall.follows VALUES (target, follower, true, NULL, now())
    ON CONFLICT (room, server) DO UPDATE SET is_open = true, opened_at = now();
  SELECT seq INTO length FROM duelhall.rooms WHERE code = target AND status <> 'hidden' FOR SHARE;
  RETURN length;
END $$;

-- Gives the places, from 1, of the changes that were written. The settings leave one plan, which locks the rooms in the order given.
CREATE FUNCTION duelhall.append_all(changes jsonb, sender text) RETURNS integer[] LANGUAGE plpgsql
SET enable_hashjoin = off SET enable_mergejoin = off SET enable_seqscan = off SET jit = off SET plan_cache_mode = force_generic_plan AS $$
DECLARE
  places integer[];
  codes text[];
  with_more integer[];
  place_with_more integer;
  change jsonb;
BEGIN
  IF current_setting('synchronous_commit') = 'off' THEN SET LOCAL synchronous_commit = on; END IF;
  WITH written AS (
    UPDATE duelhall.rooms SET
      seq = after + jsonb_array_length(entries), status = given.status, listed = given.listed, played = given.played,
      deadline = given.deadline, updated_at = "updatedAt"
    FROM ROWS FROM (jsonb_to_recordset(changes) AS (
      code text, after integer, entries jsonb, status text, listed boolean, played boolean, deadline bigint, "updatedAt" bigint, names jsonb, record jsonb
    )) WITH ORDINALITY AS given
    WHERE rooms.code = given.code AND seq = after
    RETURNING ordinality AS place, rooms.code, after, entries, given.names <> '{}' OR given.record IS NOT NULL AS has_more
  ), logged AS (
    INSERT INTO duelhall.events SELECT code, after + number, entry->>0, entry->>1, entry->>2
    FROM written, jsonb_array_elements(entries) WITH ORDINALITY AS each (entry, number)
  )
  SELECT coalesce(array_agg(place), '{}'), array_agg(code), coalesce(array_agg(place) FILTER (WHERE has_more), '{}')
    INTO places, codes, with_more FROM written;
  FOREACH place_with_more IN ARRAY with_more LOOP
    change := changes->(place_with_more - 1);
    DELETE FROM duelhall.names WHERE room = change->>'code' AND change->'names' ? person;
    INSERT INTO duelhall.names SELECT change->>'code', key, value FROM jsonb_each_text(change->'names') WHERE value IS NOT NULL;
    IF change ? 'record' THEN PERFORM duelhall.record(change->>'code', change->'record', (change->>'updatedAt')::bigint); END IF;
  END LOOP;
  PERFORM pg_notify(server, CASE
      WHEN sent->'names' = '{}' AND sent->>'status' <> 'hidden' AND octet_length(sent->>'entries') < 7000
      THEN json_build_object('room', room, 'after', sent->'after', 'rows', sent->'entries')
      ELSE json_build_object('kind', 'length', 'room', room, 'seq', (sent->'after')::integer + jsonb_array_length(sent->'entries'))
    END::text)
    FROM (SELECT server, room, changes->(place - 1) AS sent
          FROM unnest(places, codes) AS written (place, code) JOIN duelhall.follows ON room = code
          WHERE server <> sender AND is_open OFFSET 0) AS followed;
  RETURN places;
END $$;

DROP FUNCTION duelhall.append;
CREATE OR REPLACE FUNCTION duelhall.append_and_record(change jsonb, sender text) RETURNS boolean LANGUAGE sql AS $$
  SELECT duelhall.append_all(jsonb_build_array(change), sender) <> '{}'
$$;
`;

/** Each step takes the database from the format version of its index to the next. Released steps never change. */
export const MIGRATIONS: readonly string[] = [FORMAT_1, FORMAT_2, FORMAT_3];

/** Any number that other users of the database won't pick. */
const MIGRATION_LOCK = 0x6475656c;

export async function versionOf(client: ClientBase): Promise<number> {
  const { rows } = await client.query(
    "SELECT 1 FROM pg_tables WHERE schemaname = 'duelhall' AND tablename = 'format'",
  );
  return rows.length === 0 ? 0 : (await client.query('SELECT version FROM duelhall.format')).rows[0].version;
}

/** Brings the database to the present format, once however many servers start together. A newer one is refused. */
export async function migrate(client: ClientBase, steps = MIGRATIONS): Promise<void> {
  const { rows } = await client.query('SHOW server_encoding');
  if (!['UTF8', 'SQL_ASCII'].includes(rows[0].server_encoding))
    throw new Error(
      `its encoding is ${rows[0].server_encoding}, which can't hold every name. Create it with UTF8`,
    );
  if ((await versionOf(client)) === steps.length) return;

  await client.query(
    `BEGIN; SET LOCAL statement_timeout = 0; SELECT pg_advisory_xact_lock(${MIGRATION_LOCK})`,
  );
  try {
    const version = await versionOf(client);
    if (version > steps.length) throw newerFormat(version, steps.length);
    // Even with IF NOT EXISTS, creating it needs a right that an administrator who made it may have kept back.
    const schemas = await client.query("SELECT FROM pg_namespace WHERE nspname = 'duelhall'");
    if (schemas.rowCount === 0) await client.query('CREATE SCHEMA duelhall');
    if (version === 0)
      await client.query(`
        CREATE TABLE duelhall.format (version integer NOT NULL);
        INSERT INTO duelhall.format VALUES (0)`);
    for (const step of steps.slice(version)) await client.query(step);
    await client.query(`UPDATE duelhall.format SET version = ${steps.length}; COMMIT`);
  } catch (error) {
    await client.query('ROLLBACK').catch(() => undefined);
    throw error;
  }
}
