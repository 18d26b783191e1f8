import type { Context, Effect, OutcomeReport, Ruling } from 'duelhall/game';
import { type Pairing, roundsFor, SCORES } from '../games.js';
import { nextPairingAt, pairRolling } from '../rolling.js';
import { isDecided, keptApart, pairKnockout, pairRoundRobin, stillIn } from '../schedules.js';
import { rank } from '../standings.js';
import { cardsOf, type Field, pairSwiss } from '../swiss.js';
import type { Rolling } from './boards.js';
import { advance, changesStandings } from './fold.js';
import type { Ending, EntrantStatus, TournamentEvent } from './schemas.js';
import {
  areTeamMates,
  bracketIn,
  breakEndsAt,
  bySeed,
  countEntrants,
  drawOf,
  type Entrant,
  entrantNumbered,
  gameAt,
  gameOfKey,
  hasLeft,
  isAllPaired,
  isKnockout,
  latestGames,
  latestWhere,
  type Match,
  type TournamentState,
  teamOf,
} from './state.js';

// How a tournament runs itself: it pairs, makes the games, hears how they ended, and knows when to stop.

function numbersWith({ entrants }: TournamentState, status: EntrantStatus): number[] {
  return entrants.flatMap((entrant) => (entrant.status === status ? entrant.number : []));
}

export function startOf(state: TournamentState): TournamentEvent {
  const { format, rounds } = state;
  const seeds = bySeed(state).flatMap((entrant) => (hasLeft(entrant) ? [] : entrant.number));
  const lineup = format === 'knockout' ? keptApart(seeds, (a, b) => areTeamMates(state, a, b)) : seeds;
  return {
    type: 'started',
    lineup,
    rounds: format === 'rolling' ? null : (format === 'swiss' && rounds) || roundsFor(format, lineup.length),
  };
}

/** Why no more can be played, whoever comes back from a missed game. */
export function endingOf(state: TournamentState): Ending | null {
  if (isKnockout(state)) {
    const bracket = bracketIn(state);
    if (isDecided(bracket)) return 'complete';
    const left = stillIn(bracket).filter((number) => !hasLeft(entrantNumbered(state, number) as Entrant));
    return left.length < 2 ? 'too_few' : null;
  }
  const isTooFew = countEntrants(state) < 2;
  if (isAllPaired(state)) return state.finals && !isTooFew ? null : 'complete';
  return isTooFew ? 'too_few' : null;
}

export function stateAfter(state: TournamentState, events: TournamentEvent[]): TournamentState {
  return events.reduce((soFar, event) => advance(soFar, { ...event, at: 0 }), state);
}

/** The events, and the tournament's end if it follows from them. Once it has ended, the last of them records the standings. */
export function withEnding(state: TournamentState, events: TournamentEvent[]): TournamentEvent[] {
  const after = stateAfter(state, events);
  const isIdle =
    after.stage === 'break' || (after.stage === 'round' && latestGames(after).every(({ result }) => result));
  const ending = isIdle && endingOf(after);
  if (ending) return [...events, { type: 'finished', ending, standings: rank(after) }];
  const last = events.at(-1);
  if (after.stage !== 'finished' || !last || !changesStandings(last)) return events;
  return events.with(-1, { ...last, standings: rank(after) });
}

function fieldOf(state: TournamentState): Field {
  const { games, round, rounds } = state;
  const cards = cardsOf(numbersWith(state, 'in'), games).map((card) => ({
    ...card,
    team: teamOf(state, card.entrant),
  }));
  return { cards, roundsLeft: (rounds ?? 0) - round };
}

/** Only a Swiss takes thought. */
export function swissQuestion(state: TournamentState): Field | null {
  const isDue = state.stage === 'break' && !state.playoff && !isAllPaired(state);
  return state.format === 'swiss' && isDue ? fieldOf(state) : null;
}

/** A game whose room was refused would otherwise be waited for without end. */
function isUnmakeable({ result, room, toMake }: Match): boolean {
  return !result && !room && !toMake;
}

