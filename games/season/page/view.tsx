import { paperWords } from 'duelhall/kit';
import {
  Fit,
  Invite,
  JoinSign,
  lazy,
  MemberCard,
  preactView,
  retitle,
  useTicking,
  type ViewProps,
} from 'duelhall/view';
import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { countedEvents, tableOf } from '../table.js';
import { seasonWords as words } from '../words/en/season.js';
import { EventsCard, inOrder } from './events.js';
import type { Printout } from './printing.js';
import { eventTime, eventTitle, MemberList, seasonTitle, TeamList } from './table.js';

export { seasonFold as fold } from '../room/state.js';

type Props = ViewProps<'season'>;

const HostCards = lazy(async () => (await import('./host-cards.js')).HostCards);
const ClassListForm = lazy(async () => (await import('./host-cards.js')).ClassListForm);
const MemberDialog = lazy(async () => (await import('./member-dialog.js')).MemberDialog);
const Printing = lazy(async () => (await import('./printing.js')).Printing);

/** Kept in the address, so that a member's page has a link and outlasts a reload. */
function useChosenMember(): [number, (member: number) => void] {
  const [chosen, setChosen] = useState(() => Number(new URLSearchParams(location.search).get('member')));
  const choose = (member: number): void => {
    history.replaceState(null, '', location.pathname + (member ? `?member=${member}` : ''));
    setChosen(member);
  };
  return [chosen, choose];
}

function Room(props: Props): VNode {
  const { room, play, isHost } = props;
  const rows = useMemo(() => tableOf(play), [play]);
  const [chosen, choose] = useChosenMember();
  const [printing, setPrinting] = useState<{ what: Printout; only?: number }>();
  const title = seasonTitle(room);
  useEffect(() => retitle(title), [title]);
  const row = rows.find(({ member }) => member === chosen);
  return (
    <main class="contest season">
      <header>
        <h2>
          <bdi>{title}</bdi>
        </h2>
      </header>
      <div class="stage">
        {isHost && rows.length === 0 && (
          <section class="card first-step">
            <h2>{words.addMembers}</h2>
            <ClassListForm {...props} />
          </section>
        )}
        {(rows.length > 0 || play.events.length > 0) && <EventsCard {...props} />}
        {rows.length > 0 && (
          <section class="card table">
            <h2>{paperWords.standings}</h2>
            <MemberList room={room} rows={rows} onChoose={choose} />
            <small>
              {words.points} {play.best && words.bestCount({ count: play.best })}
            </small>
          </section>
        )}
      </div>
      <div class="side">
        <MemberCard season={room.code} code={room.code} asksCode={!isHost} />
        <TeamList rows={rows} />
        {isHost && <HostCards {...props} rows={rows} onPrint={(what) => setPrinting({ what })} />}
        <Invite code={room.code} hasProjector={isHost} />
      </div>
      {row && !printing && (
        <MemberDialog
          {...props}
          row={row}
          onSlip={() => setPrinting({ what: 'slips', only: chosen })}
          onClose={() => choose(0)}
        />
      )}
      {printing && (
        <Printing
          what={printing.what}
          room={room}
          rows={rows.filter(({ member }) => member === (printing.only ?? member))}
          onClose={() => setPrinting(undefined)}
        />
      )}
    </main>
  );
}

const PAGE_ROWS = 30;
const ONE_COLUMN = 12;
const PAGE_MS = 10_000;

function Projector({ room, play }: Props): VNode {
  const rows = useMemo(() => tableOf(play), [play]);
  // Nobody can scroll a projector, so a long table turns its own pages.
  useTicking(rows.length > PAGE_ROWS ? 1000 : null);
  const since = useMemo(Date.now, []);
  const from = PAGE_ROWS * (Math.floor((Date.now() - since) / PAGE_MS) % Math.ceil(rows.length / PAGE_ROWS));
  const latest = countedEvents(play).at(-1);
  const next = inOrder(play.events).find(({ status }) => status !== 'finished');
  return (
    <main class="projector season-show">
      <div class="wing">
        <header>
          <h2>
            <bdi>{seasonTitle(room)}</bdi>
          </h2>
          {next && (
            <small>
              <bdi>{eventTitle(next)}</bdi> ·{' '}
              {next.status === 'waiting' && next.request.startsAt
                ? words.starts({ at: eventTime(next) })
                : words.statuses[next.status as 'playing']}
            </small>
          )}
        </header>
        <Fit>
          <TeamList rows={rows} />
        </Fit>
        <JoinSign code={room.code} />
      </div>
      <div class="wing">
        <h2>{latest ? words.after({ title: eventTitle(latest) }) : words.members({ count: rows.length })}</h2>
        <Fit>
          <div class={rows.length > ONE_COLUMN ? 'two-columns' : undefined}>
            <MemberList room={room} rows={rows.slice(from, from + PAGE_ROWS)} />
          </div>
        </Fit>
      </div>
    </main>
  );
}

export default preactView<'season'>({ room: Room, projector: Projector });
