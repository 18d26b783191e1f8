import { type Download, type Names, nameOf } from 'duelhall/game';
import { range, spreadsheetCsv } from 'duelhall/kit';
import { opponentIn, scoreIn } from '../games.js';
import { standingsOf, teamsOf } from '../standings.js';
import { tournamentWords } from '../words/en/tournament.js';
import { type Entrant, entrantNumbered, type Match, type TournamentState, teamOf } from './state.js';

export function entrantName(names: Names, { person, status }: Entrant): string {
  return status === 'removed' ? tournamentWords.standings.removed : nameOf(names, person);
}

/** A game is listed once its room exists. */
function isListed({ room, blue }: Match): boolean {
  return room !== null || blue === null;
}

function gamesJson({ games }: TournamentState): string {
  const rows = games.map((match, game) => {
    const { round, leg, forThird, room, red, blue, result, reason = null } = match;
    return { match, row: { game, round, leg, forThird, room, red, blue, result, reason } };
  });
  const rowsWhere = (test: (match: Match) => unknown): object[] =>
    rows.flatMap(({ match, row }) => (test(match) ? row : []));
  return JSON.stringify({ games: rowsWhere(isListed), walkovers: rowsWhere(({ walkover }) => walkover) });
}

/** By room, each person's score in the games that the host has ruled on. People's own lists of games follow it. */
function rulingsJson(state: TournamentState): string {
  const scoresIn = (match: Match): object =>
    Object.fromEntries(
      [match.red, match.blue]
        .flatMap((number) => entrantNumbered(state, number) ?? [])
        .map(({ person, number }) => [person, scoreIn(match, number)]),
    );
  const ruled = state.games.filter(({ room, reason }) => room && reason === 'ruling');
  return JSON.stringify(Object.fromEntries(ruled.map((match) => [match.room, scoresIn(match)])));
}

function standingsJson(state: TournamentState, names: Names): string {
  const standings = standingsOf(state);
  const entrants = standings.map(
    ({ entrant: { number, person, status, computer, bot }, games: _games, ...figures }) => ({
      entrant: number,
      person,
      name: entrantName(names, { number, person, status }),
      ...figures,
      status,
      computer,
      bot,
      team: teamOf(state, number) ?? undefined,
      member: state.season?.members[number]?.member,
    }),
  );
  const teams = teamsOf(state, standings);
  return JSON.stringify({ entrants, ending: state.ending, ...(teams.length > 0 && { teams }) });
}

function gamesCsv(state: TournamentState, names: Names): string {
  const nameFor = (number: number | null): string => {
    const entrant = entrantNumbered(state, number);
    return entrant ? entrantName(names, entrant) : '';
  };
  const rows = state.games
    .filter((match) => isListed(match) || match.walkover)
    .map(({ round, red, blue, result, reason, room, walkover }) => [
      nameFor(red),
      nameFor(blue),
      round,
      result ?? '',
      reason ?? (walkover ? 'walkover' : blue === null ? 'bye' : ''),
      room ? { code: room } : '',
    ]);
  return spreadsheetCsv([['red', 'blue', 'round', 'result', 'reason', 'room'], ...rows]);
}

/** For each round, the opponent's number and the score against them. */
function cellsByRound(games: Match[], entrant: number, rounds: number): (string | number)[] {
  const cells = Array<string | number>(2 * rounds).fill('');
  for (const game of games) {
    if (!game.result) continue;
    const at = 2 * (game.round - 1);
    cells[at] = opponentIn(game, entrant) ?? 'bye';
    // A knockout's round has several games.
    cells[at + 1] = Number(cells[at + 1]) + scoreIn(game, entrant);
  }
  return cells;
}

/** The cross-table. */
function standingsCsv(state: TournamentState, names: Names): string {
  const rounds = range(state.round, 1);
  const rows = standingsOf(state).map(
    ({ entrant: { person, number, status }, rank, points, buchholz, sonnebornBerger, games }) => [
      entrantName(names, { number, person, status }),
      number,
      rank,
      points,
      buchholz,
      sonnebornBerger,
      ...cellsByRound(games, number, state.round),
    ],
  );
  const byRound = rounds.flatMap((round) => [`opponent_${round}`, `score_${round}`]);
  return spreadsheetCsv([
    ['name', 'entrant', 'rank', 'points', 'buchholz', 'sonneborn_berger', ...byRound],
    ...rows,
  ]);
}

export const downloads: Record<string, Download<TournamentState>> = {
  'games.json': { contentType: 'application/json', render: gamesJson },
  'standings.json': { contentType: 'application/json', render: standingsJson },
  'rulings.json': { contentType: 'application/json', render: rulingsJson },
  'games.csv': { contentType: 'text/csv', render: gamesCsv },
  'standings.csv': { contentType: 'text/csv', render: standingsCsv },
};
