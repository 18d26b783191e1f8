import type { Context, Effect, OutcomeReport, Ruling } from 'duelhall/game';
import { type Pairing, roundsFor, SCORES } from '../games.js';
import { bracketOf, exitsFrom, pairKnockout, pairRoundRobin } from '../schedules.js';
import { rank } from '../standings.js';
import { cardsOf, type Field, pairSwiss } from '../swiss.js';
import { advance, changesStandings } from './fold.js';
import type { Ending, EntrantStatus, TournamentEvent } from './schemas.js';
import {
  breakEndsAt,
  bySeed,
  countEntrants,
  type Entrant,
  entrantNumbered,
  gameAt,
  gameOfKey,
  hasLeft,
  latestGames,
  latestWhere,
  type Match,
  type TournamentState,
} from './state.js';

// How a tournament runs itself: it pairs, makes the games, hears how they ended, and knows when to stop.

function numbersWith({ entrants }: TournamentState, status: EntrantStatus): number[] {
  return entrants.flatMap((entrant) => (entrant.status === status ? entrant.number : []));
}

export function startOf(state: TournamentState): TournamentEvent {
  const { format, rounds } = state;
  const lineup = bySeed(state).flatMap((entrant) => (hasLeft(entrant) ? [] : entrant.number));
  return {
    type: 'started',
    lineup,
    rounds: (format === 'swiss' && rounds) || roundsFor(format, lineup.length),
  };
}

/** Why no more can be played, whoever comes back from a missed game. */
export function endingOf(state: TournamentState): Ending | null {
  const { format, lineup, games, entrants, round, rounds } = state;
  const bracket = format === 'knockout' ? bracketOf(lineup, games) : [];
  if (format === 'knockout' ? bracket.at(-1)?.[0]?.winner !== undefined : round === rounds) return 'complete';
  const exits = exitsFrom(bracket);
  return entrants.filter((entrant) => !hasLeft(entrant) && !exits.has(entrant.number)).length < 2
    ? 'too_few'
    : null;
}

export function stateAfter(state: TournamentState, events: TournamentEvent[]): TournamentState {
  return events.reduce((soFar, event) => advance(soFar, { ...event, at: 0 }), state);
}

/** The events, and the tournament's end if it follows from them. Once it has ended, the last of them records the standings. */
export function withEnding(state: TournamentState, events: TournamentEvent[]): TournamentEvent[] {
  const after = stateAfter(state, events);
  const ending = after.stage === 'break' && endingOf(after);
  if (ending) return [...events, { type: 'finished', ending, standings: rank(after) }];
  const last = events.at(-1);
  if (after.stage !== 'finished' || !last || !changesStandings(last)) return events;
  return events.with(-1, { ...last, standings: rank(after) });
}

function fieldOf(state: TournamentState): Field {
  const { games, round, rounds } = state;
  return { cards: cardsOf(numbersWith(state, 'in'), games), roundsLeft: (rounds ?? 0) - round };
}

/** Only a Swiss takes thought. */
export function swissQuestion(state: TournamentState): Field | null {
  return state.format === 'swiss' && state.stage === 'break' ? fieldOf(state) : null;
}

/** A game whose room was refused would otherwise be waited for without end. */
function isUnmakeable({ result, room, toMake }: Match): boolean {
  return !result && !room && !toMake;
}

export function deadline(state: TournamentState): number | null {
  // A room with a deadline doesn't expire, so even an empty one has this until its time has come.
  if (state.stage === 'entry')
    return state.isOverdue && countEntrants(state) < 2 ? null : (state.startsAt ?? null);
  return state.stage === 'round' && latestGames(state).some(isUnmakeable) ? state.nextAt : breakEndsAt(state);
}

