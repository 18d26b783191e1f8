import { itemAt } from 'duelhall/kit';
import { lazy, unseen, withSlots } from 'duelhall/view';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { Roster } from '../dueler.js';
import type { Clash } from '../replay.js';
import type { Turn } from '../rules.js';
import { duelWords as words } from '../words/en/duel.js';
import { NameInHouse } from './emblem.js';
import type { Show } from './use-show.js';

const NextMeeting = lazy(async () => (await import('./coming.js')).NextMeeting);

/** In a round that is summed up, one duel at a time is picked out for this long. */
const HIGHLIGHT_MS = 1500;

/** Live, a duel stays up until the next one or the next round, so that there is time to read it. */
function useHeldClash({
  scene: { round, clash, latestClash },
  isSummed,
  isStill,
  isOver,
}: Show): Clash | null {
  const held = useRef({ round, clash, since: 0 });
  const mayReplace =
    !isSummed || isStill || !held.current.clash || Date.now() - held.current.since > HIGHLIGHT_MS;
  if (mayReplace || round !== held.current.round)
    held.current = { round, clash: latestClash, since: Date.now() };
  return isOver ? clash : held.current.clash;
}

function describeOutcome(roster: Roster, { challenger, opponent, outcome, energies }: Clash): string {
  if (outcome === 'tied') return words.moment.bothStay;
  const winner = itemAt(roster, outcome === 'won' ? challenger : opponent);
  return words.moment.winner({ name: winner.name, energy: Math.abs(energies[0] - energies[1]) });
}

export function describeMove(roster: Roster, { dueler, to }: Turn): string {
  const { name } = itemAt(roster, dueler);
  return to ? words.commentary.move({ name, x: to[0], y: to[1] }) : words.commentary.score({ name });
}

export function describeDuels(turns: readonly Turn[]): string {
  let duels = 0;
  let ties = 0;
  for (const turn of turns) {
    duels += turn.duels.length;
    for (const [, outcome] of turn.duels) if (outcome === 'tied') ties += 1;
  }
  return words.commentary.sum({ duels, ties });
}

function Versus({ roster, clash, isBrief }: { roster: Roster; clash: Clash; isBrief?: boolean }): VNode {
  const side = (dueler: number, energy: number, hasLost: boolean): VNode => (
    <span class={hasLost ? 'side lost' : 'side'}>
      <NameInHouse {...itemAt(roster, dueler)} />{' '}
      <b>{withSlots(words.score.energy, { figure: <>{energy}</> }, unseen)}</b>
    </span>
  );
  return (
    <>
      <span class="versus">
        {withSlots(
          words.moment[isBrief ? clash.outcome : 'challenges'],
          {
            name: side(clash.challenger, clash.energies[0], clash.outcome === 'lost'),
            rival: side(clash.opponent, clash.energies[1], clash.outcome === 'won'),
          },
          (verb) => (
            <i>{verb.trim()}</i>
          ),
        )}
      </span>
      {!isBrief && <span>{describeOutcome(roster, clash)}</span>}
    </>
  );
}

function headlineOf({ phase, scene: { round }, isAtEnd, isReplaying, isOver, isStill }: Show): string {
  if (isAtEnd) return words.moment.over;
  if (isReplaying) return words.moment.replay({ round });
  if (isOver) return words.moment.stopped({ round });
  if (phase === 'ready') return words.moment.waiting;
  if (phase === 'paused' && isStill) return words.moment.paused({ round });
  return words.moment.running({ round });
}

/** What is happening right now, in words. */
export function Moment({ show }: { show: Show }): VNode {
  const { roster, rounds, scene, isSummed, isAtEnd } = show;
  const clash = useHeldClash(show);

  function detail(): VNode | string {
    if (isAtEnd) return words.moment.lasted({ count: rounds.length });
    if (!scene.turn) return words.moment.onGrid({ count: roster.length });
    if (isSummed)
      return (
        <>
          {clash && <Versus roster={roster} clash={clash} isBrief />}
          <span>{describeDuels(itemAt(rounds, scene.round - 1).slice(0, scene.turnIndex + 1))}</span>
        </>
      );
    return clash ? <Versus roster={roster} clash={clash} /> : describeMove(roster, scene.turn);
  }
  return (
    <div class="status-line moment">
      <strong role="status">{headlineOf(show)}</strong>
      <div>{detail()}</div>
      <p class="coming">{show.phase === 'running' && !show.isOver && <NextMeeting show={show} />}</p>
    </div>
  );
}
