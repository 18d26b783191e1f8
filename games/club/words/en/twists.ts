import { listed } from 'duelhall/kit';

/** The twist of a club night's tournament. */
export const twistWords = {
  titles: {
    cap: 'Twist: no giants',
    purses: 'Twist: uneven purses',
    purse: 'Twist: a new purse',
    narrow: 'Twist: a narrow hall',
  },
  cap: ({ most }: { most: number }) => `No dueler may have more than ${most} energy.`,
  purses: ({ least, most }: { least: number; most: number }) =>
    least === most
      ? `Each squad has ${most} energy.`
      : `Squads draw from ${least} to ${most} energy by lot. Every house gets the same purses.`,
  closed: ({ lanes }: { lanes: string[] }) => `Lanes ${listed(lanes)} are closed.`,
  least: ({ least }: { least: number }) => `Every dueler needs at least ${least} energy.`,
};
