import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { stepsIn, stepsInTurn } from '../../../shared/games/duel/replay.js';
import { roundHeadingLines, turnLines } from '../../../shared/games/duel/transcript.js';
import { itemAt } from '../../../shared/lists.js';
import { describeDuels } from './moment.js';
import type { Show } from './use-show.js';
import { WhyDialog } from './why.js';

/** The whole transcript is a download. This is only its latest stretch. */
const MOST_REMARKS = 200;
const MOST_DUELS_A_TURN = 4;

interface Remark {
  kind: 'round' | 'move' | 'score' | 'duel' | 'sum';
  position: number;
  text: string;
}

/** The transcript up to the step on screen. */
function remarksOf({ roster, rounds, scene, position }: Show): Remark[] {
  const remarks: Remark[] = [];
  for (let round = scene.round; round >= 1; round--) {
    const turns = itemAt(rounds, round - 1).slice(0, round === scene.round ? scene.turnIndex + 1 : undefined);
    let start = stepsIn([...rounds.slice(0, round - 1), turns]);
    for (const whole of turns.reverse()) {
      if (remarks.length >= MOST_REMARKS) return remarks;
      start -= stepsInTurn(whole);
      const duels = whole.duels.slice(0, position - start - 1);
      const skipped = Math.max(0, duels.length - MOST_DUELS_A_TURN);
      const [move = '', ...lines] = turnLines(roster, { ...whole, duels: duels.slice(skipped) });
      const told: Remark[] = [{ kind: whole.to ? 'move' : 'score', position: start + 1, text: move }];
      if (skipped > 0)
        told.push({
          kind: 'sum',
          position: start + 2,
          text: describeDuels([{ ...whole, duels: duels.slice(0, skipped) }]),
        });
      for (let line = 0; line < lines.length; line += 2)
        told.push({
          kind: 'duel',
          position: start + 2 + skipped + line / 2,
          text: `${lines[line]}${lines[line + 1]}`,
        });
      remarks.unshift(...told);
    }
    remarks.unshift({ kind: 'round', position: start, text: roundHeadingLines(round).join('') });
  }
  return remarks;
}

export function Commentary({ show }: { show: Show }): VNode {
  const log = useRef<HTMLOListElement>(null);
  const isFollowing = useRef(true);
  const [asked, setAsked] = useState<number | null>(null);
  useLayoutEffect(() => {
    if (isFollowing.current || show.isOver) log.current?.scrollTo({ top: log.current.scrollHeight });
  }, [show.position, show.isOver]);
  const ask = (position: number): void => {
    setAsked(position);
    if (show.isOver) show.goTo(position);
  };
  return (
    <section class="card">
      <h2>Commentary</h2>
      <ol
        ref={log}
        class="commentary"
        aria-label="Commentary"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
        tabIndex={0}
        onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) => {
          isFollowing.current = scrollHeight - scrollTop - clientHeight < 40;
        }}
      >
        {remarksOf(show).map(({ kind, position, text }) => (
          <li key={kind + position} class={kind}>
            {text}
            {kind === 'duel' && (
              <button type="button" class="link" onClick={() => ask(position)}>
                Why?
              </button>
            )}
          </li>
        ))}
      </ol>
      {asked !== null && <WhyDialog show={show} position={asked} onClose={() => setAsked(null)} />}
    </section>
  );
}
