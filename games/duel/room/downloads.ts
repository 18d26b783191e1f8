import type { Download, Names } from 'duelhall/game';
import { range, spreadsheetCsv } from 'duelhall/kit';
import { EMBLEMS, GRID_SIZE, HOUSE_NAMES, HOUSES, type House, type Roster } from '../dueler.js';
import { type Career, careersOf, totalsByRound } from '../results.js';
import { writeRoster } from '../roster-file.js';
import { housePoints, type Round, standingsAfter } from '../rules.js';
import { statisticsOf } from '../statistics.js';
import { transcriptText } from '../transcript.js';
import type { Pace } from './pace.js';

/** The files of any room that plays a tournament. `rosterOf` gives null while there is no roster to show. */
export function tournamentDownloads<State extends Pace>(
  rosterOf: (state: State, names: Names) => Roster | null,
): Record<string, Download<State>> {
  const file = (
    contentType: string,
    write: (roster: Roster, rounds: Round[]) => string,
  ): Download<State> => ({
    contentType,
    render(state, names): string | null {
      const roster = rosterOf(state, names);
      return roster && write(roster, state.rounds);
    },
  });
  return {
    transcript: file('text/plain', transcriptText),
    'roster.txt': file('text/plain', writeRoster),
    'results.csv': file('text/csv', (roster, rounds) => careersCsv(careersOf(roster, rounds))),
    'results.json': file('application/json', (roster, rounds) =>
      JSON.stringify({
        duelers: careersOf(roster, rounds),
        byRound: totalsByRound(roster, rounds),
        statistics: statisticsOf(roster, rounds),
      }),
    ),
  };
}

const COLOURS: Record<House, [field: string, charge: string]> = {
  G: ['#b92b2b', '#ffd77a'],
  R: ['#2a5fc0', '#f3e3c8'],
  H: ['#eab826', '#2b2016'],
  S: ['#1c7f4e', '#e8eef0'],
};

const emblem = (house: House, x: number, y: number, scale: number): string =>
  `<g transform="translate(${x} ${y}) scale(${scale})"><path d="${EMBLEMS[house].outline}" fill="${COLOURS[house][0]}"/><path d="${EMBLEMS[house].charge}" fill="${COLOURS[house][1]}"/></g>`;

/** At the end the grid is empty, so the houses stand on it, each as high as its points. */
function finalScore(points: Record<House, number>): string[] {
  const most = Math.max(1, ...Object.values(points));
  return HOUSES.map((house, place) => {
    const [x, top] = [25 + 90 * place, 372 - (260 * points[house]) / most];
    return `<rect x="${x + 12}" y="${top}" width="56" height="${380 - top}" rx="4" fill="${COLOURS[house][0]}"/>${emblem(house, x, top - 86, 2)}`;
  });
}

/** The grid in squares of 40. It leaves out the latest round, which may still be playing out on the screens. */
export function tournamentPicture(roster: Roster, { rounds, phase }: Pace): string {
  const standings = standingsAfter(roster, phase === 'finished' ? rounds : rounds.slice(0, -1));
  const squares = range(GRID_SIZE ** 2)
    .map((index) => [index % GRID_SIZE, Math.floor(index / GRID_SIZE)] as const)
    .map(([x, y]) => ((x + y) % 2 ? `M${40 * x} ${40 * y}h40v40h-40z` : ''));
  const onGrid = standings.filter(({ fate }) => fate === 'on_grid');
  const figures =
    phase === 'finished' || onGrid.length === 0
      ? finalScore(housePoints(standings))
      : onGrid.map(({ house, x, y }) => emblem(house, 40 * x + 2, 40 * (GRID_SIZE - 1 - y) + 2, 0.9));
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 400 400"><rect width="400" height="400" fill="#2b212d"/><path d="${squares.join('')}" fill="#342834"/>${figures.join('')}</svg>`;
}

export function careersCsv(careers: readonly Career[]): string {
  return spreadsheetCsv([
    [
      'name',
      'number',
      'house',
      'energy',
      'x',
      'y',
      'fate',
      'energy_left',
      'duels_won',
      'left_in_round',
      'defeated_by',
    ],
    ...careers.map(
      ({ name, number, house, energy, x, y, fate, energyLeft, duelsWon, leftInRound, defeatedBy }) => [
        ...[name, number, HOUSE_NAMES[house], energy, x, y],
        ...[fate, energyLeft, duelsWon, leftInRound ?? '', defeatedBy ?? ''],
      ],
    ),
  ]);
}
