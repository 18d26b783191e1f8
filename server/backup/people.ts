import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import type { Names, PersonId } from '../../shared/room/people.js';
import { mergeProgress } from '../people/profiles.js';
import { type Account, Accounts } from '../store/people/accounts.js';
import { Records } from '../store/people/records.js';
import { BETWEEN_STEPS_MS, type Sql } from '../store/store.js';
import type { PersonLine, RoomLine } from './format.js';

// People in a backup. Their games aren't written out: an import reads them from the rooms' logs.

const PAGE = 100;
const RATINGS_AT_ONCE = 100;

async function lineOf(sql: Sql, person: PersonId): Promise<PersonLine> {
  const [accounts, records] = [new Accounts(sql), new Records(sql)];
  const ratings = (await records.ratings(person))
    .reverse()
    .map(({ person: _person, number: _number, ...rating }) => rating);
  return {
    person,
    ...(await accounts.read(person)),
    keys: await accounts.keysOf(person),
    feats: await records.feats(person),
    ratings,
  };
}

export async function* exportPeople(sql: Sql): AsyncGenerator<PersonLine> {
  for (let after: PersonId | undefined = ''; after !== undefined; ) {
    const page: PersonId[] = await new Accounts(sql).catalogue(after, PAGE);
    for (const person of page) yield await lineOf(sql, person);
    after = page[PAGE - 1];
  }
}

/** The later list of devices stands, so an old backup signs no lost device in again. What either side has forgotten goes. */
function merged(here: Account, backup: Account): Account {
  const { access, accessAt } = backup.accessAt > here.accessAt ? backup : here;
  const forgottenAt = Math.max(here.forgottenAt, backup.forgottenAt);
  const kept = [here, backup].filter((side) => side.forgottenAt === forgottenAt);
  const progress = kept.reduce((soFar, side) => mergeProgress(soFar, side.progress), {});
  return { access, accessAt, progress, name: kept.find(({ name }) => name)?.name ?? null, forgottenAt };
}

/** Safe to repeat. False if they have other rated games here, in which case their rating is left alone. */
export async function importPerson(
  sql: Sql,
  { person, keys, feats, ratings, ...account }: PersonLine,
): Promise<boolean> {
  const [accounts, records] = [new Accounts(sql), new Records(sql)];
  for (const key of keys) await accounts.addKey(key, person);
  await accounts.update(person, (here) => {
    const next = merged(here, account);
    return isDeepStrictEqual(next, here) ? null : next;
  });
  const { forgottenAt } = await accounts.read(person);
  if (forgottenAt > 0)
    await Promise.all([records.erase(person, forgottenAt), records.eraseNames(person, forgottenAt)]);
  for (const feat of feats) if (feat.at > forgottenAt) await records.addFeat(person, feat);

  const here = (await records.ratings(person)).reverse();
  const rows = ratings
    .filter(({ at }) => at > forgottenAt)
    .map((rating, place) => ({ ...rating, person, number: place + 1 }));
  if (
    rows.some(
      ({ room, at }, place) => place < here.length && (room !== here[place]?.room || at !== here[place].at),
    )
  )
    return false;
  for (let from = here.length; from < rows.length; from += RATINGS_AT_ONCE) {
    if (from > here.length) await sleep(BETWEEN_STEPS_MS);
    await records.addRatings(rows.slice(from, from + RATINGS_AT_ONCE));
  }
  return true;
}

/** A room's names, less those of people who have been forgotten since its last event. */
export async function namesToImport(sql: Sql, { names, entries }: RoomLine): Promise<Names> {
  const forgotten = await new Accounts(sql).forgottenAmong(Object.keys(names));
  const lastAt = entries.at(-1)?.event.at ?? 0;
  return Object.fromEntries(
    Object.entries(names).filter(([person]) => (forgotten.get(person) ?? 0) < lastAt),
  );
}

/** Says which game the ratings that came from this room belong to. */
export async function fileRatings(sql: Sql, { code, entries }: RoomLine, game: string): Promise<void> {
  for (const effect of entries.flatMap(({ notes }) => notes?.effects ?? []))
    if (effect.type === 'rate_game')
      for (const { person } of effect.sides) await new Records(sql).setRatedGame(person, code, game);
}
