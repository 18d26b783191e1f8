export const REACTIONS = ['good_luck', 'well_played', 'wow', 'oops', 'thanks'] as const;
export type Reaction = (typeof REACTIONS)[number];
