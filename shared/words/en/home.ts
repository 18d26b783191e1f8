import type { Level } from '../../table/state.js';
import { counted } from '../format.js';

/** In the reader's own region's order and hours. */
const moments = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

/** What the home page says. `details.table` takes the `facts` of a table's listing. */
export const homeWords = {
  cards: {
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
  },
};

/** The channel, the boards on the home page, and the other opponents for a seek that finds nobody. */
export const watchWords = {
  title: 'Watch',
  live: 'Live',
  demo: 'Demonstration',
  others: 'Also in play',
  nothingLive: 'No listed game is in play. The next one appears here by itself.',
  nothingListed: 'This hall lists no rooms. To watch one, ask for its link.',
  playYourself: 'Play or host a game',
  unpaired: {
    nobody: 'Nobody has come yet.',
    friend: 'Get a link for a friend',
    computer: 'Try the computer',
  },
};
