import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { type ClockReadings, timeLeft } from '../../../shared/table/clock.js';
import { canSit, keptFor, personIn, seatOf, sidesOf, turnsOf } from '../../../shared/table/state.js';
import { tableWords } from '../../../shared/words/en/table.js';
import { minutesAndSeconds, withHalves } from '../../../shared/words/format.js';
import { fetchPatiently } from '../fetching.js';
import { downloadPath, takeFromFragment } from '../links.js';
import { useBusy, useTicking } from '../ui/hooks.js';
import { LOW_TIME_MS, nameOf, shortName, Timer, unseen, withSlots } from '../ui/text.js';
import { toast } from '../ui/toasts.js';
import { named, type TableProps } from './props.js';

const words = tableWords.seats;

export interface SeatsProps extends TableProps {
  /** A side's picture, such as its piece. */
  emblemOf?(side: string): ComponentChildren;
  /** While a finished game is replayed, how many of its moves are shown. */
  replayedPlies?: number;
}

/** The name of whoever sits on a side. */
export function playerName({ room, table }: TableProps, side: string): string {
  const seat = seatOf(table, side);
  if (seat.kind === 'person') return nameOf(room.names, seat.person);
  return seat.kind === 'open' ? words.open : shortName(room.names[seat.entrant ?? ''] ?? words.computer);
}

function clockFace(ms: number): string {
  if (ms < LOW_TIME_MS) return `0:0${(Math.floor(ms / 100) / 10).toFixed(1)}`;
  return minutesAndSeconds(Math.floor(ms / 1000));
}

/** Each move's clocks, fetched once a timed game is over. */
function useClockReadings({ room, table }: TableProps): ClockReadings | undefined {
  const [readings, setReadings] = useState<ClockReadings>();
  const isWanted = table.clock !== null && table.result !== null;
  useLayoutEffect(() => {
    setReadings(undefined);
    if (!isWanted) return;
    fetchPatiently(downloadPath(room.code, 'clocks', table.gameNumber))
      .then(async (response) => setReadings((await response.json()).clocks))
      .catch(() => undefined);
  }, [isWanted, room, table.gameNumber]);
  return readings;
}

function Clock(props: SeatsProps & { of: string; readings?: ClockReadings }): VNode | null {
  const { room, table, of: side, readings, replayedPlies } = props;
  const isRunning = turnsOf(table).includes(side) && typeof table.clock?.runningSince === 'number';
  useTicking(isRunning ? 100 : null);
  if (!table.clock || seatOf(table, side).kind === 'computer') return null;
  const left =
    replayedPlies === undefined ? timeLeft(table, side, room.now()) : readings?.[replayedPlies]?.[side];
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
      label={words.clock(named(props, side))}
      face={clockFace(left)}
      isLow={left < LOW_TIME_MS}
      isUnsure={isRunning && !room.isLive}
    />
  );
}

/** A card for each seat, with its player, score and clock. */
export function Seats(props: SeatsProps): VNode {
  const { room, table, emblemOf } = props;
  const readings = useClockReadings(props);
  const showsScore = table.gameNumber > 1 || table.result !== null;
  function cardOf(side: string): VNode {
    const seat = seatOf(table, side);
    const Name = seat.kind === 'open' ? 'em' : 'bdi';
    return (
      <div key={side} class={`seat ${side} ${turnsOf(table).includes(side) ? 'to-move' : ''}`}>
        {emblemOf?.(side)}
        <span class="who">
          <small>
            {words.label({
              ...named(props, side),
              level: seat.kind === 'computer' ? seat.level : null,
              isYou: side === props.side && !props.owner,
              isAway: (personIn(seat) ?? '') in room.presence.away,
            })}
          </small>
          <Name>{playerName(props, side)}</Name>
        </span>
        {showsScore && (
          <b class="score" title={words.score}>
            {withSlots(words.scoreIs, { score: <>{withHalves(table.score[side] ?? 0)}</> }, unseen)}
          </b>
        )}
        <Clock {...props} of={side} readings={readings} />
      </div>
    );
  }
  return <div class="seats">{sidesOf(table).map(cardOf)}</div>;
}

/** A button for each seat that this person could take, or with `anySeat`, one with that label for them all. */
export function SitButtons(props: TableProps & { anySeat?: string }): VNode | null {
  const { room, table, send, anySeat } = props;
  const [isBusy, run] = useBusy();
  const sides = props.side
    ? []
    : sidesOf(table).filter((side) => canSit(table, side, room.you, room.state.host));
  // One who came by a `sittingPath` has asked already. Somebody else may be quicker.
  useLayoutEffect(() => {
    if (takeFromFragment('sit') !== null && !props.side)
      room.send({ type: 'sit' } as never).catch(() => toast(words.noneFree));
  }, [room]);
  function labelOf(side: string): string {
    const seat = seatOf(table, side);
    const isComputers = seat.kind === 'computer';
    if (isComputers && seat.standsInFor === room.you) return words.takeBack;
    if (isComputers && sides.length === 1) return words.replace(named(props, side));
    return anySeat ?? words.sit(named(props, side));
  }
  if (sides.length === 0) return null;
  return (
    <div class="buttons fill">
      {(anySeat && sides.length > 1 ? [undefined] : sides).map((side) => (
        <button
          key={side}
          type="button"
          class="primary large"
          disabled={isBusy || !room.isLive}
          onClick={() => run(() => send({ type: 'sit', side }))}
        >
          {side ? labelOf(side) : anySeat}
        </button>
      ))}
    </div>
  );
}

/** Tells everybody why a seat of the computer's isn't there for the taking. */
export function ClosedSeatNote(props: TableProps): VNode | null {
  const { room, table } = props;
  const notes = sidesOf(table).flatMap((side) => {
    const seat = seatOf(table, side);
    const keeper = keptFor(seat);
    if (table.result || seat.kind !== 'computer') return [];
    if (keeper === null) return table.computerSeatClosed ? words.closed(named(props, side)) : [];
    return keeper === room.you
      ? words.keptForYou
      : words.kept({ ...named(props, side), name: nameOf(room.names, keeper) });
  });
  return notes.length > 0 ? <p class="hint">{notes.join(' ')}</p> : null;
}
