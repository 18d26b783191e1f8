import { distinctNames, nameWords, paperWords } from 'duelhall/kit';
import { Certificates, DialogButton, MemberCard, nameOf, PrintedTables, type ViewProps } from 'duelhall/view';
import type { VNode } from 'preact';
import { duelWords } from '../../duel/words/en/duel.js';
import { houseStandings } from '../cup.js';
import { reporting } from '../room/fold.js';
import { entrantOf, rankedEntrants } from '../room/state.js';
import { clubWords as words } from '../words/en/club.js';
import { EntryForm } from './entry-form.js';

// What most club nights or most visitors do without: a season, and paper.

type Props = ViewProps<'club'>;

export function SeasonCard(props: Props): VNode | null {
  const { room, play, isHost, send } = props;
  const { season, entrants, entryOpen } = play;
  const isOn = reporting.statusOf(play) !== 'finished';
  const isOutside = isOn && !entrantOf(play, room.you);
  const canEnter = (member: number): boolean =>
    isOutside && (entryOpen || entrants.some(({ number }) => season?.members[number]?.member === member));
  return season ? (
    <MemberCard
      season={season.room}
      code={room.code}
      asksCode={isOn && !isHost}
      canEnter={canEnter}
      send={send}
    >
      {isOutside && entryOpen && <EntryForm {...props} />}
    </MemberCard>
  ) : null;
}

export function PrintButtons({ room, play, pages }: Props): VNode {
  const shown = distinctNames(play.entrants, room.names, nameWords.nameless);
  const placed = rankedEntrants(play).map((row) => ({ ...row, name: nameOf(shown, row.person) }));
  const { rank, name, points } = paperWords;
  const { house } = words.standings;
  const tables = [
    {
      heading: paperWords.standings,
      columns: [rank, name, house, points],
      rows: placed.map((row) => [row.rank, row.name, duelWords.houses[row.house], row.points]),
    },
    {
      heading: paperWords.teams,
      columns: [rank, house, points],
      rows: houseStandings(play.cup).map((row) => [row.rank, duelWords.houses[row.house], row.points]),
    },
  ];
  const { title } = pages('club');
  return (
    <div class="buttons fill">
      <DialogButton class="small" label={paperWords.printStandings}>
        {(close) => <PrintedTables title={title} tables={tables} onClose={close} />}
      </DialogButton>
      <DialogButton class="small" label={paperWords.certificates}>
        {(close) => <Certificates title={title} placed={placed} at={room.state.at} onClose={close} />}
      </DialogButton>
    </div>
  );
}
