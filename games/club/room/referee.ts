import type { Context, Decision, DoorEvent } from 'duelhall/game';
import {
  type DoorCommand,
  defineGame,
  type Game,
  type GameDefinition,
  keepingDoor,
  type Names,
  nameOf,
  type PersonId,
  refuseAtDoor,
} from 'duelhall/game';
import {
  counted,
  countingForSeason,
  distinctNames,
  freeName,
  listed,
  refuseFor,
  type SeasonEntryEvent,
  schemaParts,
  spreadsheetCsv,
} from 'duelhall/kit';
import { HOUSE_NAMES } from '../../duel/dueler.js';
import {
  decidePrediction,
  nextRoundEvents,
  paceOutcome,
  refuseIfOutdated,
} from '../../duel/room/decisions.js';
import { tournamentDownloads, tournamentPicture } from '../../duel/room/downloads.js';
import { houseStandings } from '../cup.js';
import { audienceOf, decideDeploy, revealed } from './deployment.js';
import { decideEnter, decideOnEntrant, readmit } from './entry.js';
import { clubFold, reporting } from './fold.js';
import { decideAsHost, settingsWith } from './hosting.js';
import {
  type ClubCommand,
  type ClubEvent,
  type ClubRequest,
  type ClubSetup,
  clubSchemas,
  type Settings,
} from './schemas.js';
import {
  type ClubState,
  deployerOf,
  earlyRevealAt,
  entrantOf,
  hasTournamentToCome,
  rankedEntrants,
  rosterOf,
  takesPredictions,
} from './state.js';

const DEFAULT_SETTINGS: Settings = {
  squadSize: 3,
  energy: 20,
  deployMs: 90_000,
  tournaments: 3,
  twists: true,
};

function namedStandings(
  state: ClubState,
  names: Names,
): { name: string; house: string; rank: number; points: number; duelsWon: number }[] {
  const shown = distinctNames(state.entrants, names);
  return rankedEntrants(state).map(({ person, houses, rank, points, wins }) => ({
    name: nameOf(shown, person),
    house: listed(houses.map((house) => HOUSE_NAMES[house])),
    rank,
    points,
    duelsWon: wins,
  }));
}

function decide(
  state: ClubState,
  command: ClubCommand,
  sender: PersonId,
  context: Context,
): Decision<ClubEvent> {
  const outdated = refuseIfOutdated(state, command);
  if (outdated) return outdated;
  switch (command.type) {
    case 'enter':
      return decideEnter(state, command, sender, context);
    case 'deploy':
      return decideDeploy(state, command, sender, context);
    case 'predict':
      return decidePrediction(state, takesPredictions(state), command.house, sender);
    case 'rename_entrant':
    case 'remove_entrant':
    case 'withdraw':
      return decideOnEntrant(state, command, sender, context);
    default:
      return sender === context.host
        ? decideAsHost(state, command, context)
        : refuseFor('forbidden', 'host_only');
  }
}

const definition: GameDefinition<
  ClubState,
  ClubEvent | DoorEvent | SeasonEntryEvent,
  ClubSetup,
  ClubRequest,
  ClubCommand | DoorCommand
> = {
  name: 'club',
  title: 'Club Night',
  words: {
    de: { title: 'Clubabend' },
    es: { title: 'Noche de club' },
    fr: { title: 'Soirée du club' },
    pt: { title: 'Noite do clube' },
  },
  ...clubFold,
  freezesState: false,
  ...schemaParts(clubSchemas),
  setUp: (request) => ({
    ok: true,
    setup: {
      settings: settingsWith(DEFAULT_SETTINGS, request),
      tickMs: request.tickMs,
      awayMs: request.awayMs,
      naming: request.naming ?? 'typed',
    },
  }),
  decide: keepingDoor({
    decide,
    readmit,
    hasEntered: (state, person) => entrantOf(state, person) !== undefined,
  }),
  deadline: ({ revealAt, nextRoundAt }) => revealAt ?? nextRoundAt,
  absenceDeadline: earlyRevealAt,
  onDeadline: (state, context) =>
    state.stage === 'deployment' ? [revealed(state, context)] : nextRoundEvents(rosterOf(state, {}), state),
  audiencesOf(state, person): string[] {
    const entrant = deployerOf(state, person);
    return entrant ? [audienceOf(state, entrant)] : [];
  },
  hostGivesPlaces: true,
  refuseName: (state, person, wanted) =>
    entrantOf(state, person)?.nameIsLocked
      ? refuseFor('forbidden', 'name_locked')
      : refuseAtDoor(state, wanted),
  nameFor: ({ entrants }, names, person, wanted) => freeName(entrants, names, person, wanted),
  outcome: (state) => paceOutcome(rosterOf(state, {}), state),
  isPlayed: ({ nextEntrant }) => nextEntrant > 1,
  goesOn: hasTournamentToCome,
  advertise: ({ entrants, entryOpen }) => ({
    detail: counted(entrants.length, 'entrant'),
    facts: { entrants: entrants.length },
    joinable: entryOpen,
  }),
  picture: (state) => tournamentPicture(rosterOf(state, {}), state),
  downloads: {
    ...tournamentDownloads<ClubState>((state, names) =>
      state.deployed.length > 0 ? rosterOf(state, names) : null,
    ),
    'standings.csv': {
      contentType: 'text/csv',
      render: (state, names) =>
        spreadsheetCsv([
          ['name', 'house', 'rank', 'points', 'duels_won'],
          ...namedStandings(state, names).map(Object.values),
        ]),
    },
    'standings.json': {
      contentType: 'application/json',
      render: (state, names) =>
        JSON.stringify({
          played: state.cup.played,
          houses: houseStandings(state.cup),
          entrants: namedStandings(state, names),
        }),
    },
  },
};

function placesOf(state: ClubState): { entrant: number; rank: number | null }[] {
  const ranks = new Map(rankedEntrants(state).map(({ number, rank }) => [number, rank]));
  return Object.keys(state.cup.entrants)
    .map(Number)
    .map((entrant) => ({ entrant, rank: ranks.get(entrant) ?? null }));
}

export const club: Game = defineGame(
  countingForSeason(definition, {
    ...reporting,
    entriesOf: ({ entrants, removed }) => [...entrants, ...removed],
    placesOf,
    requestOf: ({ settings, tickMs, awayMs, door }) => ({
      game: 'club',
      ...settings,
      tickMs,
      awayMs,
      naming: door.naming,
    }),
  }),
);
