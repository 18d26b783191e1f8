import type { VNode } from 'preact';
import { lazy } from '../ui/lazy.js';
import { Commentary } from './commentary.js';
import { ResultsCard } from './results.js';
import type { Show } from './use-show.js';

const PlotsCard = lazy(async () => (await import('./plots.js')).PlotsCard);

/** The commentary, and with it the statistics and the plots once the tournament is over. */
export function StoryCards({
  show,
  code,
  gameNumber,
}: {
  show: Show;
  code: string;
  gameNumber: number;
}): VNode {
  const results = <ResultsCard show={show} code={code} gameNumber={gameNumber} />;
  return (
    <>
      {show.isAtEnd && results}
      <Commentary show={show} />
      {show.isOver && !show.isAtEnd && results}
      {show.isOver && <PlotsCard show={show} />}
    </>
  );
}
