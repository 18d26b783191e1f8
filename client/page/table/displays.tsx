import type { ComponentChildren, VNode } from 'preact';
import type { GameName } from '../../../shared/room/game.js';
import { timeLeft } from '../../../shared/table/clock.js';
import type { Table } from '../../../shared/table/state.js';
import { tableWords } from '../../../shared/words/en/table.js';
import { minutesAndSeconds } from '../../../shared/words/format.js';
import { JoinSign } from '../room/invite.js';
import type { MiniatureProps, ViewProps } from '../room/view.js';
import { LOW_TIME_MS, Timer } from '../ui/text.js';

// One game for those who only look: on a projector, in a preview and on another room's wall. `children` are its board.

interface GameDisplayProps {
  headline: string;
  detail?: string;
  /** Left out for a demonstration, which has no room. */
  view?: Pick<ViewProps<GameName>, 'place' | 'terms'> & { room: { code: string } };
  seats?: ComponentChildren;
  /** Below the status. */
  notes?: ComponentChildren;
  children: ComponentChildren;
}

export function GameDisplay({ view, seats, headline, detail, notes, children }: GameDisplayProps): VNode {
  if (view?.place !== 'projector')
    return (
      <>
        {seats}
        {children}
        <div class="controls">
          <div class="status-line">
            <strong>{headline}</strong>
            <span>{detail}</span>
          </div>
          {notes}
        </div>
      </>
    );
  return (
    <main class="projector duo">
      {children}
      <div class="wing">
        {seats}
        <div class="herald" role="status">
          <h2>{headline}</h2>
          <p>{detail}</p>
          {view.terms?.isDecider && <p>{view.terms.note}</p>}
        </div>
        {notes}
        <JoinSign code={view.room.code} />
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

export function WallGame({ room, labels, table, sideNames, untimed, children }: WallGameProps): VNode {
  const [first, second] = Object.entries(sideNames).map(([side, sideName], seat) => {
    const isToMove = !table.result && table.toMove.includes(side);
    const left = timeLeft(table, side, room.now());
    return (
      <p key={side} class={`${side} ${isToMove ? 'to-move' : ''}`}>
        {labels[seat]}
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
