import { Fit, IS_EMBED, JoinSign, lazy, useTicking, type ViewProps, withSlots } from 'duelhall/view';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import {
  bracketIn,
  countEntrants,
  hasTeams,
  latestGames,
  type Match,
  takesNewcomers,
} from '../room/state.js';
import { type Standing, standingsOf } from '../standings.js';
import { tournamentWords as words } from '../words/en/tournament.js';
import { EventTitle, Schedule } from './billing.js';
import { Podium } from './podium.js';
import { Bracket, Roll, StandingsList, TieBox } from './tables.js';
import { WallBoard } from './wall.js';
import {
  BreakCountdown,
  boardGames,
  describeProgress,
  entrantName,
  noteOn,
  stageTitle,
  type Tournament,
} from './wording.js';

const TeamsCard = lazy(async () => (await import('./extras.js')).TeamsCard);

type Props = ViewProps<'tournament'>;

/** A board stays this long before a more exciting one takes its place, and its ending stays for `ENDING_MS`. */
const FEATURE_MS = 12_000;
const ENDING_MS = 4000;
/** How much more exciting that one must be. */
const MARGIN = 0.08;
/** For the top board, and less for each below it. */
const TOP_BOARD_BONUS = 0.1;
const PAGE_MS = 7000;
const SMALL_BOARDS = 4;
const RESULTS_SHOWN = 2;
const LEADERS_SHOWN = 12;
const NAMES_SHOWN = 64;

/** The board to show large, and the next most exciting ones in the order of the boards. */
export function useFeatured({ room, play }: Props): { featured?: Match; others: Match[] } {
  const shown = useRef({ room: '', since: 0, endedAt: 0 });
  const games = boardGames(play).filter((match) => room.boards[match.room ?? '']);
  const interest = (match: Match): number =>
    match.result
      ? -1
      : (room.boards[match.room ?? '']?.excitement ?? 0) + TOP_BOARD_BONUS / (1 + games.indexOf(match));
  const ranked = games.toSorted((a, b) => interest(b) - interest(a));
  const [best] = ranked;
  const now = Date.now();
  let featured = games.find((match) => match.room === shown.current.room);
  if (featured?.result) shown.current.endedAt ||= now;
  const mayChange = featured?.result
    ? now > shown.current.endedAt + ENDING_MS
    : now > shown.current.since + FEATURE_MS;
  if (best && (!featured || (mayChange && interest(best) > interest(featured) + MARGIN))) {
    featured = best;
    shown.current = { room: best.room ?? '', since: now, endedAt: 0 };
  }
  const next = ranked.filter((match) => match !== featured).slice(0, SMALL_BOARDS);
  return { featured, others: games.filter((match) => next.includes(match)) };
}

/** Nobody can scroll a projector, so a long list turns its own pages. */
function pageOf<Item>(items: Item[], size: number, since: number): Item[] {
  const page = Math.floor((Date.now() - since) / PAGE_MS) % Math.ceil(items.length / size);
  return items.slice(page * size, (page + 1) * size);
}

/** The standings or the bracket, in as many rows as there is room for. */
function Ranking({
  room,
  standings,
  rows,
}: {
  room: Tournament;
  standings: Standing[];
  rows: number;
}): VNode {
  const { play } = room.state;
  const { stage, playoff } = play;
  const round = play.round - (playoff?.after ?? 0);
  // Each stage begins with the leaders.
  const since = useMemo(Date.now, [stage]);
  const ties = playoff && stage === 'finished' ? [] : bracketIn(play);
  const from = stage === 'round' ? round : Math.max(1, Math.min(round, ties.length - 1));
  // The byes come after the ties that are played.
  const open = (ties[from - 1] ?? []).toSorted(
    (a, b) => Number(a.entrants.includes(null)) - Number(b.entrants.includes(null)),
  );
  if (ties.length > 0 && ties.length - from < 2) return <Bracket room={room} from={from} />;
  if (ties.length > 0)
    return (
      <ol class="ties">
        {pageOf(open, 2 * Math.floor(rows / 2.5), since).map((tie) => (
          <TieBox key={open.indexOf(tie)} room={room} tie={tie} />
        ))}
      </ol>
    );
  const columns = standings.length > rows ? 2 : 1;
  return (
    <div
      class="ranks"
      style={{ '--rows': Math.min(rows, Math.ceil(standings.length / columns)), '--columns': columns }}
    >
      <StandingsList room={room} standings={pageOf(standings, columns * rows, since)} />
    </div>
  );
}

/** Apart from the words around it, so that a line that is too long loses only the end of a name. */
const nameIn = (room: Tournament, entrant: number | null): VNode => <bdi>{entrantName(room, entrant)}</bdi>;

