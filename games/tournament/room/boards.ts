import { opponentIn, type Pairing, scoreIn } from '../games.js';
import type { Match, TournamentState } from './state.js';

// A rolling tournament keeps what pairing needs beside its games, so that an event never reads or copies them all.

/** What pairing knows of an entrant. */
export interface Form {
  points: number;
  /** The round of their last game, and their opponent in it. */
  round: number;
  last: number | null;
  /** How many more games they have had as Red than as Blue. */
  lean: number;
  freeAt: number;
}

export interface Rolling {
  endsAt: number;
  isOver: boolean;
  /** The length of `games`. */
  count: number;
  /** The games in play, and those that have ended since the last pairing, each with its index. */
  boards: { game: number; match: Match }[];
  /** By entrant. */
  forms: Record<number, Form>;
}

const FRESH: Form = { points: 0, round: 0, last: null, lean: 0, freeAt: 0 };

export function formOf({ forms }: Rolling, entrant: number): Form {
  return forms[entrant] ?? FRESH;
}

/** Unlike a spread, this leaves `games` unread. */
export function changed(state: TournamentState, changes: Partial<TournamentState>): TournamentState {
  return Object.create(Object.prototype, {
    ...Object.getOwnPropertyDescriptors(state),
    ...Object.getOwnPropertyDescriptors(changes),
  });
}

/** All the games, or the edits that make them from an earlier version. */
interface Version {
  content: Match[] | { before: Version; edits: Rolling['boards'] };
}

/** By `boards`, which is replaced whenever a game changes. */
const versions = new WeakMap<Rolling['boards'], Version>();

function gamesIn(version: Version): Match[] {
  const steps: Rolling['boards'][] = [];
  let { content } = version;
  for (; !Array.isArray(content); content = content.before.content) steps.push(content.edits);
  if (steps.length === 0) return content;
  const games = [...content];
  for (const { game, match } of steps.reverse().flat()) games[game] = match;
  version.content = games;
  return games;
}

function edited(state: TournamentState, rolling: Rolling, edits: Rolling['boards']): TournamentState {
  const before = versions.get(state.rolling?.boards ?? []) ?? { content: state.games };
  const version: Version = { content: { before, edits } };
  versions.set(rolling.boards, version);
  return changed(state, {
    rolling,
    get games(): Match[] {
      return gamesIn(version);
    },
  });
}

export function withBoard(
  state: TournamentState,
  rolling: Rolling,
  game: number,
  old: Match,
  match: Match,
): TournamentState {
  const forms = { ...rolling.forms };
  for (const entrant of [match.red, match.blue ?? 0]) {
    const form = formOf(rolling, entrant);
    forms[entrant] = { ...form, points: form.points + scoreIn(match, entrant) - scoreIn(old, entrant) };
  }
  const boards = rolling.boards.map((board) => (board.game === game ? { game, match } : board));
  return edited(state, { ...rolling, forms, boards }, [{ game, match }]);
}

export function withNewBoards(state: TournamentState, rolling: Rolling, matches: Match[]): TournamentState {
  const forms = { ...rolling.forms };
  for (const match of matches)
    for (const entrant of [match.red, match.blue ?? 0]) {
      const form = formOf(rolling, entrant);
      const lean = form.lean + (entrant === match.red ? 1 : -1);
      forms[entrant] = { ...form, lean, round: match.round, last: opponentIn(match, entrant) };
    }
  const added = matches.map((match, place) => ({ game: rolling.count + place, match }));
  const kept = rolling.boards.filter(
    ({ match }) => !match.result || match.toMake || (match.toStop && match.room),
  );
  return edited(
    state,
    { ...rolling, forms, boards: [...kept, ...added], count: rolling.count + added.length },
    added,
  );
}

/** Notes when these entrants began to wait for a game. */
export function withFreed(
  state: TournamentState,
  entrants: Pairing['blue'][],
  freeAt: number,
): TournamentState {
  const { rolling } = state;
  if (!rolling) return state;
  const forms = { ...rolling.forms };
  for (const entrant of entrants) if (entrant) forms[entrant] = { ...formOf(rolling, entrant), freeAt };
  return changed(state, { rolling: { ...rolling, forms } });
}
