import { z } from 'zod';
import { freeNames } from '../free-name.js';
import type { Answer } from '../protocol/answers.js';
import { refuseFor } from '../protocol/refusals.js';
import { normalizeCode } from './code.js';
import type { GameDefinition } from './define-game.js';
import type { Status } from './game.js';
import { nameOf, type PersonId } from './people.js';
import {
  accept,
  type Change,
  type Context,
  type Decision,
  type Draft,
  type Effect,
  type Question,
} from './referee.js';
import { type InSeason, type Reporting, SEASON_KEY } from './season.js';

// How a room that counts for a season admits its members, follows their names, and reports its places.
// Each side reads the other's present state or sends its whole report, so the order of their messages doesn't matter.

/** A row of the season's `members.json`, as its host sees it. */
export interface ListedMember {
  member: number;
  /** Null once they have asked to be forgotten. */
  name: string | null;
  team: string | null;
  points: number;
  code?: string;
}

/** What a room tells its season. A report replaces any with a lower `revision`. */
export type SeasonMessage =
  | {
      type: 'report';
      revision: number;
      status: Status;
      /** Makes another event like it. */
      request: { game: string; title?: string; startsAt?: number };
      /** The members who played, once it has finished. One who left or was removed has no rank. */
      places: { member: number; rank: number | null }[];
    }
  | { type: 'forget'; member: number }
  | { type: 'deleted' };

/** What a season tells its rooms. It holds no name, since a log is never rewritten. With no `member`, it concerns all. */
export interface MemberNews {
  type: 'member_news';
  member?: number;
}

export const memberCodeSchema = z.string().max(200);

interface Entry {
  number: number;
  person: PersonId;
}

interface SeasonParts<State> extends Reporting<State> {
  /** With those who have been removed. */
  entriesOf(state: State): Entry[];
  /** Of those who played. */
  placesOf(state: State): { entrant: number; rank: number | null }[];
  requestOf(state: State): { game: string };
}

type Enter = { type: 'enter'; name?: string; code?: string };
type AnyEvent = Draft<{ type: string } & Record<string, unknown>>;
type Definition<State> = Required<
  GameDefinition<State, AnyEvent, object, { season?: string }, { type: string }>
>;

const LIST = 'members.json';
const codeKey = (member: number): string => `member_code:${member}`;

/** The season's members, if it has been consulted and still exists. */
export const membersIn = ({ consulted }: Context): ListedMember[] | undefined =>
  consulted?.room?.file ? JSON.parse(consulted.room.file).members : undefined;

/** A person whom no token is. They keep a member's place while no device has it. */
export const standIn = ({ digest, newCode }: Context): PersonId =>
  digest(newCode(8) + newCode(8)).slice(0, 22);

/** Moves a place and its name to another person. Unlike a pass, it leaves the hosting where it is. */
function move(change: Change<AnyEvent>, from: PersonId, to: PersonId, { host, names }: Context): void {
  change.events.push(
    { type: 'pass_redeemed', from, to },
    ...(from === host ? [{ type: 'host_set', person: host }] : []),
  );
  Object.assign(change.names ?? {}, { [from]: null, [to]: names[from] ?? null });
}

