import type { Catalogue } from '../../../shared/words/catalogue.js';

// Compiled by catalogue.test.ts, and never run.

declare const english: Catalogue;
const { reviewWords: review, labyrinthWords: labyrinth, refusalWords: refusals } = english;
const { plot: _plot, ...withoutPlot } = review;

export const accepted: Catalogue = {
  ...english,
  reviewWords: { ...review, plot: 'Qui menait', missedWin: ({ move }) => `Un gain manqué au coup ${move}.` },
  labyrinthWords: { ...labyrinth, news: { ...labyrinth.news, takenBack: () => 'Coup repris.' } },
  refusalWords: { ...refusals, no_such_room: 'Aucune salle ne porte ce code.' },
};

export const refused: Catalogue['reviewWords'][] = [
  // @ts-expect-error A message is missing.
  withoutPlot,
  // @ts-expect-error A parameter has another name.
  { ...review, missedWin: ({ turn }: { turn: number }) => `Coup ${turn}` },
  // @ts-expect-error A parameter has another type.
  { ...review, missedWin: ({ move }: { move: string }) => move },
  // @ts-expect-error A message with parameters is plain text.
  { ...review, missedWin: 'Un gain manqué.' },
];
