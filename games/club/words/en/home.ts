import { counted } from 'duelhall/kit';

/** What the game says on the home page. */
export const clubHomeWords = {
  open: 'Open a club night',
  listing: ({ entrants }: { entrants: number }) => counted(entrants, 'entrant'),
};
