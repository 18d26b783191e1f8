import { frameWords, paperWords, teamStandings } from 'duelhall/kit';
import {
  Certificates,
  Paper,
  PrintedTables,
  QrCode,
  SHARE_URL,
  sharedRoomLink,
  withSlots,
} from 'duelhall/view';
import type { VNode } from 'preact';
import { countedEvents, type Row } from '../table.js';
import { seasonWords as words } from '../words/en/season.js';
import { codeOf, memberName, type Season, seasonTitle, slipLink } from './table.js';

export type Printout = 'slips' | 'standings' | 'certificates';

interface PrintProps {
  room: Season;
  rows: Row[];
  onClose(): void;
}

function Slips({ room, rows, onClose }: PrintProps): VNode {
  const link = sharedRoomLink(room.code);
  return (
    <Paper title={words.slips} onClose={onClose}>
      {!SHARE_URL && (
        <p class="notice">
          {withSlots(frameWords.invite.unreachable, {
            host: <code>--host</code>,
            publicUrl: <code>--public-url</code>,
          })}
        </p>
      )}
      <ul class="slips">
        {rows
          .toSorted((a, b) => a.member - b.member)
          .map((row) => (
            <li key={row.member}>
              {SHARE_URL && <QrCode text={slipLink(room, row)} />}
              <div>
                <bdi class="slip-title">{seasonTitle(room)}</bdi>
                <b>
                  <bdi>{memberName(room, row)}</bdi> <small>{row.team}</small>
                </b>
                <strong translate={false}>{codeOf(room, row)}</strong>
                <small>{words.onSlip({ address: link.replace(/^https?:\/\//, '') })}</small>
              </div>
            </li>
          ))}
      </ul>
    </Paper>
  );
}

export function Printing({ what, ...props }: PrintProps & { what: Printout }): VNode {
  const { room, rows, onClose } = props;
  const paper = { title: seasonTitle(room), onClose };
  if (what === 'slips') return <Slips {...props} />;
  if (what === 'certificates') {
    const placed = rows
      .filter(({ points }) => points > 0)
      .map((row) => ({ name: memberName(room, row), rank: row.rank }));
    return (
      <Certificates {...paper} placed={placed} at={countedEvents(room.state.play).at(-1)?.at ?? Date.now()} />
    );
  }
  const { standings, teams, rank, name, team, points } = paperWords;
  const teamRows = teamStandings(rows).map((row) => [row.rank, row.team, row.points]);
  const tables = [
    {
      heading: standings,
      columns: [rank, name, teamRows.length > 0 ? team : '', points],
      rows: rows.map((row) => [row.rank, memberName(room, row), row.team ?? '', row.points]),
    },
    { heading: teams, columns: [rank, team, points], rows: teamRows },
  ];
  return <PrintedTables {...paper} tables={tables} />;
}
