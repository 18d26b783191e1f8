import { spreadsheetCsv } from '../../shared/text/fields.js';
import { excerpt } from '../../shared/text/printable.js';
import { counted, number } from '../../shared/words/format.js';
import { tableLines } from '../output.js';
import { FAULT_PHRASES, FAULT_REASONS, type Fault, faultLines, problemLines } from '../programs/fault.js';
import { type ArenaGame, SIDES } from './arena-game.js';
import { faultOf, type GameRecord } from './contest.js';
import type { Terms } from './saved-results.js';
import type { Standing } from './standings.js';

/** A contest as far as it has come. */
export interface Results {
  /** Only for a game from a file. */
  game?: ArenaGame['source'];
  seed: number;
  moveMs: number;
  /** How many games it has when it is complete. */
  planned: number;
  entrants: Standing[];
  /** A comparison has none. */
  terms?: Terms;
  games: GameRecord[];
}

const COLUMNS = ['rank', 'points', 'games', 'won', 'drawn', 'lost', 'faults', 'elo', 'eloError'] as const;

export function resultsJson(results: Results): string {
  const entrants = results.entrants.map(({ against: _against, ...entrant }) => entrant);
  return `${JSON.stringify({ ...results, entrants })}\n`;
}

/** The opponents in a gauntlet. A round robin has none. */
export function levelsOf({ terms }: Results): string[] {
  return terms?.gauntlet ? terms.entries.flatMap((entry) => ('level' in entry ? entry.name : [])) : [];
}

/** The cross-table's columns. A round robin's go by row, because a name is safe only in a CSV's first. */
function opponentsIn(results: Results): { name: string; label: string | number }[] {
  const { terms, entrants } = results;
  if (!terms?.gauntlet) return entrants.map(({ name }, index) => ({ name, label: index + 1 }));
  return terms.entries.flatMap((entry) => ('level' in entry ? { name: entry.name, label: entry.level } : []));
}

const pointsAgainst = (row: Standing, opponents: { name: string }[], none: string): (number | string)[] =>
  opponents.map(({ name }) => row.against.get(name)?.points ?? none);

export function standingsCsv(results: Results): string {
  const opponents = opponentsIn(results);
  return spreadsheetCsv([
    ['name', ...COLUMNS, ...opponents.map(({ label }) => `against ${label}`)],
    ...results.entrants.map((row) => [
      row.name,
      ...COLUMNS.map((column) => row[column]),
      ...pointsAgainst(row, opponents, ''),
    ]),
  ]);
}

/** For a mark book: by name, and without the levels. */
export function marksCsv(results: Results): string {
  const opponents = results.terms?.gauntlet ? opponentsIn(results) : [];
  const levels = results.terms?.entries.flatMap((entry) => ('level' in entry ? entry.name : []));
  const rows = results.entrants
    .filter(({ name }) => !levels?.includes(name))
    .sort((a, b) => a.name.localeCompare(b.name, 'en'));
  return spreadsheetCsv([
    [
      'name',
      'id',
      'percent',
      'points',
      'games',
      'faults',
      ...opponents.map(({ label }) => `against ${label}`),
      'problem',
    ],
    ...rows.map((row) => [
      row.name,
      row.id ? { code: row.id } : '',
      row.games && Math.round((100 * row.points) / row.games),
      row.points,
      row.games,
      row.faults,
      ...pointsAgainst(row, opponents, ''),
      row.problem?.split('\n')[0] ??
        (results.games.length < results.planned ? 'The contest is not finished.' : ''),
    ]),
  ]);
}

export function gamesCsv({ games }: Results): string {
  return spreadsheetCsv([
    ['red', 'blue', 'game', 'winner', 'reason', 'plies'],
    ...games.map((game) => [
      game.red,
      game.blue,
      game.number,
      game.winner ?? '',
      game.reason,
      game.moves.length,
    ]),
  ]);
}

/** The first fault of each kind. A heading goes on from the entrant's name. */
export function faultsOf(name: string, games: GameRecord[]): { heading: string; fault: Fault }[] {
  const lost = games.flatMap((game) =>
    SIDES.flatMap((side) => (game[side] === name ? { ...game, fault: faultOf(game, side) } : [])),
  );
  return FAULT_REASONS.flatMap((reason) => {
    const alike = lost.filter(({ fault }) => fault?.reason === reason);
    const [first] = alike;
    if (!first?.fault) return [];
    const place = `game ${first.number}, after ${counted(first.moves.length, 'ply', 'plies')}`;
    return {
      heading: `lost ${counted(alike.length, 'game')} ${FAULT_PHRASES[reason]}. In ${place}:`,
      fault: first.fault,
    };
  });
}

export function faultReport({ name, problem }: Standing, games: GameRecord[]): string[] {
  if (problem) return problemLines(name, problem);
  return faultsOf(name, games).flatMap(({ heading, fault }) => [
    '',
    `${excerpt(name)} ${heading}`,
    ...faultLines(fault).map((line) => `  ${line}`),
  ]);
}

export function headline({ seed, moveMs, planned, games }: Results): string {
  const played =
    games.length < planned
      ? `Interrupted after ${number(games.length)} of ${counted(planned, 'game')}`
      : counted(planned, 'game');
  return `${played}, at ${moveMs} ms a move, with seed ${seed}.`;
}

/** Names come last, so that no script's widths can bend the columns. */
export function reportLines(results: Results): string[] {
  const { entrants, games } = results;
  const opponents = opponentsIn(results);
  return [
    headline(results),
    '',
    ...tableLines([
      ['Rank', 'Points', 'Games', 'Won', 'Drawn', 'Lost', 'Faults', 'Elo', '95%', 'Entrant'],
      ...entrants.map((row) => [
        ...COLUMNS.slice(0, -2).map((column) => row[column]),
        `${row.elo > 0 ? '+' : ''}${row.elo}`,
        `±${row.eloError}`,
        excerpt(row.name),
      ]),
    ]),
    '',
    "Each row's points against each column:",
    ...tableLines([
      ['', ...opponents.map(({ label }) => (typeof label === 'number' ? `#${label}` : label)), 'Entrant'],
      ...entrants.map((row, index) => [
        `#${index + 1}`,
        ...pointsAgainst(row, opponents, '.'),
        excerpt(row.name),
      ]),
    ]),
    ...entrants.flatMap((row) => faultReport(row, games)),
  ];
}
