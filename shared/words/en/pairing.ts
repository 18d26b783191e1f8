import { counted, number } from '../format.js';

type Clock = { clock: string };
type Rating = { rating: string };

/** Seeking an opponent, and the room of a rated game. */
export const pairingWords = {
  seek: {
    somebodyWaits: ({ title }: { title: string }) => `Play somebody now: ${title}`,
    title: 'Play someone',
    lead: 'A rated game. 3+2 is 3 minutes each, and 2 seconds a move.',
    meanwhile: 'Meanwhile, try a puzzle or the computer.',
    waiting: ({ count }: { count: number }) => `${number(count)} seeking`,
    activity: ({ seeking, games }: { seeking: number; games: number }) =>
      `${number(seeking)} seeking · ${counted(games, 'game')} in play`,
    seeking: ({ clock }: Clock) => `Seeking an opponent, ${clock}`,
    found: 'Opponent found',
    stopped: 'You are in a game with others, so your seek has ended.',
  },
  rated: {
    title: 'Rated game',
    rating: ({ rating }: Rating) => `Your rating: ${rating}`,
    changed: ({ rating, change }: Rating & { change: string }) => `Your rating: ${rating} (${change})`,
    neverMoved: ({ side }: { side: string }) => `${side} never moved, so no rating changes.`,
    uncounted: 'No rating changes.',
    again: 'Play someone else',
  },
};
