import type { LiveRoom } from 'duelhall/client';
import {
  type ClockReadings,
  keptFor,
  minutesAndSeconds,
  personIn,
  timeLeft,
  turnOf,
  withHalves,
} from 'duelhall/kit';
import type { ViewProps } from 'duelhall/view';
import {
  downloadPath,
  fetchPatiently,
  LOW_TIME_MS,
  nameOf,
  reporting,
  shortName,
  Timer,
  takeFromFragment,
  toast,
  unseen,
  useBusy,
  useTicking,
  withSlots,
} from 'duelhall/view';
import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { SIDES, type Side } from '../board.js';
import { sitAnywhere } from '../player.js';
import { STRAIGHT_TILE } from '../rules.js';
import { labyrinthWords as words } from '../words/en/labyrinth.js';
import { TilePicture } from './tile.js';

interface SeatProps extends ViewProps<'labyrinth'> {
  side: Side;
  /** When replaying a finished game, the clocks at the move shown, or undefined until they have come. */
  replayed: Record<Side, number> | undefined | null;
}

function clockFace(ms: number): string {
  if (ms < LOW_TIME_MS) return `0:0${(Math.floor(ms / 100) / 10).toFixed(1)}`;
  return minutesAndSeconds(Math.floor(ms / 1000));
}

/** Each move's clocks, fetched once a timed game is over. */
export function useClockReadings({ room, play }: ViewProps<'labyrinth'>): ClockReadings | undefined {
  const [readings, setReadings] = useState<ClockReadings>();
  const isWanted = play.clock !== null && play.result !== null;
  useLayoutEffect(() => {
    if (!isWanted) return;
    fetchPatiently(downloadPath(room.code, 'clocks', play.gameNumber))
      .then(async (response) => setReadings((await response.json()).clocks))
      .catch(() => undefined);
  }, [isWanted, room, play.gameNumber]);
  return readings;
}

function Clock({ room, play, side, replayed }: SeatProps): VNode | null {
  const isRunning = turnOf(play) === side && play.clock !== null && play.clock.runningSince !== null;
  useTicking(isRunning ? 100 : null);
  if (!play.clock || play.seats[side].kind === 'computer') return null;
  const left = replayed === null ? timeLeft(play, side, room.now()) : replayed?.[side];
  // Blank rather than gone, so that the board doesn't shift.
  if (typeof left !== 'number')
    return (
      <span class="clock" aria-hidden="true">
        –:––
      </span>
    );
  return (
    <Timer
      class="clock"
      label={words.seats.clock({ side })}
      face={clockFace(left)}
      isLow={left < LOW_TIME_MS}
      isUnsure={isRunning && !room.isLive}
    />
  );
}

export function SeatCard(props: SeatProps): VNode {
  const { room, play, side } = props;
  const seat = play.seats[side];
  const person = personIn(seat);
  const showsScore = play.gameNumber > 1 || play.result !== null;
  return (
    <div class={`seat ${side} ${turnOf(play) === side ? 'to-move' : ''}`}>
      <TilePicture cell={STRAIGHT_TILE[side]} owner={side} />
      <span class="who">
        <small>
          {words.seats.label({
            side,
            level: seat.kind === 'computer' ? seat.level : null,
            isYou: person !== null && person === room.you,
            isAway: person !== null && person in room.presence.away,
          })}
        </small>
        {seat.kind === 'person' && <bdi>{nameOf(room.names, seat.person)}</bdi>}
        {seat.kind === 'computer' && (
          <bdi>{shortName(room.names[seat.entrant ?? ''] ?? words.seats.computer)}</bdi>
        )}
        {seat.kind === 'open' && <em>{words.seats.open}</em>}
      </span>
      {showsScore && (
        <b class="score" title={words.seats.score}>
          {withSlots(words.seats.scoreIs, { score: <>{withHalves(play.score[side])}</> }, unseen)}
        </b>
      )}
      <Clock {...props} />
    </div>
  );
}

export function SitButtons({ room, play, send, sides }: ViewProps<'labyrinth'> & { sides: Side[] }): VNode {
  const [isBusy, run] = useBusy();
  function labelOf(side: Side): string {
    const seat = play.seats[side];
    const isComputers = seat.kind === 'computer';
    if (isComputers && seat.standsInFor === room.you) return words.seats.takeBack;
    return (isComputers && sides.length === 1 ? words.seats.replace : words.seats.sit)({ side });
  }
  return (
    <div class="buttons fill">
      {sides.map((side) => (
        <button
          key={side}
          type="button"
          class="primary large"
          disabled={isBusy || !room.isLive}
          onClick={() => run(() => send({ type: 'sit', side, epoch: play.epoch }))}
        >
          {labelOf(side)}
        </button>
      ))}
    </div>
  );
}

/** Tells everybody why a seat of the computer's isn't there for the taking. */
export function ClosedSeatNote({ room, play }: ViewProps<'labyrinth'>): VNode | null {
  const notes = SIDES.flatMap((side) => {
    const seat = play.seats[side];
    const keeper = keptFor(seat);
    if (play.result || seat.kind !== 'computer') return [];
    if (keeper === null) return play.computerSeatClosed ? words.seats.closed({ side }) : [];
    return keeper === room.you
      ? words.seats.keptForYou
      : words.seats.kept({ side, name: nameOf(room.names, keeper) });
  });
  return notes.length > 0 ? <p class="hint">{notes.join(' ')}</p> : null;
}

/** Seats a person who came by a `sittingPath`. */
export function useSeatOnArrival(room: LiveRoom<'labyrinth'>): void {
  useLayoutEffect(() => {
    const sit = async (): Promise<void> => {
      if (!(await sitAnywhere(room))) toast(words.seats.noneFree);
    };
    if (takeFromFragment('sit') !== null) void reporting(sit());
  }, [room]);
}
