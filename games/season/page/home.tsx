import { DialogButton, HOME_PARTS, lazy, type RecordFacts, titleOf } from 'duelhall/view';
import type { VNode } from 'preact';
import { seasonHomeWords as words } from '../words/en/home.js';

const NewSeason = lazy(async () => (await import('./new-season.js')).NewSeason);

export const describeListing = words.listing;
export const describeRecord = ({ title }: { title: string }): RecordFacts => ({
  lasting: title || titleOf('season'),
});

/** A season is begun from the first game's card. */
export function CardButton({ game }: { game: string }): VNode | null {
  return game === [...HOME_PARTS.keys()][0] ? (
    <DialogButton class="large" label={words.start}>
      {(close) => <NewSeason heading={words.start} onClose={close} />}
    </DialogButton>
  ) : null;
}
