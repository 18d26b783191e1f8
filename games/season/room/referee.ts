import {
  accept,
  type Context,
  type Decision,
  defineGame,
  type Effect,
  type Game,
  type Names,
  type PersonId,
  type Referee,
  shuffled,
} from 'duelhall/game';
import {
  counted,
  dealTeams,
  freeName,
  freeNames,
  isRude,
  itemAt,
  type ListedMember,
  MEMBER_CODE_LENGTH,
  type MemberNews,
  normalizeCode,
  refuseFor,
  type SeasonMessage,
  schemaParts,
  spreadsheetCsv,
  standIn,
  teamStandings,
} from 'duelhall/kit';
import { countedEvents, pointsFor, tableAfter } from '../table.js';
import { type SeasonCommand, type SeasonEvent, type SeasonSetup, seasonSchemas } from './schemas.js';
import { codeKey, MAX_MEMBERS, type Member, type SeasonState, seasonFold } from './state.js';

type Rules = Referee<SeasonState, SeasonEvent, SeasonSetup, SeasonSetup, SeasonCommand>;
type Named<Type> = Extract<SeasonCommand, { type: Type }>;
type CodeSeal = { audience: string; key: string; data: string | null };

const HOST = 'host';

function codeSeal(member: number, data: string | null): CodeSeal {
  return { audience: HOST, key: codeKey(member), data };
}

function addMembers(
  state: SeasonState,
  { names, teams }: Named<'add_members'>,
  context: Context,
): Decision<SeasonEvent> {
  if (state.members.length + names.length > MAX_MEMBERS)
    return refuseFor('forbidden', 'season_full', { most: MAX_MEMBERS });
  const present = state.members.flatMap(({ person }) => context.names[person] ?? []);
  const free = freeNames(present, names);
  const members = names.map((_, place) => ({
    member: state.nextMember + place,
    person: standIn(context),
    team: teams[place] ?? null,
  }));
  const seal = members.map(({ member }) => codeSeal(member, context.newCode(MEMBER_CODE_LENGTH)));
  return {
    ...accept({ type: 'members_added', members, seal }),
    names: Object.fromEntries(members.map(({ person }, place) => [person, itemAt(free, place)])),
  };
}

/** Their name goes with them, so that "Forget me" on that device finds it. */
function moving(
  { member, person }: Member,
  to: PersonId,
  { names }: Context,
): [SeasonEvent, Record<PersonId, string | null>] {
  return [
    { type: 'member_moved', member, person: to },
    { [person]: null, [to]: names[person] ?? null },
  ];
}

function signIn(
  { members }: SeasonState,
  code: string,
  sender: PersonId,
  context: Context,
): Decision<SeasonEvent> {
  const typed = normalizeCode(code);
  const found = members.find(({ member }) => context.unseal(codeKey(member)) === typed);
  if (!found) return refuseFor('forbidden', 'unknown_member_code');
  if (sender === context.host) return refuseFor('forbidden', 'host_is_no_member');
  const before = members.find((each) => each.person === sender && each !== found);
  const moves = [
    ...(before ? [moving(before, standIn(context), context)] : []),
    moving(found, sender, context),
  ];
  return {
    ...accept(...moves.map(([event]) => event)),
    names: Object.assign({}, ...moves.map(([, names]) => names)),
  };
}

function decideOnMember(
  state: SeasonState,
  command: Extract<SeasonCommand, { member: number }>,
  context: Context,
): Decision<SeasonEvent> {
  const found = state.members.find(({ member }) => member === command.member);
  if (!found) return refuseFor('not_found', 'no_such_member');
  const { member, person } = found;
  switch (command.type) {
    case 'rename_member':
      return {
        ...accept({ type: 'member_changed', member }),
        names: { [person]: freeName(state.members, context.names, person, command.name) },
      };
    case 'set_team':
      return accept({ type: 'teams_set', teams: { [member]: command.team } });
    case 'replace_code': {
      const [moved, names] = moving(found, standIn(context), context);
      const seal = codeSeal(member, context.newCode(MEMBER_CODE_LENGTH));
      return { ...accept<SeasonEvent>(moved, { type: 'member_changed', member, seal }), names };
    }
    case 'remove_member':
      return {
        ...accept({ type: 'member_removed', member, seal: codeSeal(member, null) }),
        names: { [person]: null },
      };
  }
}

