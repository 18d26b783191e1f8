import { distinctNames, nameWords } from 'duelhall/kit';
import type { ViewProps } from 'duelhall/view';
import { downloadPath, nameOf, TableHead, withSlots } from 'duelhall/view';
import type { VNode } from 'preact';
import { Emblem, HouseName, NameInHouses } from '../../duel/page/emblem.js';
import { duelWords } from '../../duel/words/en/duel.js';
import { houseStandings, type Ranked } from '../cup.js';
import { type ClubState, rankedEntrants } from '../room/state.js';
import { clubWords as words } from '../words/en/club.js';

type Props = Pick<ViewProps<'club'>, 'room' | 'play'>;

const CHAMPIONS_NAMED = 4;
const MOST_LEADERS = 12;
const ENTRANTS_IN_CARD = 10;

function Table({
  headings,
  rows,
}: {
  headings: string[];
  rows: Ranked<{ label: VNode; isOwn?: boolean }>[];
}): VNode {
  return (
    <table class="standings">
      <TableHead headings={headings} />
      <tbody>
        {rows.map(({ rank, label, points, wins, isOwn }, index) => (
          <tr key={index} aria-current={isOwn || undefined}>
            <th scope="row">
              <span>
                <b>{rank}</b> {label}
              </span>
            </th>
            <td>{points}</td>
            <td>{wins}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function HouseTable({ play }: Props): VNode {
  const rows = houseStandings(play.cup).map((row) => ({ ...row, label: <HouseName house={row.house} /> }));
  return (
    <Table headings={[words.standings.house, words.standings.points, words.standings.wins]} rows={rows} />
  );
}

/** The first `most`, all who tie for first within reason, and the viewer wherever they stand. */
export function EntrantTable({ room, play, most }: Props & { most: number }): VNode {
  const shown = distinctNames(play.entrants, room.names, nameWords.nameless);
  const all = rankedEntrants(play);
  const listedRows = all.filter(
    ({ person, rank }, index) => index < most || (rank === 1 && index < MOST_LEADERS) || person === room.you,
  );
  const cut = all.filter((row) => !listedRows.includes(row));
  const tied = cut.filter(({ rank }) => rank === cut[0]?.rank && listedRows.some((row) => row.rank === rank));
  const rows = listedRows.map((row) => ({
    ...row,
    isOwn: row.person === room.you,
    label: <NameInHouses houses={row.houses} name={nameOf(shown, row.person)} />,
  }));
  return (
    <>
      <Table
        headings={[words.standings.entrant, words.standings.points, words.standings.duelsWon]}
        rows={rows}
      />
      {tied[0] && (
        <small class="tied">{words.standings.alsoTied({ rank: tied[0].rank, count: tied.length })}</small>
      )}
    </>
  );
}

export function describeProgress({ cup, settings, stage }: ClubState): string {
  // A cup that was ended early has no more to come.
  if (stage === 'finale') return words.standings.final({ count: cup.played });
  return words.standings.progress({ played: cup.played, count: Math.max(cup.played, settings.tournaments) });
}

export function Finale({ room, play }: Props): VNode {
  const winners = houseStandings(play.cup).filter(({ rank, points }) => rank === 1 && points > 0);
  const champions = rankedEntrants(play).filter(({ rank, points }) => rank === 1 && points > 0);
  const houses = winners.map(({ house }) => duelWords.houses[house]);
  const shown = distinctNames(play.entrants, room.names, nameWords.nameless);
  const names = champions.slice(0, CHAMPIONS_NAMED).map(({ person }) => nameOf(shown, person));
  const count = champions.length;
  return (
    <div class="finale">
      <div class="picture">
        {winners.map(({ house }) => (
          <Emblem key={house} house={house} />
        ))}
      </div>
      <svg class="trophy" viewBox="0 0 80 60" aria-hidden="true">
        <path d="M20 2h40c0 20-5 31-16 35v11l11 6v4H25v-4l11-6V37C25 33 20 22 20 2z" />
        <path class="handles" d="M21 9H9c0 12 6 18 16 19M59 9h12c0 12-6 18-16 19" />
      </svg>
      <h2 aria-live="polite">
        {houses.length > 0 ? words.standings.winners({ houses }) : words.standings.noneWins}
      </h2>
      {champions[0] && (
        <p>
          {withSlots(words.standings.champions, {
            names: <strong>{words.standings.championNames({ names, count })}</strong>,
            count,
            points: champions[0].points,
          })}
        </p>
      )}
    </div>
  );
}

export function StandingsCard(props: Props): VNode {
  const { room, play } = props;
  return (
    <section class="card">
      <h2>{describeProgress(play)}</h2>
      <HouseTable {...props} />
      <EntrantTable {...props} most={ENTRANTS_IN_CARD} />
      <div class="buttons">
        {['csv', 'json'].map((format) => (
          <a
            key={format}
            class="button small"
            href={downloadPath(room.code, `standings.${format}`, play.gameNumber)}
            download={`${room.code}-standings.${format}`}
          >
            {words.standings.download({ format: format.toUpperCase() })}
          </a>
        ))}
      </div>
    </section>
  );
}
