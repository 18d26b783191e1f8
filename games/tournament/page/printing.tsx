import { paperWords, withHalves } from 'duelhall/kit';
import { Certificates, DialogButton, PrintedTables, type ViewProps } from 'duelhall/view';
import type { VNode } from 'preact';
import { hasPlayed, SCORES } from '../games.js';
import { latestGames, teamOf } from '../room/state.js';
import { type Standing, teamsOf } from '../standings.js';
import { organiserWords as words } from '../words/en/organiser.js';
import { tournamentWords } from '../words/en/tournament.js';
import { entrantName, roundTitle } from './wording.js';

type Props = ViewProps<'tournament'> & { standings: Standing[] };

export function PrintButtons({ room, play, standings, pages }: Props): VNode {
  const title = play.eventTitle ?? pages('tournament').title;
  const { rank, name, team, points } = paperWords;
  const isOver = play.stage === 'finished';
  const teams = teamsOf(play, standings);
  const pairings = (): Parameters<typeof PrintedTables>[0]['tables'] => [
    {
      heading: play.rolling ? words.pairings : roundTitle(play, play.round, latestGames(play)[0]?.leg),
      columns: [words.board, words.first, words.second, words.result],
      rows: latestGames(play).map((match, place) => [
        place + 1,
        entrantName(room, match.red),
        match.blue === null ? tournamentWords.standings.bye : entrantName(room, match.blue),
        match.result ? SCORES[match.result].map(withHalves).join('–') : '',
      ]),
    },
  ];
  const tables = (): ReturnType<typeof pairings> => [
    {
      heading: paperWords.standings,
      columns: [rank, name, teams.length > 0 ? team : '', points],
      rows: standings.map(({ entrant: { number }, ...row }) => [
        row.rank,
        entrantName(room, number),
        teamOf(play, number) ?? '',
        withHalves(row.points),
      ]),
    },
    {
      heading: paperWords.teams,
      columns: [rank, team, points],
      rows: teams.map((row) => [row.rank, row.team, withHalves(row.points)]),
    },
  ];
  const placed = (): { name: string; rank: number }[] =>
    standings
      .filter(
        ({ entrant, games }) =>
          !entrant.computer && entrant.status !== 'removed' && hasPlayed(games, entrant.number),
      )
      .map((row) => ({ name: entrantName(room, row.entrant.number), rank: row.rank }));
  return (
    <div class="buttons fill">
      {!isOver && (
        <DialogButton class="small" label={words.printPairings}>
          {(close) => <PrintedTables title={title} tables={pairings()} onClose={close} />}
        </DialogButton>
      )}

      <DialogButton class="small" label={paperWords.printStandings}>
        {(close) => <PrintedTables title={title} tables={tables()} onClose={close} />}
      </DialogButton>
      {isOver && (
        <DialogButton class="small" label={paperWords.certificates}>
          {(close) => <Certificates title={title} placed={placed()} at={room.state.at} onClose={close} />}
        </DialogButton>
      )}
    </div>
  );
}
