import type { ComponentChildren, VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { Activity } from '../../../shared/protocol/people.js';
import { describeTimeControl } from '../../../shared/table/clock.js';
import type { TimeControl } from '../../../shared/table/state.js';
import { pairingWords } from '../../../shared/words/en/pairing.js';
import { pages } from '../room/mount.js';
import { tabSeek } from './seek.js';
import { describeActivity, startSeek, useActivity, useSeek } from './seek-bar.js';

const words = pairingWords.seek;

/** Few, so that those who seek meet. */
const CLOCKS: TimeControl[] = [
  { baseMs: 60_000, incrementMs: 1000 },
  { baseMs: 180_000, incrementMs: 2000 },
  { baseMs: 600_000, incrementMs: 5000 },
];

interface PlaySomeoneProps {
  game: string;
  title: string;
  lead?: string;
  onSeek?(): void;
}

/** One tap seeks at a clock, and another cancels. */
export function PlaySomeone({ game, title, lead, onSeek }: PlaySomeoneProps): VNode {
  const wish = useSeek();
  const sought = wish?.game === game ? wish.clock : null;
  const activity = useActivity();
  function buttonFor(clock: TimeControl): VNode {
    const face = describeTimeControl(clock);
    const isThis = (other: TimeControl | null): boolean => !!other && describeTimeControl(other) === face;
    const pool = activity?.seeking.find((each) => each.game === game && isThis(each.clock));
    const count = (pool?.count ?? 0) - Number(isThis(sought));
    return (
      <button
        key={face}
        type="button"
        class="large stacked"
        aria-pressed={isThis(sought)}
        data-once
        onClick={() => {
          if (isThis(sought)) tabSeek.want(null);
          else startSeek({ game, title, clock });
          onSeek?.();
        }}
      >
        <strong>{face}</strong> {count > 0 && <small>{words.waiting({ count })}</small>}
      </button>
    );
  }
  return (
    <section class="play-someone">
      <h2>{words.title}</h2>
      <div class="even">{CLOCKS.map(buttonFor)}</div>
      <p>
        <small>{lead && wish ? words.meanwhile : (lead ?? words.lead)}</small>
        <small>{activity && describeActivity(activity)}</small>
      </p>
    </section>
  );
}

/** Takes the place of its children while somebody else is seeking a game. */
export function WaitingOpponent({ children }: { children: ComponentChildren }): VNode {
  const wish = useSeek();
  const activity = useActivity();
  // After a cancel, the count still has one's own seek until it is next asked for.
  const whileSeeking = useRef<Activity | undefined>(undefined);
  if (wish) whileSeeking.current = activity;
  const pool = activity === whileSeeking.current ? undefined : activity?.seeking[0];
  if (!pool) return <div class="lead">{children}</div>;
  const { game, clock } = pool;
  const { title } = pages(game);
  return (
    <div class="lead">
      <button type="button" class="primary small" data-once onClick={() => startSeek({ game, title, clock })}>
        {words.somebodyWaits({ title: clock ? `${title}, ${describeTimeControl(clock)}` : title })}
      </button>
    </div>
  );
}
