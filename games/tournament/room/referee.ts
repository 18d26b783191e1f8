import {
  accept,
  type Context,
  type Decision,
  type DoorCommand,
  type DoorEvent,
  defineGame,
  type Game,
  type GameDefinition,
  keepingDoor,
  type PersonId,
  type Referee,
  refuseAtDoor,
} from 'duelhall/game';
import type { Advert } from 'duelhall/kit';
import { countingForSeason, isRude, refuseFor, type SeasonEntryEvent, schemaParts } from 'duelhall/kit';
import { hasPlayed, type Pairing } from '../games.js';
import { standingsOf } from '../standings.js';
import { tournamentHomeWords } from '../words/en/home.js';
import { downloads } from './downloads.js';
import { decideAsEntrant, nameFor, readmit } from './entry.js';
import { reporting, tournamentFold } from './fold.js';
import { decideAsHost } from './hosting.js';
import { pack } from './packing.js';
import { deadline, effects, hear, onDeadline, swissQuestion, withEnding } from './rounds.js';
import {
  type TournamentCommand,
  type TournamentEvent,
  type TournamentRequest,
  type TournamentSetup,
  tournamentSchemas,
} from './schemas.js';
import { countEntrants, entrantOf, latestGames, type TournamentState, takesNewcomers } from './state.js';

/** `each` is copied into every game's request, and sent to every watcher. */
const LONGEST_EACH = 10_000;

type Rules = Referee<TournamentState, TournamentEvent, TournamentSetup, TournamentRequest, TournamentCommand>;

/** Sets a game up on trial, so that a bad board is refused now and not in round 1. */
const setUp: Rules['setUp'] = (request, host, random, games) => {
  const { each, title, format } = request;
  const game = games.get(each.game);
  if (JSON.stringify(each).length > LONGEST_EACH)
    return refuseFor('bad_request', 'too_large', { bytes: LONGEST_EACH });
  if (!game?.setUpMatch) return refuseFor('bad_request', 'no_matches', { game: each.game });
  const trial = game.setUpMatch(each, [host, '_'.repeat(host.length)], random);
  if (!trial.ok) return trial;
  const setup: TournamentSetup = {
    ...request,
    title: game.title,
    levels: [...(game.levels ?? [])],
    ...(title && { eventTitle: title }),
    ...(format === 'round_robin' && { headToHead: true }),
  };
  return { ok: true, setup };
};

function decideByRole(
  state: TournamentState,
  command: TournamentCommand,
  sender: PersonId,
  context: Context,
): Decision<TournamentEvent> {
  switch (command.type) {
    case 'enter':
    case 'withdraw':
    case 'sit_out':
    case 'come_back':
      return decideAsEntrant(state, command, sender, context);
    default:
      return sender === context.host
        ? decideAsHost(state, command, context)
        : refuseFor('forbidden', 'host_only');
  }
}

function decide(
  state: TournamentState,
  command: TournamentCommand,
  sender: PersonId,
  context: Context,
): Decision<TournamentEvent> {
  const mendsRecord = ['rule', 'rename_entrant'].includes(command.type);
  if (state.stage === 'finished' && !mendsRecord) return refuseFor('stale', 'tournament_over');
  const decision = decideByRole(state, command, sender, context);
  return decision.ok ? { ...decision, ...accept(...withEnding(state, decision.events)) } : decision;
}

function advertise(state: TournamentState): Advert {
  const { format, title, eventTitle } = state;
  const facts = { format, game: state.each.game, title, entrants: countEntrants(state) };
  return {
    ...(eventTitle && !isRude(eventTitle) && { title: eventTitle }),
    detail: tournamentHomeWords.listing(facts),
    facts,
    joinable: takesNewcomers(state),
  };
}

const definition: GameDefinition<
  TournamentState,
  TournamentEvent | DoorEvent | SeasonEntryEvent,
  TournamentSetup,
  TournamentRequest,
  TournamentCommand | DoorCommand,
  Pairing[] | null
> = {
  name: 'tournament',
  title: 'Tournament',
  words: {
    de: { title: 'Turnier' },
    es: { title: 'Torneo' },
    fr: { title: 'Tournoi' },
    pt: { title: 'Torneio' },
  },
  ...tournamentFold,
  freezesState: false,
  ...schemaParts(tournamentSchemas),
  setUp,
  decide: keepingDoor({
    decide,
    readmit,
    hasEntered: (state, person) => entrantOf(state, person) !== undefined,
  }),
  deadline,
  onDeadline,
  // swiss.ts, by a name that package.json gives to its build.
  thinking: { question: swissQuestion, module: '#swiss' },
  effects,
  pack,
  hear,
  wall: (state) => (state.stage === 'finished' ? [] : latestGames(state).flatMap(({ room }) => room ?? [])),
  nameFor,
  hostGivesPlaces: true,
  refuseName: (state, person, wanted) =>
    entrantOf(state, person)?.nameIsLocked
      ? refuseFor('forbidden', 'name_locked')
      : refuseAtDoor(state, wanted),
  roomsWith(state, person): string[] {
    const number = entrantOf(state, person)?.number;
    return state.games.flatMap(({ room, red, blue }) =>
      room && (red === number || blue === number) ? room : [],
    );
  },
  // Its link may be sent weeks ahead, and those who have entered must still be in.
  isPlayed: ({ entrants }) => entrants.length > 0,
  advertise,
  downloads,
  consults: ({ by }, state, isHost) =>
    by === 'rating' && isHost && state
      ? { ratings: state.entrants.map(({ person }) => person), game: state.each.game }
      : null,
};

function placesOf(state: TournamentState): { entrant: number; rank: number | null }[] {
  return standingsOf(state)
    .filter(({ entrant, games }) => hasPlayed(games, entrant.number))
    .map(({ entrant: { number, status }, rank }) => ({
      entrant: number,
      rank: status === 'removed' ? null : rank,
    }));
}

function requestOf(state: TournamentState): TournamentRequest & { game: string } {
  const {
    format,
    each,
    eventTitle: title,
    startsAt,
    durationMs,
    finals,
    thirdPlace,
    breakMs,
    firstMoveMs,
    rated,
  } = state;
  const request = {
    format,
    each,
    title,
    startsAt,
    durationMs,
    finals,
    thirdPlace,
    breakMs,
    firstMoveMs,
    rated,
  };
  return { game: 'tournament', ...request, rounds: state.askedRounds, naming: state.door.naming };
}

export const tournament: Game = defineGame(
  countingForSeason(definition, { ...reporting, entriesOf: ({ entrants }) => entrants, placesOf, requestOf }),
);
