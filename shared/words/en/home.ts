import type { Level } from '../../table/state.js';
import { counted } from '../format.js';

const FORMATS = { swiss: 'Swiss', round_robin: 'round robin', knockout: 'knockout' };

/** In the reader's own region's order and hours. */
const moments = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

/** What the home page says. `details` take the `facts` of each game's listing. */
export const homeWords = {
  cards: {
    duel: 'Four houses cross the grid, and duel wherever they meet. Watch a roster play out, or open a club night, where everyone with a phone enters a squad.',
    hostDuel: 'Host a duel',
    openClub: 'Open a club night',
    hostTournament: 'Host a tournament',
    play: ({ title }: { title: string }) => `Play ${title}`,
  },
  setup: {
    opponent: 'Against a friend, or a level of the computer',
    friend: 'A friend',
    clock: 'Clock: minutes + seconds a move',
    noClock: 'None',
    openRoom: 'Open the room',
    start: 'Start the game',
  },
  code: {
    label: 'Room code',
    join: 'Join',
    malformed: ({ length }: { length: number }) => `A room code is ${length} letters and digits.`,
    unknown: ({ code }: { code: string }) => `There is no room ${code}. Check the code with your host.`,
  },
  hall: {
    title: 'The hall is open',
    lead: 'Play now, or host a game. No account needed.',
    leadInApp: 'Play now, or host a game.',
    footer: 'An unofficial fan project.',
  },
  rooms: {
    open: 'Open rooms',
    join: 'Join',
    watch: 'Watch',
    yours: 'Your rooms',
    statuses: { waiting: 'Waiting', playing: 'In play', finished: 'Finished' },
    roles: { Host: 'Host', Player: 'Player', Watcher: 'Watcher' },
    listing: ({ host, detail, watchers }: { host: string; detail: string; watchers: number }) =>
      `${host} · ${detail} · ${counted(watchers, 'watcher')}`,
    visit: ({ room, role, at }: { room: string; role: string; at: number }) =>
      `${room} · ${role} · ${moments.format(at)}`,
  },
  details: {
    duel: ({ duelers }: { duelers: number }) => counted(duelers, 'dueler'),
    club: ({ entrants }: { entrants: number }) => counted(entrants, 'entrant'),
    table: ({
      hasOpenSeat,
      level,
      clock,
      seats,
    }: {
      hasOpenSeat: boolean;
      level: Level | null;
      clock: string | null;
      /** Unless there are two. */
      seats?: number;
    }) => {
      const match = hasOpenSeat
        ? 'A seat is open'
        : level
          ? `Against the computer (${level})`
          : seats
            ? `${seats} players`
            : 'Two players';
      return clock ? `${match}, ${clock}` : match;
    },
    tournament: ({
      format,
      title,
      entrants,
    }: {
      format: keyof typeof FORMATS;
      title: string;
      entrants: number;
    }) => `${title}: ${FORMATS[format]}, ${counted(entrants, 'entrant')}`,
  },
};
