import { counted } from 'duelhall/kit';

const FORMATS = { swiss: 'Swiss', round_robin: 'round robin', knockout: 'knockout', rolling: 'rolling' };

/** What the game says on the home page. */
export const tournamentHomeWords = {
  host: 'Host a tournament',
  listing: ({ format, title, entrants }: { format: keyof typeof FORMATS; title: string; entrants: number }) =>
    `${title}: ${FORMATS[format]}, ${counted(entrants, 'entrant')}`,
};
