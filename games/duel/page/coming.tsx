import { itemAt } from 'duelhall/kit';
import type { VNode } from 'preact';
import { type Meeting, meetingsIn } from '../replay.js';
import { comingWords as words } from '../words/en/duel.js';
import type { Show } from './use-show.js';

// These are drawn only while a duel is running. A pause is when a teacher asks what will happen next.

const MOST_MARKED = 8;

/** By the rounds so far, since the grid and the words below it both ask. */
const meetings = new WeakMap<Show['rounds'], Meeting[]>();

function comingIn({ roster, rounds, position }: Show): Meeting[] {
  const all = meetings.get(rounds) ?? meetingsIn(roster, rounds);
  meetings.set(rounds, all);
  return all.filter((meeting) => meeting.position >= position);
}

/** Rings on the squares where the next duels will be, to lie over the grid. */
export function ComingSquares({ show }: { show: Show }): VNode {
  const squares = new Map(comingIn(show).map(({ square }) => [String(square), square]));
  return (
    <div class="coming-squares" aria-hidden="true">
      {[...squares].slice(0, MOST_MARKED).map(([key, [x, y]]) => (
        <i key={key} style={{ left: `${x * 10}%`, bottom: `${y * 10}%` }} />
      ))}
    </div>
  );
}

export function NextMeeting({ show }: { show: Show }): string | null {
  const [next] = comingIn(show);
  const nameOf = (dueler: number): string => itemAt(show.roster, dueler).name;
  return next ? words.next({ name: nameOf(next.challenger), rival: nameOf(next.opponent) }) : null;
}
