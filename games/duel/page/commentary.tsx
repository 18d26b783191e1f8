import { lazy } from 'duelhall/view';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { duelWords as words } from '../words/en/duel.js';
import { remarksOn, stretchOf, turnsUpTo } from './remarks.js';
import { ResultsCard, type ResultsProps } from './results.js';
import type { Show } from './use-show.js';
import { WhyDialog } from './why.js';

/** How far past a replay's step a stretch goes, when it has to move to keep that step in it. */
const TURNS_AHEAD = 20;

/** All that has been shown so far. A replay marks its place in it. */
function Commentary({ show }: { show: Show }): VNode {
  const { roster, rounds, position, lastPosition, isReplaying } = show;
  const log = useRef<HTMLOListElement>(null);
  const isFollowing = useRef(true);
  const [asked, setAsked] = useState<number | null>(null);
  // Null keeps to the latest.
  const [chosenEnd, setChosenEnd] = useState<number | null>(null);
  const turns = useMemo(() => turnsUpTo(rounds, lastPosition), [rounds, lastPosition]);
  const end = chosenEnd ?? turns.length;
  const first = end - stretchOf(turns.slice(0, end).reverse());
  const remarks = turns.slice(first, end).flatMap((turn) => remarksOn(roster, turn));
  const current = remarks.findLast(
    (each) => isReplaying && each.kind !== 'round' && each.position <= position,
  );
  const endAt = (count: number): void => setChosenEnd(count < turns.length ? count : null);

  useLayoutEffect(() => {
    const index = Math.max(
      0,
      turns.findLastIndex(({ start }) => start < position),
    );
    if (show.isOver && (index < first || index >= end)) endAt(index + TURNS_AHEAD);
  }, [position]);
  useLayoutEffect(() => {
    const list = log.current;
    if (!list) return;
    if (isReplaying) {
      const top = list.querySelector<HTMLElement>('[aria-current]')?.offsetTop ?? 0;
      if (top < list.scrollTop || top > list.scrollTop + list.clientHeight - 40)
        list.scrollTop = top - list.clientHeight / 2;
    } else if (chosenEnd === null && (isFollowing.current || show.isOver)) list.scrollTop = list.scrollHeight;
  }, [position, show.isOver, current?.position]);

  const turnPage = (label: string, count: number, scrolledShare: number): VNode => (
    <li>
      <button
        type="button"
        class="link"
        onClick={() => {
          endAt(count);
          isFollowing.current = false;
          requestAnimationFrame(() =>
            log.current?.scrollTo({ top: scrolledShare * log.current.scrollHeight }),
          );
        }}
      >
        {label}
      </button>
    </li>
  );
  const ask = (step: number): void => {
    setAsked(step);
    if (show.isOver) show.goTo(step);
  };
  return (
    <section class="card">
      <h2>{words.commentary.title}</h2>
      <ol
        ref={log}
        class="commentary"
        aria-label={words.commentary.title}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
        tabIndex={0}
        onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) => {
          isFollowing.current = scrollHeight - scrollTop - clientHeight < 40;
        }}
      >
        {first > 0 && turnPage(words.commentary.earlier, first, 1)}
        {remarks.map((remark) => (
          <li
            key={remark.kind + remark.position}
            class={remark.kind}
            aria-current={remark === current ? 'step' : undefined}
          >
            {remark.text}
            {remark.kind === 'duel' && (
              <button type="button" class="link" onClick={() => ask(remark.position)}>
                {words.commentary.why}
              </button>
            )}
          </li>
        ))}
        {end < turns.length && turnPage(words.commentary.later, end + stretchOf(turns.slice(end)), 0)}
      </ol>
      {asked !== null && <WhyDialog show={show} position={asked} onClose={() => setAsked(null)} />}
    </section>
  );
}

const PlotsCard = lazy(async () => (await import('./plots.js')).PlotsCard);

/** The commentary, and with it the statistics and the plots once the tournament is over. */
export function StoryCards(props: ResultsProps): VNode {
  const { show } = props;
  const results = <ResultsCard {...props} />;
  return (
    <>
      {show.isAtEnd && results}
      <Commentary show={show} />
      {show.isOver && !show.isAtEnd && results}
      {show.isOver && <PlotsCard show={show} />}
    </>
  );
}
