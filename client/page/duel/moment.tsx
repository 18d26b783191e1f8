import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { Roster } from '../../../shared/games/duel/dueler.js';
import type { Clash } from '../../../shared/games/duel/replay.js';
import type { Outcome, Turn } from '../../../shared/games/duel/rules.js';
import { turnLines } from '../../../shared/games/duel/transcript.js';
import { itemAt } from '../../../shared/lists.js';
import { counted } from '../../../shared/text/words.js';
import { NameInHouse } from './emblem.js';
import type { Show } from './use-show.js';

/** In a round that is summed up, one duel at a time is picked out for this long. */
const HIGHLIGHT_MS = 1500;
const BRIEFLY: Record<Outcome, string> = { won: 'beats', lost: 'falls to', tied: 'ties with' };

/** Live, a duel stays up until the next one or the next round, so that there is time to read it. */
function useHeldClash({ scene: { round, clash }, isSummed, isOver }: Show): Clash | null {
  const held = useRef({ round, clash, since: 0 });
  const mayReplace = !isSummed || !held.current.clash || Date.now() - held.current.since > HIGHLIGHT_MS;
  if ((clash && mayReplace) || round !== held.current.round || isOver)
    held.current = { round, clash, since: Date.now() };
  return held.current.clash;
}

function describeOutcome(roster: Roster, { challenger, opponent, outcome, energies }: Clash): string {
  if (outcome === 'tied') return 'A tie: both stay.';
  const winner = itemAt(roster, outcome === 'won' ? challenger : opponent);
  return `${winner.name} wins, with ${Math.abs(energies[0] - energies[1])} energy left.`;
}

export function describeDuels(turns: readonly Turn[]): string {
  let duels = 0;
  let ties = 0;
  for (const turn of turns) {
    duels += turn.duels.length;
    for (const [, outcome] of turn.duels) if (outcome === 'tied') ties += 1;
  }
  return `${counted(duels, 'duel')}: ${counted(duels - ties, 'defeat')} and ${counted(ties, 'tie')}.`;
}

function Versus({ roster, clash, isBrief }: { roster: Roster; clash: Clash; isBrief?: boolean }): VNode {
  const side = (dueler: number, energy: number, hasLost: boolean): VNode => (
    <span class={hasLost ? 'side lost' : 'side'}>
      <NameInHouse {...itemAt(roster, dueler)} />{' '}
      <b>
        {energy}
        <span class="unseen"> energy</span>
      </b>
    </span>
  );
  return (
    <>
      <span class="versus">
        {side(clash.challenger, clash.energies[0], clash.outcome === 'lost')}
        <i>{isBrief ? BRIEFLY[clash.outcome] : 'challenges'}</i>
        {side(clash.opponent, clash.energies[1], clash.outcome === 'won')}
      </span>
      {!isBrief && <span>{describeOutcome(roster, clash)}</span>}
    </>
  );
}

function headlineOf({ phase, scene: { round }, isAtEnd, isReplaying, isOver, isStill }: Show): string {
  if (isAtEnd) return 'The tournament is over';
  if (isReplaying) return round > 0 ? `Replay of round ${round}` : 'Replay, at the start';
  if (isOver) return round > 0 ? `Stopped after round ${round}` : 'Stopped before round 1';
  if (phase === 'ready') return 'Waiting for the start';
  if (phase === 'paused' && isStill) return round > 0 ? `Round ${round}, paused` : 'Before round 1, paused';
  return round > 0 ? `Round ${round}` : 'Round 1 is about to begin';
}

/** What is happening right now, in words. */
export function Moment({ show }: { show: Show }): VNode {
  const { roster, rounds, scene, isSummed, isAtEnd } = show;
  const clash = useHeldClash(show);

  function detail(): VNode | string {
    if (isAtEnd) return `After ${counted(rounds.length, 'round')}. Step back to replay it.`;
    if (!scene.turn) return `${counted(roster.length, 'dueler')} on the grid.`;
    if (isSummed)
      return (
        <>
          {clash && <Versus roster={roster} clash={clash} isBrief />}
          <span>{describeDuels(itemAt(rounds, scene.round - 1).slice(0, scene.turnIndex + 1))}</span>
        </>
      );
    return clash ? (
      <Versus roster={roster} clash={clash} />
    ) : (
      (turnLines(roster, scene.turn).next().value ?? '')
    );
  }
  return (
    <div class="status-line moment">
      <strong role="status">{headlineOf(show)}</strong>
      <div>{detail()}</div>
    </div>
  );
}
