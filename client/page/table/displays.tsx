import type { ComponentChildren, VNode } from 'preact';
import { timeLeft } from '../../../shared/table/clock.js';
import type { Table } from '../../../shared/table/state.js';
import { tableWords } from '../../../shared/words/en/table.js';
import { minutesAndSeconds } from '../../../shared/words/format.js';
import { JoinSign } from '../room/invite.js';
import type { MiniatureProps, Terms } from '../room/view.js';
import { LOW_TIME_MS, Timer } from '../ui/timer.js';

// One game for those who only look: on a projector, and on another room's wall. `children` are its board.

interface GameProjectorProps {
  code: string;
  terms?: Terms;
  seats: ComponentChildren;
  headline: string;
  detail?: string;
  /** Below those. */
  notes?: ComponentChildren;
  children: ComponentChildren;
}

export function GameProjector({
  code,
  terms,
  seats,
  headline,
  detail,
  notes,
  children,
}: GameProjectorProps): VNode {
  return (
    <main class="projector duo">
      {children}
      <div class="wing">
        {seats}
        <div class="herald" role="status">
          <h2>{headline}</h2>
          <p>{detail}</p>
          {terms?.isDecider && <p>{terms.note}</p>}
        </div>
        {notes}
        <JoinSign code={code} />
      </div>
    </main>
  );
}

interface WallGameProps extends MiniatureProps {
  table: Pick<Table, 'clock' | 'toMove' | 'result'>;
  /** The names of the two sides, in the order of the seats. */
  sideNames: Record<string, string>;
  /** The computer's sides, whose clocks never run. */
  untimed?: string[];
  children: ComponentChildren;
}

export function WallGame({ room, names, table, sideNames, untimed, children }: WallGameProps): VNode {
  const [first, second] = Object.entries(sideNames).map(([side, sideName], seat) => {
    const isToMove = !table.result && table.toMove.includes(side);
    const left = timeLeft(table, side, room.now());
    return (
      <p key={side} class={`${side} ${isToMove ? 'to-move' : ''}`}>
        {names[seat]}
        {left !== null && !table.result && !untimed?.includes(side) && (
          <Timer
            class="time"
            label={tableWords.seats.clock({ side: sideName })}
            face={minutesAndSeconds(Math.floor(left / 1000))}
            isLow={left < LOW_TIME_MS}
            isUnsure={isToMove && !room.isLive}
          />
        )}
      </p>
    );
  });
  return (
    <div class="miniature">
      {second}
      {children}
      {first}
    </div>
  );
}