const decide: Rules['decide'] = (state, command, sender, context) => {
  if (command.type === 'enter') return signIn(state, command.code, sender, context);
  if (sender !== context.host) return refuseFor('forbidden', 'host_only');
  switch (command.type) {
    case 'add_members':
      return addMembers(state, command, context);
    case 'deal_teams': {
      const order = tableAfter({ ...state, members: shuffled(state.members, context.random) });
      return accept({
        type: 'teams_set',
        teams: dealTeams(
          order.map(({ member }) => member),
          command.teams,
        ),
      });
    }
    case 'set_counted':
      return state.events.some(({ room }) => room === command.event)
        ? accept({ type: 'counted_set', room: command.event, counted: command.counted })
        : refuseFor('not_found', 'no_such_event');
    case 'set_best':
      return accept({ type: 'best_set', best: command.best });
    case 'set_title':
      return accept({ type: 'title_set', title: command.title });
    default:
      return decideOnMember(state, command, context);
  }
};

const hear: Rules['hear'] = ({ events, members }, heard, room) => {
  const message = heard as SeasonMessage;
  if (message.type === 'deleted') return [{ type: 'event_deleted', room }];
  if (message.type === 'forget') {
    const { member, person } = members.find((each) => each.member === message.member) ?? {};
    return member && person
      ? { events: [{ type: 'member_changed', member }], names: { [person]: null } }
      : [];
  }
  const known = events.find((each) => each.room === room)?.revision ?? 0;
  if (message.type !== 'report' || message.revision <= known) return [];
  const all = message.places.map((place) => ({ ...place, points: pointsFor(place.rank) }));
  // One who left an event and entered again has two entries there, and only the better counts.
  const places = all
    .sort((a, b) => b.points - a.points)
    .filter(({ member }, at) => all.findIndex((each) => each.member === member) === at);
  return [{ ...message, type: 'reported', room, places }];
};

function tell(key: string, room: string, member?: number): Effect {
  return { key, type: 'tell_room', room, message: { type: 'member_news', member } satisfies MemberNews };
}

function membersJson(
  state: SeasonState,
  names: Names,
  _gathered: unknown,
  sealed: Record<string, unknown> = {},
): string {
  const members = tableAfter(state)
    .sort((a, b) => a.member - b.member)
    .map(({ member, person, team, points }): ListedMember => {
      return {
        member,
        name: names[person] ?? null,
        team,
        points,
        code: sealed[codeKey(member)] as string | undefined,
      };
    });
  return JSON.stringify({ members });
}

function standingsJson(state: SeasonState, names: Names): string {
  const table = tableAfter(state);
  const members = table.map(({ member, person, team, points, rank }) => ({
    member,
    name: names[person] ?? null,
    team,
    points,
    rank,
  }));
  return JSON.stringify({ members, teams: teamStandings(table) });
}

function standingsCsv(state: SeasonState, names: Names): string {
  const events = countedEvents(state);
  const headings = events.map(
    ({ request, at }) => request.title ?? `${request.game} ${new Date(at).toISOString().slice(0, 10)}`,
  );
  const rows = tableAfter(state).map(({ member, person, team, rank, points }) => [
    names[person] ?? '',
    team ?? '',
    rank,
    points,
    ...events.map(({ places }) => places.find((place) => place.member === member)?.points ?? ''),
  ]);
  return spreadsheetCsv([['name', 'team', 'rank', 'points', ...headings], ...rows]);
}

export const season: Game = defineGame<SeasonState, SeasonEvent, SeasonSetup, SeasonSetup, SeasonCommand>({
  name: 'season',
  title: 'Season',
  words: {
    de: { title: 'Saison' },
    es: { title: 'Temporada' },
    fr: { title: 'Saison' },
    pt: { title: 'Temporada' },
  },
  ...seasonFold,
  freezesState: false,
  ...schemaParts(seasonSchemas),
  setUp: (setup) => ({ ok: true, setup }),
  decide,
  hear,
  effects: ({ untold }) => untold.map(({ key, room, member }) => tell(key, room, member)),
  onDelete: ({ events }) => events.map(({ room }) => tell(`deleted:${room}`, room)),
  onForget: ({ members }, person) =>
    members.flatMap((each) =>
      each.person === person ? { type: 'member_changed', member: each.member } : [],
    ),
  audiencesOf: (_state, person, host) => (person === host ? [HOST] : []),
  isPlayed: ({ nextMember, events }) => nextMember > 1 || events.length > 0,
  advertise: ({ title, members }) => ({
    ...(title && !isRude(title) && { title }),
    detail: counted(members.length, 'member'),
    facts: { title, members: members.length },
    joinable: false,
  }),
  downloads: {
    'members.json': { contentType: 'application/json', isPersonal: true, render: membersJson },
    'standings.json': { contentType: 'application/json', render: standingsJson },
    'standings.csv': { contentType: 'text/csv', render: standingsCsv },
  },
});
