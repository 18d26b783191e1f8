import type { Level } from '../../table/state.js';
import { counted } from '../format.js';

type When = { at: number };

/** In the reader's own region's order and hours. */
const moments = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });
const days = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium' });
const hours = new Intl.DateTimeFormat(undefined, { timeStyle: 'short' });

/** One's own page: the record, and being the same person on another device. */
export const meWords = {
  retry: 'Try again',
  private: 'Only you can see this page.',
  /** The hour of today, or the date of another day. */
  moment: ({ at }: When) => (days.format(at) === days.format(Date.now()) ? hours : days).format(at),
  games: {
    inPlay: 'In play',
    finished: 'Your games',
    none: 'Each game that you finish will be here, with its replay.',
    older: 'Show older games',
    all: 'All your games',
    against: ({ name }: { name: string }) => `Against ${name}`,
    againstComputer: ({ level }: { level: Level }) => `Against the computer (${level})`,
    rated: 'Rated',
    theirTurn: 'Their turn',
    results: { won: 'Won', lost: 'Lost', drawn: 'Drawn' },
    calledOff: 'Called off',
    forfeit: 'Forfeit',
    ruling: "Host's ruling",
    ratedAsPlayed: 'Rated as it was played',
    numbered: ({ number }: { number: number }) => `No. ${number}`,
    seeResults: 'See results',
  },
  rating: {
    title: 'Rating',
    none: 'Play someone to get a rating.',
    games: ({ count }: { count: number }) => `After ${counted(count, 'rated game')}.`,
    provisional: 'It is provisional until you have played more.',
    plot: ({ from, to }: { from: number; to: number }) => `Your rating, game by game, from ${from} to ${to}`,
  },
  recovery: {
    title: 'Recovery link',
    lead: 'It brings your rooms, games and rating to another device, or back to this one if its data is cleared.',
    make: 'Make a recovery link',
    show: 'Show the link',
    made: ({ at }: When) => `You made one on ${moments.format(at)}.`,
    keepIt: 'Save this link, and keep it to yourself. Whoever opens it becomes you.',
    replace: 'Replace the link',
    replacing: 'The old link stops working. Your devices stay signed in.',
    ask: 'Use this recovery link?',
    joining: 'This device becomes the person who made the link, with their rooms, games and rating.',
    notMerged:
      'This device has a record already, and records are not merged. If it is not the same person’s, save its own recovery link first, or you lose it.',
    yes: 'Use the link',
    already: 'This device is that person already.',
  },
  devices: {
    title: 'Devices',
    thisOne: 'This device',
    unnamed: 'A device',
    added: ({ at }: When) => `Added on ${moments.format(at)}`,
    signOut: 'Sign out',
    ask: ({ device }: { device: string }) => `Sign out “${device}”?`,
    askOwn: 'Sign this device out?',
    other: 'It loses your rooms and record. Your recovery link stops working too, so make a new one.',
    own: 'It starts again as a new person. Only a recovery link brings you back here.',
    signedOut: 'This device was signed out',
    wayOn:
      'It has started again as a new person. To be yourself here, open your recovery link. You can make one on any device that is still signed in.',
    goOn: 'Go on as a new person',
  },
  forget: {
    season: 'Your name also leaves the season and all its events.',
    title: 'Forget me',
    ask: 'Erase your record?',
    erasing:
      'Your list of games, rating, ladder, puzzles and your name in every room are erased for good. Your other devices are signed out. Rooms stay open at their links.',
    yes: 'Erase for good',
  },
};
