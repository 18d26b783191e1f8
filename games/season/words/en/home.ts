import { counted } from 'duelhall/kit';

/** What the game says on the home page. */
export const seasonHomeWords = {
  start: 'Start a season',
  listing: ({ members }: { members: number }) => counted(members, 'member'),
};
