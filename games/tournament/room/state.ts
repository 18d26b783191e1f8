import type { Doored, PersonId } from 'duelhall/game';
import type { InSeason } from 'duelhall/kit';
import type { Game } from '../games.js';
import { bracketOf, type Draw, type Tie } from '../schedules.js';
import { type Rolling, withBoard } from './boards.js';
import type { Ending, EntrantStatus, Placing, TournamentSetup } from './schemas.js';

export interface Entrant {
  /** From 1, in the order of entry. */
  number: number;
  /** A computer player has one too, for its name. */
  person: PersonId;
  status: EntrantStatus;
  computer?: string;
  bot?: true;
  nameIsLocked?: true;
}

/** A game, with what the tournament knows of its room. */
export interface Match extends Game {
  /** Null until it is made, and for a bye or a walkover. */
  room: string | null;
  /** What is yet to be done to its room. */
  toMake?: boolean;
  toStop?: boolean;
}

export interface TournamentState
  extends Omit<TournamentSetup, 'rounds' | 'naming' | 'season'>,
    Doored,
    InSeason {
  gameNumber: 1;
  stage: 'entry' | 'break' | 'round' | 'finished';
  /** Null until the start, unless the host chose it, and in a rolling tournament until its finals. */
  rounds: number | null;
  /** In a season, the number that the host chose, for the next event like this one. */
  askedRounds?: number;
  /** The round in play, or the last one played. 0 before the first. */
  round: number;
  entrants: Entrant[];
  /** The host's ranking, best first. It need not have everybody. */
  seeds?: number[];
  /** By entrant, as the host has set them. */
  teams?: Record<number, string | null>;
  /** `startsAt` came before two had entered. */
  isOverdue?: true;
  /** The entrants at the start, in the order of seeds. */
  lineup: number[];
  games: Match[];
  /** From a rolling tournament's start until its finals. */
  rolling?: Rolling;
  /** Once the finals have begun. */
  playoff?: Draw;
  /** The index of the first of the games that were paired last. */
  latestFrom: number;
  /** No game before this index has a room that is yet to be made or stopped. */
  owedFrom: number;
  /** In a break, when it ends, unless it is paused. */
  nextAt: number;
  /** A pause holds the next break, and never a game. */
  paused: boolean;
  /** The host has ended this one break, and a pause holds the next again. */
  skipped?: true;
  ending: Ending | null;
  /** Once it has finished. */
  standings?: Placing[];
  /** It finished before unplayed rounds counted in a Swiss's tiebreaks, so a later ruling doesn't count them either. */
  hasPlainTiebreaks?: true;
}

export function entrantOf({ entrants }: TournamentState, person: PersonId | null): Entrant | undefined {
  return entrants.find((entrant) => entrant.person === person);
}

/** Nobody is ever taken out of `entrants`, so a number is a place in it. */
export function entrantNumbered({ entrants }: TournamentState, number: number | null): Entrant | undefined {
  return entrants[(number ?? 0) - 1];
}

/** For a state that `withGame` made: its games before `latestFrom`, and the rest. */
const splitGames = new WeakMap<TournamentState, { earlier: Match[]; latest: Match[] }>();

/** The games in play, or in a break, those that have just ended. */
export function latestGames(state: TournamentState): Match[] {
  if (state.rolling) return state.rolling.boards.map(({ match }) => match);
  return splitGames.get(state)?.latest ?? state.games.slice(state.latestFrom);
}

export function gameAt(state: TournamentState, index: number): Match | undefined {
  if (state.rolling)
    return state.rolling.boards.find(({ game }) => game === index)?.match ?? state.games[index];
  return index < state.latestFrom ? state.games[index] : latestGames(state)[index - state.latestFrom];
}

