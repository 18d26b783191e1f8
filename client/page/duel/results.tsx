import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { HOUSE_NAMES, HOUSES } from '../../../shared/games/duel/houses.js';
import { housePoints } from '../../../shared/games/duel/rules.js';
import { statisticsOf } from '../../../shared/games/duel/statistics.js';
import { describeMostWins } from '../../../shared/games/duel/statistics-text.js';
import { counted, listed } from '../../../shared/text/words.js';
import { downloadPath } from '../links.js';
import { TableHead } from '../ui/table-head.js';
import { Emblem, HouseName } from './emblem.js';
import { leadersOf, type Show } from './use-show.js';

function describeWinners(show: Show): string {
  const winners = leadersOf(show).map((house) => HOUSE_NAMES[house]);
  if (winners.length === HOUSES.length) return 'All four houses share the win';
  return winners.length > 1 ? `${listed(winners)} share the win` : `${winners[0] ?? 'No house'} wins`;
}

/** The final score, over the empty grid. */
export function FinalScore({ show }: { show: Show }): VNode | null {
  if (!show.isAtEnd) return null;
  const points = housePoints(show.scene.standings);
  return (
    <div class="curtain">
      <div class="picture">
        {leadersOf(show).map((house) => (
          <Emblem key={house} house={house} />
        ))}
      </div>
      <h2>{describeWinners(show)}</h2>
      <ul class="bars">
        {HOUSES.map((house) => (
          <li key={house} class={`house-${house}`}>
            {HOUSE_NAMES[house]}
            <i style={{ '--share': points[house] / Math.max(1, ...Object.values(points)) }} />
            <b>{points[house]}</b>
          </li>
        ))}
      </ul>
    </div>
  );
}

const DOWNLOADS: [file: string, label: string, extension: string][] = [
  ['transcript', 'Transcript', '.txt'],
  ['roster.txt', 'Roster', ''],
  ['results.csv', 'CSV', ''],
  ['results.json', 'JSON', ''],
];

export function Summary({ show }: { show: Show }): VNode {
  const { roster, rounds } = show;
  const statistics = useMemo(() => statisticsOf(roster, rounds), [roster, rounds]);
  const { duels, ties, houses, survivors } = statistics;
  return (
    <div class="results">
      <h2>Statistics</h2>
      <table>
        <TableHead headings={['House', 'Points', 'Won', 'Lost', 'Energy']} />
        <tbody>
          {HOUSES.map((house) => (
            <tr key={house}>
              <th scope="row">
                <HouseName house={house} />
              </th>
              <td>{houses[house].points}</td>
              <td>{houses[house].duelsWon}</td>
              <td>{houses[house].duelsLost}</td>
              <td>{houses[house].survivorEnergy}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p>
        {counted(duels, 'duel')}, with {counted(ties, 'tie')}. {counted(survivors.count, 'survivor')}, with{' '}
        {survivors.energy} energy left. Most duels won: {describeMostWins(roster, statistics)}.
      </p>
    </div>
  );
}

export interface ResultsProps {
  show: Show;
  code: string;
  gameNumber: number;
}

export function ResultsCard({ show, code, gameNumber }: ResultsProps): VNode {
  return (
    <section class="card">
      <Summary show={show} />
      <div class="buttons">
        <small>Download</small>
        {DOWNLOADS.map(([file, label, extension]) => (
          <a
            key={file}
            class="button small"
            href={downloadPath(code, file, gameNumber)}
            download={`${code}-${gameNumber}-${file}${extension}`}
          >
            {label}
          </a>
        ))}
      </div>
    </section>
  );
}
