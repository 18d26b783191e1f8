import type { ComponentChildren, VNode } from 'preact';
import { deployerOf, earlyRevealAt } from '../../../shared/games/club/room/state.js';
import type { GameName, StateOf } from '../../../shared/games/folds.js';
import { flagFallsAt } from '../../../shared/games/labyrinth/room/clock.js';
import { isTurnOf, sideOf } from '../../../shared/games/labyrinth/room/state.js';
import type { Presence } from '../../../shared/protocol/messages.js';
import type { PersonId } from '../../../shared/room/people.js';
import { summaryOf } from '../../../shared/room/state.js';
import { minutesAndSeconds } from '../../../shared/text/words.js';
import type { LiveRoom } from '../../live-room.js';
import { IS_PROJECTOR, projectorPath, roomPath } from '../links.js';
import { useTicking } from '../ui/hooks.js';
import { Timer } from '../ui/timer.js';
import { useAlert } from '../ui/use-alert.js';

/** What the present wants of somebody who is looking at the past. */
interface Call {
  words: string;
  /** When their time for it runs out. */
  until?: number | null;
}

const CALLS: {
  [Game in GameName]: (play: StateOf<Game>, you: PersonId | null, presence: Presence) => Call | null;
} = {
  labyrinth(play, you): Call | null {
    if (isTurnOf(play, you)) return { words: 'Your turn', until: flagFallsAt(play) };
    const side = sideOf(play, you);
    return side && play.offer && play.offer.side !== side ? { words: 'An offer awaits you' } : null;
  },
  club(play, you, { away }): Call | null {
    if (play.stage === 'deployment')
      return {
        words: deployerOf(play, you) ? 'Deploy your squad' : 'Squads are deploying',
        until: earlyRevealAt(play, (person) => away[person] ?? null) ?? play.revealAt,
      };
    return play.phase === 'running' ? { words: 'A tournament is on' } : null;
  },
  duel: ({ phase }) => (phase === 'running' ? { words: 'A tournament is on' } : null),
};

const HURRY_MS = 10_000;

function callIn({ state, you, presence }: LiveRoom): Call | null {
  return CALLS[state.game](state.play as never, you, presence);
}

interface PastBarProps {
  room: LiveRoom;
  label: string;
  /** The way back. */
  children: ComponentChildren;
}

/** Lies over the top bar, however far the page is scrolled, for as long as it shows the past. */
export function PastBar({ room, label, children }: PastBarProps): VNode {
  const call = callIn(room);
  const leftMs = call?.until ? Math.max(0, call.until - room.now()) : null;
  useTicking(leftMs === null ? null : 250);
  return (
    <aside class={call ? 'past-bar calling' : 'past-bar'} aria-label="You are looking at the past">
      <div>
        <span>{label}</span>
        <strong role="status">{call?.words}</strong>
      </div>
      {leftMs !== null && (
        <Timer
          class="time-left"
          label="Time left"
          face={minutesAndSeconds(Math.floor(leftMs / 1000))}
          isLow={leftMs < HURRY_MS}
          isUnsure={!room.isLive}
        />
      )}
      {children}
    </aside>
  );
}

export function EarlierGameBar({ room, shown }: { room: LiveRoom; shown: number }): VNode {
  const latest = summaryOf(room.state).gameNumber;
  useAlert(callIn(room)?.words ?? null, 0);
  return (
    <PastBar room={room} label={`Earlier game: ${shown} of ${latest}`}>
      <a class="button primary" href={(IS_PROJECTOR ? projectorPath : roomPath)(room.code)}>
        Back to now
      </a>
    </PastBar>
  );
}
