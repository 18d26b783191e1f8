import { range } from 'duelhall/kit';
import { GRID_SIZE, HOUSES, type House, type Roster } from '../dueler.js';
import { EMBLEMS } from '../emblems.js';
import { housePoints, standingsAfter } from '../rules.js';
import type { Pace } from './pace.js';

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
