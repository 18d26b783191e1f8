import type {} from '../../../games/folds.js';
import type { reviewWords } from '../../../games/labyrinth/words/en/help.js';
import type { labyrinthWords } from '../../../games/labyrinth/words/en/labyrinth.js';
import type { Catalogue, Translated } from '../../../shared/words/catalogue.js';

// Compiled by catalogue.test.ts, and never run.

declare const review: Translated<typeof reviewWords>;
declare const labyrinth: Translated<typeof labyrinthWords>;
declare const refusals: Catalogue['refusalWords'];
const { plot: _plot, ...withoutPlot } = review;

export const accepted: [typeof review, typeof labyrinth, typeof refusals] = [
  { ...review, plot: 'Qui menait', missedWin: ({ move }) => `Un gain manqué au coup ${move}.` },
  { ...labyrinth, moves: { ...labyrinth.moves, after: () => 'Plus tard' } },
  { ...refusals, no_such_room: 'Aucune salle ne porte ce code.' },
];

export const refused: (typeof review)[] = [
  // @ts-expect-error A message is missing.
  withoutPlot,
  // @ts-expect-error A parameter has another name.
  { ...review, missedWin: ({ turn }: { turn: number }) => `Coup ${turn}` },
  // @ts-expect-error A parameter has another type.
  { ...review, missedWin: ({ move }: { move: string }) => move },
  // @ts-expect-error A message with parameters is plain text.
  { ...review, missedWin: 'Un gain manqué.' },
];
