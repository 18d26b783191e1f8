import { counted } from 'duelhall/kit';

/** What the game says on the home page. */
export const duelHomeWords = {
  card: 'Four houses cross the grid, and duel wherever they meet. Watch a roster play out, or open a club night, where everyone with a phone enters a squad.',
  host: 'Host a duel',
  listing: ({ duelers }: { duelers: number }) => counted(duelers, 'dueler'),
};
