import type { VNode } from 'preact';
import { lazy } from '../ui/lazy.js';
import { Commentary } from './commentary.js';
import { ResultsCard, type ResultsProps } from './results.js';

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
