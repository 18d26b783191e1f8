export const REACTIONS = ['good_luck', 'well_played', 'wow', 'oops', 'thanks'] as const;
export type Reaction = (typeof REACTIONS)[number];

export const REACTION_WORDS: Record<Reaction, string> = {
  good_luck: 'Good luck',
  well_played: 'Well played',
  wow: 'Wow',
  oops: 'Oops',
  thanks: 'Thanks',
};
