import type { Naming } from 'duelhall/kit';
import { openNewRoom, recall, roomPath, Toggle, titleOf, useBusy, type ViewProps } from 'duelhall/view';
import type { VNode } from 'preact';
import type { Fixture } from '../room/state.js';
import { nextLike } from '../room/state.js';
import { seasonWords as words } from '../words/en/season.js';
import { eventTime, eventTitle, memberName } from './table.js';

type Props = ViewProps<'season'>;

/** Slow enough for a class to follow each round. */
const CLUB_TICK_MS = 9000;
const WINNERS_NAMED = 3;

function EventLine({ event, room, play, isHost, send }: Props & { event: Fixture }): VNode {
  const { status, counted, places } = event;
  const winners = play.members.filter(({ member }) =>
    places.some((each) => each.member === member && each.rank === 1),
  );
  const isScheduled = status === 'waiting' && event.request.startsAt !== undefined;
  const notes = [
    (isScheduled ? words.starts : words.on)({ at: eventTime(event) }),
    winners.length > 0 &&
      winners.length <= WINNERS_NAMED &&
      words.wonBy({ names: winners.map((each) => memberName(room, each)) }),
    !counted && words.leftOut,
  ];
  return (
    <li>
      <span>
        <a href={roomPath(event.room)}>
          <bdi>{eventTitle(event)}</bdi>
        </a>
        <small>{notes.filter(Boolean).join(' · ')}</small>
      </span>
      {status !== 'finished' && (
        <a
          class={isHost || isScheduled ? 'button small' : 'button small primary'}
          href={roomPath(event.room)}
        >
          {words.statuses[status]}
        </a>
      )}
      {status === 'finished' && isHost && (
        <Toggle
          checked={counted}
          onChange={(next) => send({ type: 'set_counted', event: event.room, counted: next })}
        >
          {words.counts}
        </Toggle>
      )}
    </li>
  );
}

function NewEvents({ room, play }: Props): VNode {
  const [isBusy, run] = useBusy();
  const open = (request: object): void => run(() => openNewRoom({ ...request, season: room.code } as never));
  const last = play.events.at(-1);
  const next = last && nextLike(last.request, room.now());
  return (
    <div class="buttons fill">
      {next && (
        <button type="button" class="primary stacked again" disabled={isBusy} onClick={() => open(next)}>
          {words.again}
          <small>
            <bdi>{next.title ?? titleOf(next.game)}</bdi>
            {next.startsAt && ` · ${words.starts({ at: next.startsAt })}`}
          </small>
        </button>
      )}
      {/* The home page has every game's options. */}
      <a class="button" href={`./?season=${room.code}`}>
        {words.newTournament}
      </a>
      <button
        type="button"
        disabled={isBusy}
        onClick={() =>
          open({ game: 'club', tickMs: CLUB_TICK_MS, naming: recall<Naming>('naming', 'typed') })
        }
      >
        {words.newClub}
      </button>
    </div>
  );
}

/** Those to come, the soonest first, and then those that are over, the latest first. */
export function inOrder(events: Fixture[]): Fixture[] {
  const byTime = events.toSorted((a, b) => eventTime(a) - eventTime(b));
  const isOver = ({ status }: Fixture): boolean => status === 'finished';
  return [...byTime.filter((event) => !isOver(event)), ...byTime.filter(isOver).reverse()];
}

export function EventsCard(props: Props): VNode {
  const { play, isHost } = props;
  return (
    <section class="card events">
      <h2>{words.events}</h2>
      {isHost && <NewEvents {...props} />}
      {play.events.length === 0 && <p>{words.noEvents}</p>}
      <ol class="fixtures">
        {inOrder(play.events).map((event) => (
          <EventLine key={event.room} {...props} event={event} />
        ))}
      </ol>
    </section>
  );
}
