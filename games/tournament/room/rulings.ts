import { RESULTS, type Result } from '../games.js';
import { bracketOf, isDecided } from '../schedules.js';
import { drawOf, gameAt, type TournamentState } from './state.js';

/** The results that the host can give a game. In a knockout, none may undo a later game, or call for one after the end. */
export function possibleRulings(state: TournamentState, game: number): Result[] {
  const match = gameAt(state, game);
  if (!match?.room) return [];
  if (!match.leg) return [...RESULTS];
  const { games, ending } = state;
  const pair = [match.red, match.blue];
  if (games.slice(game + 1).some(({ red, blue }) => pair.includes(red) || pair.includes(blue))) return [];
  const hasWinner = (result: Result): boolean =>
    isDecided(bracketOf(drawOf(state), games.with(game, { ...match, result })));
  return RESULTS.filter((result) => ending !== 'complete' || hasWinner(result));
}
