import type { FoundRooms, OverseenRoom } from '../../shared/protocol/operator.js';
import { codeIn } from '../../shared/room/code.js';
import { type Names, NO_HOST, unheld } from '../../shared/room/people.js';
import { StoreError } from '../base/errors.js';
import type { Rooms } from '../rooms/rooms.js';
import type { Services } from '../services.js';
import { Oversight, type SearchedRoom } from '../store/oversight.js';
import type { Blocks } from './operator.js';

const ROOMS_A_STEP = 200;

export interface Search {
  /** A room's code or link, a person's id, an address, or part of a name. Empty finds every room. */
  text: string;
  onlyListed: boolean;
  limit: number;
}

interface Sources {
  rooms: Rooms;
  blocks: Blocks;
}

type Match = SearchedRoom & { names: Names };

function matches({ room, maker, address, listed, status, names }: Match, search: Search): boolean {
  const { text, onlyListed } = search;
  if (status === 'hidden' || (onlyListed && (!listed || status === 'finished'))) return false;
  if (text === '' || room === codeIn(text) || [maker, address, ...Object.keys(names)].includes(text))
    return true;
  return Object.values(names).some((name) => name.toLowerCase().includes(text.toLowerCase()));
}

function passOverUnreadable(error: unknown): undefined {
  if (error instanceof StoreError) throw error;
}

/** Mostly from its first event alone, so that a search loads few rooms. */
async function describe(
  match: Match,
  { rooms, blocks }: Sources,
  { store }: Services,
): Promise<OverseenRoom> {
  const stored = await store.read(match.room, 0, 1).catch(passOverUnreadable);
  const first = stored?.entries[0]?.event;
  const created = first?.type === 'created' ? first : undefined;
  const made = created && created.host !== NO_HOST ? created.host : match.maker;
  // Their name leaves the room when they move to another device.
  const room = made && !(made in match.names) ? await rooms.find(match.room).catch(passOverUnreadable) : null;
  const maker = made && (room?.log.history.personNow(made) ?? made);
  return {
    ...match,
    status: match.status as OverseenRoom['status'],
    listed: Boolean(match.listed) && !blocks.on(maker),
    game: created?.game ?? null,
    ...(created?.parent && { parent: created.parent }),
    maker,
  };
}

/** Goes through every room in short steps. An index for this would be written at each move. */
export async function searchRooms(search: Search, sources: Sources, services: Services): Promise<FoundRooms> {
  const oversight = new Oversight(services.store.sql);
  let latest: Match[] = [];
  let total = 0;
  for (let after: string | undefined = ''; after !== undefined; ) {
    await services.scheduler.nextStep();
    const { rooms, names } = await oversight.roomsAfter(after, ROOMS_A_STEP);
    const page = new Map<string, Match>(rooms.map((room) => [room.room, { ...room, names: {} }]));
    // A name that is held back is for its room's host alone.
    for (const { room, person, name } of names)
      if (name === unheld(name)) Object.assign(page.get(room)?.names ?? {}, { [person]: name });
    for (const room of page.values()) if (sources.blocks.on(room.maker)) room.listed = false;
    const found = [...page.values()].filter((room) => matches(room, search));
    total += found.length;
    latest = [...latest, ...found].sort((one, other) => other.at - one.at).slice(0, search.limit);
    after = rooms[ROOMS_A_STEP - 1]?.room as string | undefined;
  }
  const rooms: OverseenRoom[] = [];
  for (const match of latest) rooms.push(await describe(match, sources, services));
  return { rooms, total };
}
