import { render, type VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Activity } from '../../../shared/protocol/people.js';
import { describeTimeControl } from '../../../shared/table/clock.js';
import { frameWords } from '../../../shared/words/en/frame.js';
import { pairingWords } from '../../../shared/words/en/pairing.js';
import { hall } from '../connection.js';
import { SERVICE_URL, showRoom } from '../links.js';
import { me, useAsked } from '../me/asking.js';
import { useRedraw } from '../ui/hooks.js';
import { lazy } from '../ui/lazy.js';
import { toast } from '../ui/toasts.js';
import { chime, retitle, useAlert, wakeSpeaker } from '../ui/use-alert.js';
import { tabSeek, type Wish } from './seek.js';

const words = pairingWords.seek;

const OtherOpponents = lazy(async () => (await import('./other-opponents.js')).OtherOpponents);

const PATIENCE_MS = 8000;
const COUNT_EVERY_MS = 3000;
/** As long as a paired game waits for its first move. */
const CALL_MS = 30_000;

/** What this tab is seeking. */
export function useSeek(): Wish | null {
  const redraw = useRedraw();
  useLayoutEffect(() => tabSeek.on('change', redraw), [redraw]);
  return tabSeek.wish;
}

let asking: Promise<Activity> | undefined;

/** The parts of a page that ask at the same moment share one request. */
function askActivity(): Promise<Activity> {
  asking ??= me.activity().finally(() => {
    asking = undefined;
  });
  return asking;
}

export function useActivity(): Activity | undefined {
  return useAsked(askActivity, { everyMs: COUNT_EVERY_MS }).value;
}

/** Nothing for an empty hall. The server's count may not have one's own seek yet. */
export function describeActivity({ seeking: pools, playing: games }: Activity): string {
  const counted = pools.reduce((sum, { count }) => sum + count, 0);
  const seeking = Math.max(counted, tabSeek.wish ? 1 : 0);
  return seeking + games > 0 ? words.activity({ seeking, games }) : '';
}

/** Calls `listener` at each of these events, for as long as the component is drawn. */
function useEvents(names: string[], listener: () => void): void {
  useLayoutEffect(() => {
    const listening = new AbortController();
    for (const name of names) addEventListener(name, listener, { capture: true, signal: listening.signal });
    return () => listening.abort();
  }, []);
}

/** Nobody is called away from a game with other people. */
function useEndAmongOthers(): void {
  useEvents(['popstate'], useRedraw());
  const code = /^\/r\/(\w+)/i.exec(location.href.slice(SERVICE_URL.length))?.[1];
  useLayoutEffect(() => {
    if (!code) return undefined;
    const watching = hall.join(code).then(
      (room) => {
        const look = (): void => {
          const isAmongOthers = room.isMember && room.members.length > 1;
          if (!tabSeek.wish || !isAmongOthers || room.summary.status === 'finished') return;
          tabSeek.want(null);
          toast(words.stopped);
        };
        look();
        return room.on('change', look);
      },
      () => undefined,
    );
    return () => void watching.then((stop) => stop?.());
  }, [code]);
}

/** Where the seek began. One who has gone on to a puzzle or a game has chosen to wait there. */
let soughtAt: string | undefined;

function SeekBar({ wish }: { wish: Wish }): VNode {
  const { clock, title } = wish;
  const activity = useActivity();
  const [hasWaited, setWaited] = useState(false);
  useLayoutEffect(() => {
    const timer = setTimeout(() => setWaited(true), PATIENCE_MS);
    return () => clearTimeout(timer);
  }, []);
  useEndAmongOthers();
  // A browser lets sound begin only after a gesture, on each page.
  useEvents(['click', 'touchend', 'keydown'], wakeSpeaker);
  return (
    <aside class="seek-bar" aria-label={words.title}>
      <div class="who">
        <strong role="status">{words.seeking({ clock: clock ? describeTimeControl(clock) : title })}</strong>
        <small>{activity && describeActivity(activity)}</small>
      </div>
      <button type="button" class="small" onClick={() => tabSeek.want(null)}>
        {frameWords.controls.cancel}
      </button>
      {hasWaited && [soughtAt, document.baseURI].includes(location.href) && <OtherOpponents {...wish} />}
    </aside>
  );
}

/** Holds the tab's title until the person shows that they are back. */
function FoundCall({ onHeard }: { onHeard(): void }): null {
  useAlert(words.found, 0);
  useEvents(['pointerdown', 'keydown'], onHeard);
  useLayoutEffect(() => {
    const timer = setTimeout(onHeard, CALL_MS);
    return () => clearTimeout(timer);
  }, []);
  return null;
}

function Seeker(): VNode | null {
  const wish = useSeek();
  const [isCalling, setCalling] = useState(false);
  useLayoutEffect(
    () =>
      tabSeek.on('found', (room, title) => {
        retitle(title);
        showRoom(room);
        chime();
        setCalling(true);
      }),
    [],
  );
  if (wish) return <SeekBar wish={wish} />;
  return isCalling ? <FoundCall onHeard={() => setCalling(false)} /> : null;
}

// Beside the app, so that it outlasts a change of page and no room has to load it.
render(<Seeker />, document.body.appendChild(document.createElement('div')));

export function startSeek(wish: Wish): void {
  wakeSpeaker();
  soughtAt = location.href;
  tabSeek.want(wish);
}

export function resumeSeek(): void {
  tabSeek.resume();
}

export function SeekAgain({ game, title, clock }: Wish): VNode {
  return (
    <button
      type="button"
      class="primary"
      disabled={useSeek() !== null}
      onClick={() =>
        startSeek({ game, title, clock: clock && { baseMs: clock.baseMs, incrementMs: clock.incrementMs } })
      }
    >
      {pairingWords.rated.again}
    </button>
  );
}
