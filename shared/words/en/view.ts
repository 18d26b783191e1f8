import { listed } from '../format.js';

/** What the page says around a game that brings its own view. */
export const viewWords = {
  shared: ({ names }: { names: string[] }) => `${listed(names)} share first place`,
  waiting: 'Waiting for players',
  over: 'The game is over',
  sit: 'Take a seat',
  player: ({ number }: { number: number }) => `Player ${number}`,
  start: 'Start the game',
  canStart: 'The host can start the game now.',
  inPlay: 'The game is on',
  waitingFor: ({ names }: { names: string[] }) => `Waiting for ${listed(names)}`,
  step: ({ step, last }: { step: number; last: number }) => `Move ${step} of ${last}`,
  noView: 'This game has no view. It is played by programs.',
};
