import { itemAt } from 'duelhall/kit';
import { downloadPath, SavePicture, TableHead, titleOf } from 'duelhall/view';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { HOUSES } from '../dueler.js';
import { housePoints } from '../rules.js';
import { statisticsOf } from '../statistics.js';
import { duelWords as words } from '../words/en/duel.js';
import { HouseName } from './emblem.js';
import type { Show } from './use-show.js';

const DOWNLOADS: [file: string, label: string, extension: string][] = [
  ['transcript', words.results.transcript, '.txt'],
  ['roster.txt', words.results.roster, ''],
  ['results.csv', words.results.csv, ''],
  ['results.json', words.results.json, ''],
];

const MOST_NAMED = 4;

export function Summary({ show }: { show: Show }): VNode {
  const { roster, rounds } = show;
  const statistics = useMemo(() => statisticsOf(roster, rounds), [roster, rounds]);
  const { duels, ties, houses, survivors, mostWins } = statistics;
  const names = mostWins.duelers.slice(0, MOST_NAMED).map((dueler) => itemAt(roster, dueler).name);
  return (
    <div class="results">
      <h2>{words.results.title}</h2>
      <table>
        <TableHead
          headings={[
            words.columns.house,
            words.columns.points,
            words.columns.won,
            words.columns.lost,
            words.columns.energy,
          ]}
        />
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
        {words.results.totals({ duels, ties, survivors: survivors.count, energy: survivors.energy })}{' '}
        {words.results.mostWins({ names, count: mostWins.duelers.length, wins: mostWins.wins })}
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
  const points = housePoints(show.scene.standings);
  const scores = HOUSES.map((house) => ({ name: words.houses[house], score: String(points[house]) }));
  return (
    <section class="card">
      <Summary show={show} />
      <div class="buttons">
        <small>{words.results.download}</small>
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
      {show.isAtEnd && (
        <SavePicture code={code} gameNumber={gameNumber} title={titleOf('duel')} scores={scores} />
      )}
    </section>
  );
}