function nextRound(
  state: TournamentState,
  { random }: Context,
  thought: Pairing[] | null | undefined,
): { round: number; pairings: Pairing[] } | Ending {
  const { format, lineup, games } = state;
  const present = numbersWith(state, 'in');
  const round = state.round + 1;
  if (format === 'knockout') return pairKnockout(lineup, games, new Set(present));
  if (present.length < 2) return 'too_few';
  if (format === 'round_robin') return { round, pairings: pairRoundRobin(lineup, round, new Set(present)) };
  const pairings = thought === undefined ? pairSwiss(fieldOf(state), random) : thought;
  return pairings ? { round, pairings } : 'no_pairings';
}

export function onDeadline(
  state: TournamentState,
  context: Context,
  thought?: Pairing[] | null,
): TournamentEvent[] {
  if (state.stage === 'entry') return [countEntrants(state) < 2 ? { type: 'start_due' } : startOf(state)];
  if (state.stage === 'round')
    return withEnding(
      state,
      latestWhere(state, isUnmakeable).map((game) => ({ type: 'ruled', game, result: 'none' })),
    );
  const next = nextRound(state, context, thought);
  const rested = numbersWith(state, 'resting').map(
    (entrant): TournamentEvent => ({ type: 'status_set', entrant, status: 'in' }),
  );
  // A round of walkovers alone is over at once, and a deadline must move on.
  const anotherBreak: TournamentEvent = {
    type: 'break_set',
    ms: Math.max(1, state.breakMs),
    paused: state.paused,
  };
  // With those who rested, a round may yet be found.
  if (typeof next === 'string')
    return rested.length > 0
      ? [...rested, anotherBreak]
      : withEnding(state, [{ type: 'finished', ending: next }]);
  const isPlayed = next.pairings.some(({ walkover }) => !walkover);
  return withEnding(state, [{ type: 'paired', ...next }, ...rested, ...(isPlayed ? [] : [anotherBreak])]);
}

export function effects(state: TournamentState): Effect[] {
  const { each, firstMoveMs, rated, latestFrom, owedFrom } = state;
  const owed: Effect[] = [];
  const games = owedFrom === latestFrom ? latestGames(state) : state.games.slice(owedFrom);
  games.forEach(({ toMake, toStop, room, red, blue, result }, place) => {
    const index = owedFrom + place;
    if (toMake) {
      const sides = [red, blue].map((number) => entrantNumbered(state, number) as Entrant);
      const request = { ...each, firstMoveMs, computers: sides.map(({ computer }) => computer ?? null) };
      const players = sides.map(({ person }) => person);
      owed.push({ key: `make:${index}`, type: 'create_room', request, players, ...(rated && { rated }) });
    } else if (toStop && room && result) {
      const message: Ruling = { type: 'ruling', scores: SCORES[result] };
      owed.push({ key: `stop:${index}`, type: 'tell_room', room, message });
    }
  });
  return owed;
}

/** A ruling stands, whatever the game's room says afterwards. */
export function hear(state: TournamentState, message: unknown, room: string): TournamentEvent[] {
  const { type, key = '', outcome } = (message ?? {}) as OutcomeReport;
  const game = gameOfKey(key);
  const match = gameAt(state, game);
  if (type !== 'outcome' || !match || match.result) return [];
  // A game may count in points of its own.
  const [red = 0, blue = 0] = outcome.sides.map(({ score }) => score);
  const level = outcome.absent && red === 0 ? 'none' : 'draw';
  const result = red === blue ? level : red > blue ? 'red' : 'blue';
  const absences = [match.red, match.blue].flatMap((number, side): TournamentEvent[] => {
    const entrant = entrantNumbered(state, number);
    const isAbsent = outcome.absent?.includes(outcome.sides[side]?.person ?? '');
    return entrant && isAbsent && !hasLeft(entrant)
      ? [{ type: 'status_set', entrant: entrant.number, status: 'absent' }]
      : [];
  });
  return withEnding(state, [...absences, { type: 'reported', game, room, result, reason: outcome.reason }]);
}