/** For a game with `enter {name?, code?}`, `withdraw` and numbered entrants, whose fold is `withSeason`. */
export function countingForSeason<State extends InSeason, Given extends { begin(...values: never[]): State }>(
  given: Given,
  { statusOf, entriesOf, placesOf, requestOf }: SeasonParts<State>,
): Given {
  const game = given as unknown as Definition<State>;
  const memberAt = (state: State, entry?: Entry): number | undefined =>
    state.season?.members[entry?.number ?? 0]?.member;
  const entryOf = (state: State, person: PersonId): Entry | undefined =>
    entriesOf(state).find((entry) => entry.person === person);
  const tell = ({ season }: State, key: string | number, message: SeasonMessage): Effect[] =>
    season ? [{ key: SEASON_KEY + key, type: 'tell_room', room: season.room, message }] : [];

  function enterByCode(
    state: State,
    { code, ...fields }: Enter,
    sender: PersonId,
    context: Context,
  ): Decision<AnyEvent> {
    const list = membersIn(context);
    if (!list) return refuseFor('forbidden', 'no_season');
    const found = list.find((each) => each.code === normalizeCode(code ?? ''));
    if (!found) return refuseFor('forbidden', 'unknown_member_code');
    const { member, name, team, points } = found;
    const own = entryOf(state, sender);
    const held = entriesOf(state).find((entry) => memberAt(state, entry) === member);
    if ([held, own].some((entry) => entry && !game.players(state).includes(entry.person)))
      return refuseFor('forbidden', 'out_of_event');

    const change: Change<AnyEvent> = { events: [], names: {} };
    let [before, { names }] = [state, context];
    // Whoever had this device before keeps their place, and takes it up again with their own code.
    if (own && own !== held) {
      const keeper = standIn(context);
      move(change, sender, keeper, context);
      before = game.replacePerson(state, sender, keeper);
      names = { ...names, [keeper]: nameOf(names, sender) };
    }
    let entrant = held?.number;
    if (held && held !== own) move(change, held.person, sender, context);
    else {
      // The teacher chose the name, so it needs no approval: it enters as a host's does.
      const command = { ...fields, team, name: name ?? nameOf({}, sender) };
      const entering = game.decide(before, command, sender, { ...context, names, host: sender });
      if (!entering.ok) return entering;
      change.events.push(...entering.events);
      Object.assign(change.names ?? {}, name === null ? { [sender]: null } : entering.names);
      entrant ??= entering.events[0]?.entrant as number;
    }
    const seal = { audience: null, key: codeKey(member), data: found.code };
    change.events.push({ type: 'member_entered', entrant, member, team, points, seal });
    return { ok: true, ...change };
  }

  /** Gives each member the name that the season has now. A device whose code is no longer good loses its place. */
  function followSeason(state: State, { member }: MemberNews, context: Context): Change<AnyEvent> {
    const list = membersIn(context);
    const change: Change<AnyEvent> = { events: [], names: {} };
    for (const entry of entriesOf(state)) {
      const number = memberAt(state, entry);
      if (number === undefined || number !== (member ?? number)) continue;
      const found = list?.find((each) => each.member === number);
      const isIn = game.players(state).includes(entry.person);
      let { person } = entry;
      if (list && isIn && statusOf(state) !== 'finished' && found?.code !== context.unseal(codeKey(number))) {
        const leaving = found ? null : game.decide(state, { type: 'withdraw' }, person, context);
        if (leaving?.ok) change.events.push(...leaving.events);
        person = standIn(context);
        move(change, entry.person, person, context);
      }
      // A removed entrant's name stays hidden.
      if (isIn || !found?.name) Object.assign(change.names ?? {}, { [person]: found?.name ?? null });
    }
    return change;
  }

  function report(state: State, revision: number): SeasonMessage {
    const status = statusOf(state);
    const places = (status === 'finished' ? placesOf(state) : []).flatMap(({ entrant, rank }) => {
      const member = state.season?.members[entrant]?.member;
      return member === undefined ? [] : { member, rank };
    });
    return { type: 'report', revision, status, request: requestOf(state), places };
  }

  const parts: Partial<Definition<State>> = {
    consults(input, state, isHost): Question | null {
      const isForList = input.type === 'enter' || input.type === 'member_news' || input.by === 'season';
      const room = state ? isForList && state.season?.room : input.season;
      return room ? { room: String(room), file: LIST } : (game.consults?.(input, state, isHost) ?? null);
    },
    setUp(request, host, random, games, consulted): Answer<{ setup: object }> {
      const made = game.setUp(request, host, random, games);
      if (!made.ok || request.season === undefined) return made;
      const season = consulted?.room;
      // One answer for both, so that this can't be used to find rooms.
      if (season?.game !== 'season' || season.host !== host) return refuseFor('forbidden', 'not_your_season');
      return { ok: true, setup: { ...made.setup, season: season.code } };
    },
    decide(state, command, sender, context): Decision<AnyEvent> {
      const { type, name, code } = command as Enter;
      if (type !== 'enter') return game.decide(state, command, sender, context);
      if (code !== undefined) return enterByCode(state, command as Enter, sender, context);
      if (memberAt(state, entryOf(state, sender)) === undefined) {
        if (name === undefined)
          return refuseFor('bad_request', 'bad_fields', { causes: 'name: expected a name, or a code' });
        // A guest gets the numeral, and not the member who comes later.
        const taken = membersIn(context)?.flatMap((member) => member.name ?? []);
        const own = taken ? freeNames(taken, [name])[0] : name;
        return game.decide(state, { ...command, name: own } as Enter, sender, context);
      }
      const again = game.decide(
        state,
        { ...command, name: nameOf(context.names, sender) } as Enter,
        sender,
        context,
      );
      return again.ok ? accept(...again.events) : again;
    },
    hear: (state, message, from, context) =>
      from === state.season?.room
        ? followSeason(state, message as MemberNews, context)
        : (game.hear?.(state, message, from, context) ?? []),
    effects(state): Effect[] {
      const own = game.effects?.(state) ?? [];
      const { revision = 0, reported = 0, forgotten = [] } = state.season ?? {};
      return own.concat(
        revision > reported ? tell(state, revision, report(state, revision)) : [],
        ...forgotten.map((member, place) => tell(state, `forget:${place}`, { type: 'forget', member })),
      );
    },
    onDelete: (state) => tell(state, 'deleted', { type: 'deleted' }),
    onForget(state, person): AnyEvent[] {
      const member = memberAt(state, entryOf(state, person));
      return member === undefined ? [] : [{ type: 'member_forgotten', member }];
    },
    refuseName: (state, person, wanted) =>
      memberAt(state, entryOf(state, person)) === undefined
        ? game.refuseName(state, person, wanted)
        : refuseFor('forbidden', 'name_locked'),
    // The season lists it, so it must still be there after the holidays.
    isPlayed: (state) => state.season !== undefined || game.isPlayed(state),
  };
  return { ...given, ...parts };
}

export const seasonEntryEventSchema = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('member_entered'),
    entrant: z.int(),
    member: z.int(),
    team: z.string().nullable(),
    points: z.number(),
  }),
  z.object({ type: z.literal('member_forgotten'), member: z.int() }),
]);
