import type { Fold, PersonId, Timed } from 'duelhall/game';
import type { Report, SeasonEvent, SeasonSetup } from './schemas.js';

export const MAX_MEMBERS = 300;
export const MAX_TEAMS = 20;

export interface Member {
  /** From 1, and never given to anybody else. */
  member: number;
  /** The device that last signed in as them, or a stand-in. Their name is stored under it. */
  person: PersonId;
  team: string | null;
}

/** A tournament or a club night, as it last reported itself. */
export interface Fixture extends Report {
  /** When it was made, and later when it began, and then when it finished. */
  at: number;
  counted: boolean;
}

export interface SeasonState extends SeasonSetup {
  gameNumber: 1;
  members: Member[];
  nextMember: number;
  /** In the order in which they were made. */
  events: Fixture[];
  /** How many of each member's results count, or null for all. */
  best: number | null;
  /** The events that have yet to hear of a change to a member. */
  untold: { key: string; room: string; member: number }[];
  changes: number;
}

/** Where a member's code is among the host's sealed data. */
export const codeKey = (member: number): string => `code:${member}`;

/** Any event may hold the member's name, even one that has not reported them yet. */
function withNews(state: SeasonState, member: number): SeasonState {
  const changes = state.changes + 1;
  const news = state.events.map(({ room }) => ({ key: `${changes}:${room}`, room, member }));
  return { ...state, changes, untold: [...state.untold, ...news] };
}

function withReport({ events }: SeasonState, report: Report, at: number): Fixture[] {
  const known = events.find(({ room }) => room === report.room);
  if (!known) return [...events, { ...report, at, counted: true }];
  const fixture = { ...known, ...report, ...(known.status !== report.status && { at }) };
  return events.with(events.indexOf(known), fixture);
}

function apply(state: SeasonState, event: Timed<SeasonEvent>): SeasonState {
  const { members, events } = state;
  switch (event.type) {
    case 'members_added':
      return {
        ...state,
        members: [...members, ...event.members],
        nextMember: state.nextMember + event.members.length,
      };
    case 'member_moved':
      return {
        ...state,
        members: members.map((each) =>
          each.member === event.member ? { ...each, person: event.person } : each,
        ),
      };
    case 'member_changed':
      return withNews(state, event.member);
    case 'member_removed':
      return withNews(
        { ...state, members: members.filter(({ member }) => member !== event.member) },
        event.member,
      );
    case 'teams_set':
      return {
        ...state,
        members: members.map((each) =>
          each.member in event.teams ? { ...each, team: event.teams[each.member] ?? null } : each,
        ),
      };
    case 'reported': {
      const { type: _type, at, ...report } = event;
      return { ...state, events: withReport(state, report, at) };
    }
    case 'event_deleted':
      return { ...state, events: events.filter(({ room }) => room !== event.room) };
    case 'counted_set':
      return {
        ...state,
        events: events.map((each) => (each.room === event.room ? { ...each, counted: event.counted } : each)),
      };
    case 'best_set':
      return { ...state, best: event.best };
    case 'title_set':
      return { ...state, title: event.title };
  }
}

export const seasonFold: Fold<SeasonState, SeasonEvent, SeasonSetup> = {
  begin: ({ title }) => ({
    title,
    gameNumber: 1,
    members: [],
    nextMember: 1,
    events: [],
    best: null,
    untold: [],
    changes: 0,
  }),
  apply,
  confirm: (state, { key }) => ({ ...state, untold: state.untold.filter((each) => each.key !== key) }),
  delay: (state) => state,
  // Members move by their codes, and have no say here, so none of them is a player.
  replacePerson: (state) => state,
  players: () => [],
  // A season never finishes, so it never expires.
  summary: () => ({ status: 'waiting', gameNumber: 1 }),
};

type Request = Report['request'];

/** The next event like this one: "Week 3" becomes "Week 4", and a start time moves on by whole weeks of the reader's clock. */
export function nextLike(request: Request, now: number): Request {
  const { title, startsAt } = request;
  const start = new Date(startsAt ?? 0);
  do start.setDate(start.getDate() + 7);
  while (startsAt !== undefined && start.getTime() <= now);
  // Only a last number that stands alone, and is too small for a year.
  const counted = title?.replace(
    /(^|[\s#])(\d{1,2})$/,
    (_, before, number) => `${before}${Number(number) + 1}`,
  );
  return { ...request, title: counted, startsAt: startsAt && start.getTime() };
}