export function deadline(state: TournamentState): number | null {
  // A room with a deadline doesn't expire, so even an empty one has this until its time has come.
  if (state.stage === 'entry')
    return state.isOverdue && countEntrants(state) < 2 ? null : (state.startsAt ?? null);
  if (state.stage !== 'round') return breakEndsAt(state);
  if (latestGames(state).some(isUnmakeable)) return state.nextAt;
  const { rolling } = state;
  return rolling && !rolling.isOver
    ? Math.min(rolling.endsAt, nextPairingAt(state, rolling) ?? rolling.endsAt)
    : null;
}

function nextRound(
  state: TournamentState,
  { random }: Context,
  thought: Pairing[] | null | undefined,
): { round: number; pairings: Pairing[] } | Ending {
  const { format, lineup, games } = state;
  const present = numbersWith(state, 'in');
  const round = state.round + 1;
  if (isKnockout(state)) return pairKnockout(drawOf(state), games, new Set(present));
  if (isAllPaired(state)) return 'complete';
  if (present.length < 2) return 'too_few';
  if (format === 'round_robin') return { round, pairings: pairRoundRobin(lineup, round, new Set(present)) };
  const pairings = thought === undefined ? pairSwiss(fieldOf(state), random) : thought;
  return pairings ? { round, pairings } : 'no_pairings';
}

function roll(state: TournamentState, rolling: Rolling, now: number): TournamentEvent {
  if (now >= rolling.endsAt) return { type: 'time_up' };
  const pairings = pairRolling(state, rolling);
  return { type: 'paired', round: Math.max(state.round, ...pairings.map(({ round }) => round)), pairings };
}

/** They are drawn only when the break is over, so that a ruling on the last games still counts. */
function finalsOf(state: TournamentState): TournamentEvent {
  const lineup = rank(state)
    .flatMap(({ entrant }) => (hasLeft(entrantNumbered(state, entrant) as Entrant) ? [] : entrant))
    .slice(0, state.finals);
  return { type: 'finals_began', lineup, rounds: state.round + roundsFor('knockout', lineup.length) };
}

export function onDeadline(
  state: TournamentState,
  context: Context,
  thought?: Pairing[] | null,
): TournamentEvent[] {
  if (state.stage === 'entry') return [countEntrants(state) < 2 ? { type: 'start_due' } : startOf(state)];
  if (state.stage === 'round') {
    const { rolling } = state;
    const events = latestWhere(state, isUnmakeable).map(
      (game): TournamentEvent => ({ type: 'ruled', game, result: 'none' }),
    );
    const isRolling = rolling?.isOver === false && (events.length === 0 || context.now >= rolling.endsAt);
    return withEnding(state, isRolling ? [...events, roll(state, rolling, context.now)] : events);
  }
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
  if (state.finals && (next === 'complete' || (next === 'no_pairings' && rested.length === 0))) {
    const begun = [...rested, finalsOf(state)];
    return [...begun, ...onDeadline(stateAfter(state, begun), context)];
  }
  // With those who rested, a round may yet be found.
  if (typeof next === 'string')
    return rested.length > 0
      ? [...rested, anotherBreak]
      : withEnding(state, [{ type: 'finished', ending: next }]);
  const isPlayed = next.pairings.some(({ walkover }) => !walkover);
  return withEnding(state, [{ type: 'paired', ...next }, ...rested, ...(isPlayed ? [] : [anotherBreak])]);
}

export function effects(state: TournamentState): Effect[] {
  const { each, firstMoveMs, rated, latestFrom, owedFrom, rolling } = state;
  const owed: Effect[] = [];
  const games = rolling || owedFrom === latestFrom ? latestGames(state) : state.games.slice(owedFrom);
  games.forEach(({ toMake, toStop, room, red, blue, result }, place) => {
    const index = rolling?.boards[place]?.game ?? owedFrom + place;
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