/** Copying all the games at each event would make every round slower than the last, so `games` is put together when it is read. */
export function withGame(state: TournamentState, index: number, changes: Partial<Match>): TournamentState {
  const game = { ...(gameAt(state, index) as Match), ...changes };
  if (state.rolling) return withBoard(state, state.rolling, index, gameAt(state, index) as Match, game);
  if (index < state.latestFrom) return { ...state, games: state.games.with(index, game) };
  const earlier = splitGames.get(state)?.earlier ?? state.games.slice(0, state.latestFrom);
  const latest = latestGames(state).with(index - state.latestFrom, game);
  let games: Match[] | undefined;
  const changed = Object.create(Object.prototype, {
    ...Object.getOwnPropertyDescriptors(state),
    games: { enumerable: true, get: () => (games ??= earlier.concat(latest)) },
  });
  splitGames.set(changed, { earlier, latest });
  return changed;
}

/** The indexes of those of the latest games that pass a test. */
export function latestWhere(state: TournamentState, test: (match: Match) => boolean): number[] {
  if (state.rolling) return state.rolling.boards.flatMap(({ game, match }) => (test(match) ? game : []));
  return latestGames(state).flatMap((match, index) => (test(match) ? state.latestFrom + index : []));
}

/** The game that this person should be at now. */
export function liveGameOf(state: TournamentState, person: PersonId | null): Match | undefined {
  const number = entrantOf(state, person)?.number;
  return latestGames(state).find(({ red, blue, result }) => !result && (red === number || blue === number));
}

export function hasLeft({ status }: Entrant): boolean {
  return status === 'withdrawn' || status === 'removed';
}

export function countEntrants({ entrants }: TournamentState): number {
  return entrants.filter((entrant) => !hasLeft(entrant)).length;
}

export function teamOf({ teams, season }: TournamentState, entrant: number): string | null {
  return teams && entrant in teams ? (teams[entrant] ?? null) : (season?.members[entrant]?.team ?? null);
}

export function hasTeams(state: TournamentState): boolean {
  return state.entrants.some(({ number }) => teamOf(state, number));
}

export function areTeamMates(state: TournamentState, one: number, other: number): boolean {
  const team = teamOf(state, one);
  return team !== null && team === teamOf(state, other);
}

/** Those whom the host has ranked, and then the others: by their points in a season, and in the order of entry. */
export function bySeed({ entrants, seeds = [], season }: TournamentState): Entrant[] {
  const ranked = new Set(seeds);
  const pointsOf = ({ number }: Entrant): number => season?.members[number]?.points ?? 0;
  return [
    ...seeds.flatMap((number) => entrants[number - 1] ?? []),
    ...entrants.filter(({ number }) => !ranked.has(number)).sort((a, b) => pointsOf(b) - pointsOf(a)),
  ];
}

/** Whether it is a knockout, or has come to its finals. */
export function isKnockout({ format, playoff }: TournamentState): boolean {
  return format === 'knockout' || playoff !== undefined;
}

export function drawOf({ playoff, lineup, thirdPlace }: TournamentState): Draw {
  return { ...(playoff ?? { lineup, after: 0 }), thirdPlace };
}

/** Empty unless a knockout has begun. */
export function bracketIn(state: TournamentState): Tie<Match>[][] {
  return isKnockout(state) && state.stage !== 'entry' ? bracketOf(drawOf(state), state.games) : [];
}

/** Whether a Swiss, a round robin or a rolling tournament will pair nobody else, but for its finals. */
export function isAllPaired({ rolling, round, rounds }: TournamentState): boolean {
  return rolling ? rolling.isOver : round === rounds;
}

export function takesNewcomers(state: TournamentState): boolean {
  const { stage, format, playoff } = state;
  if (stage === 'entry') return true;
  return ['swiss', 'rolling'].includes(format) && stage !== 'finished' && !playoff && !isAllPaired(state);
}

/** Whether they were there at the start, or have been paired since. */
export function isDrawn({ lineup, games }: TournamentState, { number }: Entrant): boolean {
  return lineup.includes(number) || games.some(({ red, blue }) => red === number || blue === number);
}

export function breakEndsAt({ stage, paused, skipped, nextAt }: TournamentState): number | null {
  return stage === 'break' && (!paused || skipped) ? nextAt : null;
}

/** The index of the game that an effect's key is about. */
export function gameOfKey(key: string): number {
  return Number(key.split(':')[1]);
}
