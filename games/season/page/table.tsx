import type { LiveRoom } from 'duelhall/client';
import { memberWords, paperWords, teamStandings } from 'duelhall/kit';
import { sharedRoomLink, TAB_MEMBER, titleOf } from 'duelhall/view';
import type { VNode } from 'preact';
import { codeKey, type Fixture, type Member } from '../room/state.js';
import type { Row } from '../table.js';
import { seasonWords as words } from '../words/en/season.js';

export type Season = LiveRoom<'season'>;

export const seasonTitle = ({ state }: Season): string => state.play.title || titleOf('season');

export const memberName = ({ names }: Season, { member, person }: Member): string =>
  names[person] ?? memberWords.nameless({ member });

export const eventTitle = ({ request }: Fixture): string => request.title ?? titleOf(request.game);

export const eventTime = ({ status, request, at }: Fixture): number =>
  (status === 'waiting' && request.startsAt) || at;

/** In two halves, as on its slip. Only the host has it. */
export const codeOf = ({ sealed }: Season, { member }: Member): string =>
  String(sealed[codeKey(member)] ?? '').replace(/^.{4}/, '$&-');

/** The code rides in the fragment, which reaches no server log. */
export const slipLink = (room: Season, member: Member): string =>
  `${sharedRoomLink(room.code)}#member=${codeOf(room, member)}`;

/** A projector sets a longer one smaller, on two lines. */
const LONG_NAME = 16;

function Rise({ rise }: Row): VNode {
  const places = Math.abs(rise);
  return (
    <span class={rise > 0 ? 'rise up' : 'rise down'}>
      {rise !== 0 && (
        <span role="img" aria-label={(rise > 0 ? words.rose : words.fell)({ places })}>
          {rise > 0 ? '▲' : '▼'}
          {places}
        </span>
      )}
    </span>
  );
}

/** Without `onChoose`, as on a projector, names are plain text and teams are left out. */
export function MemberList({
  room,
  rows,
  onChoose,
}: {
  room: Season;
  rows: Row[];
  onChoose?(member: number): void;
}): VNode {
  const own = TAB_MEMBER?.season === room.code ? TAB_MEMBER.member : null;
  const hasBegun = room.state.play.events.some(({ counted, places }) => counted && places.length > 0);
  return (
    <ol class="ranking">
      {rows.map((row) => {
        const text = memberName(room, row);
        const name = <bdi class={text.length > LONG_NAME ? 'long' : undefined}>{text}</bdi>;
        return (
          <li key={row.member} value={row.rank} class={row.member === own ? 'own' : undefined}>
            {hasBegun && <i>{row.rank}</i>}
            {onChoose ? (
              <button
                type="button"
                class="entrant"
                aria-haspopup="dialog"
                onClick={() => onChoose(row.member)}
              >
                {name}
              </button>
            ) : (
              name
            )}
            {onChoose && row.team && (
              <small>
                <bdi>{row.team}</bdi>
              </small>
            )}
            <Rise {...row} />
            {hasBegun && <b>{row.points}</b>}
          </li>
        );
      })}
    </ol>
  );
}

export function TeamList({ rows }: { rows: Row[] }): VNode | null {
  const teams = teamStandings(rows);
  const hasBegun = teams.some(({ points }) => points > 0);
  return teams.length > 0 ? (
    <section class="card teams">
      <h2>{paperWords.teams}</h2>
      <ol class="ranking">
        {teams.map(({ team, size, rank, points }) => (
          <li key={team} value={rank}>
            {hasBegun && <i>{rank}</i>}
            <bdi>{team}</bdi>
            <small>{words.members({ count: size })}</small>
            {hasBegun && <b>{points}</b>}
          </li>
        ))}
      </ol>
    </section>
  ) : null;
}