function describeResult(room: Tournament, match: Match): ComponentChildren {
  const [red, blue] = [nameIn(room, match.red), nameIn(room, match.blue)];
  if (match.result === 'draw') return withSlots(words.games.draws, { red, blue });
  if (match.result === 'none') return withSlots(words.games.noResult, { red, blue });
  return withSlots(
    words.games.beats,
    match.result === 'red' ? { winner: red, loser: blue } : { winner: blue, loser: red },
  );
}

/** A tick for each game of the round, and the results that came in last. */
function Results({ room, play }: Props): VNode {
  const [heard, setHeard] = useState<number[]>([]);
  useLayoutEffect(
    () =>
      room.on('event', (event) => {
        if (event.type === 'reported' || event.type === 'ruled')
          setHeard((before) =>
            [event.game, ...before.filter((game) => game !== event.game)].slice(0, RESULTS_SHOWN),
          );
      }),
    [room],
  );
  const bye = latestGames(play).find(({ blue }) => blue === null);
  return (
    <div class="ticker">
      {play.rolling?.isOver === false ? (
        <BreakCountdown room={room} />
      ) : (
        <div class="ticks" role="img" aria-label={describeProgress(play)}>
          {boardGames(play).map(({ red, result }) => (
            <i key={red} class={result ? 'ended' : ''} />
          ))}
        </div>
      )}
      {heard.map((game) => {
        const match = play.games[game];
        return (
          match &&
          (play.rolling || game >= play.latestFrom) && (
            <p key={game}>
              {describeResult(room, match)}
              <small>{noteOn(match)}</small>
            </p>
          )
        );
      })}
      {bye && <p class="bye">{withSlots(words.games.hasBye, { name: nameIn(room, bye.red) })}</p>}
    </div>
  );
}

export function Projector(props: Props): VNode {
  const { room, play } = props;
  const standings = useMemo(() => standingsOf(play), [play]);
  const { featured, others } = useFeatured(props);
  useTicking(500);
  // The last game's ending is seen before the standings take its place.
  const lastInPlay = useRef(0);
  if (play.stage === 'round') lastInPlay.current = Date.now();
  const showsBoards = play.stage === 'round' || (featured && Date.now() < lastInPlay.current + ENDING_MS);

  if (play.stage === 'entry')
    return (
      <main class="projector gathering entry">
        <div class="herald">
          <h2>{words.stage.entry}</h2>
          <p>{words.stage.entrants({ count: countEntrants(play) })}</p>
          <JoinSign code={room.code} />
        </div>
        <div class="wing">
          <div class="billing">
            <EventTitle room={room} />
            <Schedule room={room} />
          </div>
          <Fit>
            <Roll room={room} standings={standings.slice(-NAMES_SHOWN)} />
          </Fit>
        </div>
      </main>
    );
  if (showsBoards)
    return (
      <main class="projector contest-show">
        {featured ? <WallBoard key={featured.room} {...props} match={featured} isLarge /> : <div />}
        <div class="wing">
          <EventTitle room={room} />
          <header>
            <h2>{stageTitle(play)}</h2>
            <Results {...props} />
            {!IS_EMBED && <JoinSign code={room.code} />}
          </header>
          <Ranking
            room={room}
            standings={standings.slice(0, LEADERS_SHOWN)}
            rows={others.length > 0 ? LEADERS_SHOWN / 2 : LEADERS_SHOWN}
          />
          <div class="others">
            {others.map((match) => (
              <WallBoard key={match.room} {...props} match={match} />
            ))}
          </div>
        </div>
      </main>
    );
  return (
    <main class="projector contest-show resting">
      <div class="herald">
        {play.ending ? (
          <Fit>
            <Podium room={room} standings={standings} />
          </Fit>
        ) : (
          <BreakCountdown room={room} />
        )}
        {play.ending && play.ending !== 'complete' && <small>{words.stage.endings[play.ending]}</small>}
        {takesNewcomers(play) && <JoinSign code={room.code} />}
      </div>
      <div class="wing">
        <EventTitle room={room} />
        <h2>{stageTitle(play)}</h2>
        {hasTeams(play) && <TeamsCard room={room} standings={standings} />}
        <Ranking room={room} standings={standings} rows={hasTeams(play) ? 10 : 12} />
      </div>
    </main>
  );
}

const LEADERS_IN_PREVIEW = 5;

/** The board that the projector would feature, and the leaders. */
export function Preview(props: ViewProps<'tournament'>): VNode {
  const { room, play } = props;
  const { featured } = useFeatured(props);
  const leaders = useMemo(() => standingsOf(play).slice(0, LEADERS_IN_PREVIEW), [play]);
  useTicking(500);
  const standings = <StandingsList room={room} standings={leaders} />;
  return (
    <>
      <div class="game-board featured">
        {featured ? <WallBoard key={featured.room} {...props} match={featured} isLarge /> : standings}
      </div>
      <div class="controls">
        <h2>{stageTitle(play)}</h2>
        {featured && standings}
      </div>
    </>
  );
}
