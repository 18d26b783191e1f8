import { spreadsheetCsv } from '../../shared/text/fields.js';
import { excerpt } from '../../shared/text/printable.js';
import { counted, minutesAndSeconds, number } from '../../shared/words/format.js';
import { tableLines } from '../output.js';
import { FAULT_PHRASES, FAULT_REASONS, faultLines } from '../programs/fault.js';
import { type ArenaGame, SIDES } from './arena-game.js';
import { faultOf, type GameRecord } from './contest.js';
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
  games: GameRecord[];
}

const COLUMNS = ['rank', 'points', 'games', 'won', 'drawn', 'lost', 'faults', 'elo', 'eloError'] as const;
const BAR_WIDTH = 24;

export function resultsJson(results: Results): string {
  const entrants = results.entrants.map(({ against: _against, ...entrant }) => entrant);
  return `${JSON.stringify({ ...results, entrants })}\n`;
}

/** With the cross-table. Its columns go by row, because a name is safe only in the first. */
export function standingsCsv({ entrants }: Results): string {
  return spreadsheetCsv([
    ['name', ...COLUMNS, ...entrants.map((_, index) => `against ${index + 1}`)],
    ...entrants.map((row) => [
      row.name,
      ...COLUMNS.map((column) => row[column]),
      ...entrants.map(({ name }) => row.against.get(name)?.points ?? ''),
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

/** Names come last, so that no script's widths can bend the columns. */
function faultReport({ name }: Standing, games: GameRecord[]): string[] {
  const lost = games.flatMap((game) =>
    SIDES.flatMap((side) => (game[side] === name ? { ...game, fault: faultOf(game, side) } : [])),
  );
  return FAULT_REASONS.flatMap((reason) => {
    const alike = lost.filter(({ fault }) => fault?.reason === reason);
    const [first] = alike;
    if (!first?.fault) return [];
    const place = `game ${first.number}, after ${counted(first.moves.length, 'ply', 'plies')}`;
    return [
      '',
      `${excerpt(name)} lost ${counted(alike.length, 'game')} ${FAULT_PHRASES[reason]}. In ${place}:`,
      ...faultLines(first.fault).map((line) => `  ${line}`),
    ];
  });
}

export function reportLines({ seed, moveMs, planned, entrants, games }: Results): string[] {
  const played =
    games.length < planned
      ? `Interrupted after ${number(games.length)} of ${counted(planned, 'game')}`
      : counted(planned, 'game');
  return [
    `${played}, at ${moveMs} ms a move, with seed ${seed}.`,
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
      ['', ...entrants.map((_, index) => `#${index + 1}`), 'Entrant'],
      ...entrants.map((row, index) => [
        `#${index + 1}`,
        ...entrants.map(({ name }) => row.against.get(name)?.points ?? '.'),
        excerpt(row.name),
      ]),
    ]),
    ...entrants.flatMap((row) => faultReport(row, games)),
  ];
}

export function progressBar(done: number, planned: number, elapsedMs: number): string {
  const bar = '#'.repeat(Math.floor((BAR_WIDTH * done) / planned)).padEnd(BAR_WIDTH, '.');
  const secondsLeft = Math.ceil((elapsedMs * (planned - done)) / done / 1000);
  return `[${bar}] ${done}/${planned} games${done > 0 ? `, about ${minutesAndSeconds(secondsLeft)} left` : ''}`;
}
