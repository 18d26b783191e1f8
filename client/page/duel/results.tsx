import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { HOUSES } from '../../../shared/games/duel/houses.js';
import { statisticsOf } from '../../../shared/games/duel/statistics.js';
import { describeMostWins } from '../../../shared/games/duel/statistics-text.js';
import { counted } from '../../../shared/text/words.js';
import { downloadPath } from '../links.js';
import { TableHead } from '../ui/table-head.js';
import { HouseName } from './emblem.js';
import type { Show } from './use-show.js';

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
