import { RESULTS, type Result } from '../games.js';
import { bracketOf } from '../schedules.js';
import type { TournamentState } from './state.js';

/** The results that the host can give a game. In a knockout, none may undo a later game, or call for one after the end. */
export function possibleRulings({ format, lineup, games, ending }: TournamentState, game: number): Result[] {
  const match = games[game];
  if (!match?.room) return [];
  if (format !== 'knockout') return [...RESULTS];
  const pair = [match.red, match.blue];
  if (games.slice(game + 1).some(({ red, blue }) => pair.includes(red) || pair.includes(blue))) return [];
  const hasWinner = (result: Result): boolean =>
    bracketOf(lineup, games.with(game, { ...match, result })).at(-1)?.[0]?.winner !== undefined;
  return RESULTS.filter((result) => ending !== 'complete' || hasWinner(result));
}
