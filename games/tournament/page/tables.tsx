import { range, withHalves } from 'duelhall/kit';
import { TableHead } from 'duelhall/view';
import type { VNode } from 'preact';
import { opponentIn, scoreIn } from '../games.js';
import { bracketIn, type Entrant, type Match, teamOf } from '../room/state.js';
import type { Tie } from '../schedules.js';
import type { Standing } from '../standings.js';
import { tournamentWords as words } from '../words/en/tournament.js';
import { EntrantName, entrantName, RoomLink, roundTitle, type Tournament } from './wording.js';

// The standings, the cross-table and the bracket.

interface TableProps {
  room: Tournament;
  /** Without it, as on a projector, names are plain text. */
  onChoose?(entrant: number): void;
}

function Name({ room, entrant, onChoose }: TableProps & { entrant: number }): VNode {
  const name = <EntrantName room={room} entrant={entrant} />;
  return onChoose ? (
    <button type="button" class="entrant" aria-haspopup="dialog" onClick={() => onChoose(entrant)}>
      {name}
    </button>
  ) : (
    name
  );
}

function noteOnEntrant(
  { you, presence, state }: Tournament,
  { number, person, status }: Entrant,
): string | false {
  if (person === you) return words.standings.notes.you;
  if (status !== 'in') return status !== 'removed' && words.standings.notes[status];
  const isAway = state.play.stage === 'entry' && person in presence.away;
  return [teamOf(state.play, number), isAway && words.standings.notes.away].filter(Boolean).join(', ');
}

export function Roll({
  standings,
  ...props
}: TableProps & { standings: Pick<Standing, 'entrant'>[] }): VNode {
  return (
    <ul class="entrants">
      {standings.map(({ entrant }) => (
        <li key={entrant.number}>
          <Name {...props} entrant={entrant.number} /> <small>{noteOnEntrant(props.room, entrant)}</small>
        </li>
      ))}
    </ul>
  );
}

export function StandingsList({ standings, ...props }: TableProps & { standings: Standing[] }): VNode {
  return (
    <ol class="ranking">
      {standings.map(({ entrant, rank, points }) => (
        <li key={entrant.number} value={rank} class={entrant.person === props.room.you ? 'own' : undefined}>
          <i>{rank}</i>
          <Name {...props} entrant={entrant.number} />
          <small class={entrant.status}>{noteOnEntrant(props.room, entrant)}</small>
          <b>{withHalves(points)}</b>
        </li>
      ))}
    </ol>
  );
}

/** What an entrant scored in a game, as a link to it. */
function Score({
  room,
  match,
  entrant,
  under,
}: {
  room: Tournament;
  match: Match;
  entrant: number;
  under?: number;
}): VNode {
  const points = withHalves(scoreIn(match, entrant)) + (match.reason === 'ruling' ? '*' : '');
  const isUnplayed = match.blue === null || match.walkover || match.reason === 'no_show';
  const score = !match.result ? '…' : isUnplayed ? `(${points})` : points;
  const name = entrantName(room, opponentIn(match, entrant));
  const face = (
    <>
      <span aria-hidden="true">{score}</span>
      {under && <small aria-hidden="true">{under}</small>}
      <span class="unseen">
        {match.blue === null
          ? words.games.bye(match)
          : words.games.scoreAgainst({ round: match.round, name, score })}
      </span>
    </>
  );
  return match.room ? (
    <RoomLink code={match.room} class="score">
      {face}
    </RoomLink>
  ) : (
    <span class="score">{face}</span>
  );
}

/** Half of an opponent's half point is a quarter. */
function withQuarters(figure: number): string {
  const part = ['', '¼', '½', '¾'][(figure % 1) * 4];
  return `${Math.floor(figure) || (part ? '' : 0)}${part}`;
}

export function CrossTable({ room, standings }: { room: Tournament; standings: Standing[] }): VNode {
  const rounds = range(room.state.play.round, 1);
  const ranks = new Map(standings.map(({ entrant, rank }) => [entrant.number, rank]));
  const hasTiebreaks = room.state.play.format !== 'knockout';
  const { name, points, buchholz, buchholzShort, sonnebornBerger, sonnebornBergerShort } = words.standings;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls sideways, so the keyboard must reach it
    <section class="cross-table" tabIndex={0} aria-label={words.standings.crossTable}>
      <table>
        <TableHead
          headings={[
            name,
            ...rounds.map(String),
            points,
            ...(hasTiebreaks
              ? [
                  <abbr key="BH" title={buchholz}>
                    {buchholzShort}
                  </abbr>,
                  <abbr key="SB" title={sonnebornBerger}>
                    {sonnebornBergerShort}
                  </abbr>,
                ]
              : []),
          ]}
        />
        <tbody>
          {standings.map(({ entrant: { number }, games, ...figures }) => (
            <tr key={number}>
              <th scope="row">
                <i>{figures.rank}</i> <bdi>{entrantName(room, number)}</bdi>
              </th>
              {rounds.map((round) => (
                <td key={round}>
                  {games.map(
                    (match) =>
                      match.round === round && (
                        <Score
                          key={match.leg}
                          room={room}
                          match={match}
                          entrant={number}
                          under={ranks.get(opponentIn(match, number) ?? 0)}
                        />
                      ),
                  )}
                </td>
              ))}
              <td>
                <b>{withHalves(figures.points)}</b>
              </td>
              {hasTiebreaks &&
                [figures.buchholz, figures.sonnebornBerger].map((figure, column) => (
                  <td key={column}>{withQuarters(figure)}</td>
                ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

export function TieBox({ tie, ...props }: TableProps & { tie: Tie<Match> }): VNode {
  return (
    <li class={tie.forThird ? 'tie third' : 'tie'}>
      {tie.forThird && <small>{words.standings.third}</small>}
      {tie.entrants.map((entrant, place) => (
        <p
          key={place}
          class={!entrant || tie.winner === undefined ? '' : entrant === tie.winner ? 'through' : 'out'}
        >
          {entrant ? (
            <Name {...props} entrant={entrant} />
          ) : (
            <small>{entrant === null ? words.standings.bye : words.standings.undecided}</small>
          )}
          {entrant &&
            tie.games.map((match) => (
              <Score key={match.leg} room={props.room} match={match} entrant={entrant} />
            ))}
        </p>
      ))}
    </li>
  );
}

export function Bracket({ from = 1, ...props }: TableProps & { from?: number }): VNode {
  const { play } = props.room.state;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls sideways, so the keyboard must reach it
    <section class="bracket" tabIndex={0} aria-label={words.standings.bracket}>
      {bracketIn(play)
        .slice(from - 1)
        .map((ties, index) => (
          <div key={from + index}>
            <h3>{roundTitle(play, (play.playoff?.after ?? 0) + from + index)}</h3>
            <ol>
              {ties.map((tie, place) => (
                <TieBox key={place} {...props} tie={tie} />
              ))}
            </ol>
          </div>
        ))}
    </section>
  );
}
