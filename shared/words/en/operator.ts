import { counted, dateAndTime, number } from '../format.js';

type Count = { count: number };

export const operatorWords = {
  title: 'Operator',
  secret: "The operator's secret",
  signIn: 'Sign in',
  signOut: 'Sign out',
  refresh: 'Refresh',
  none: 'None.',
  time: ({ at }: { at: number }) => dateAndTime(at),
  reports: { title: 'Reports', look: 'Find the room', dismiss: 'Dismiss' },
  rooms: {
    title: 'Rooms',
    query: 'Code, name, person or address',
    search: 'Search',
    onlyListed: 'Only the listed rooms',
    shown: ({ count, total }: Count & { total: number }) => `The latest ${number(count)} of ${number(total)}`,
    all: 'Select all',
    select: ({ room }: { room: string }) => `Select ${room}`,
    listed: 'Listed',
    maker: 'Made by',
    people: ({ count }: Count) => counted(count, 'name'),
    unlist: 'Unlist',
    delete: 'Delete',
    askDelete: ({ count }: Count) => `Delete ${counted(count, 'room')}?`,
  },
  blocks: {
    title: 'Blocks',
    target: "A person's id or an IP address",
    block: 'Block',
    blockOne: ({ who }: { who: string }) => `Block ${who}`,
    warning: 'A whole school may share one address. A blocked person can return as somebody new.',
    length: 'For',
    lengths: { hour: 'An hour', day: 'A day', week: 'A week', month: '30 days' },
    kinds: { person: 'Person', address: 'Address', room: 'Unlisted room' },
    until: ({ at }: { at: number }) => `Until ${dateAndTime(at)}`,
    lift: 'Lift',
  },
  log: {
    title: 'Log',
    acts: {
      unlist: 'Unlisted',
      delete: 'Deleted',
      block: 'Blocked',
      unblock: 'Block lifted',
      dismiss: 'Reports dismissed',
    },
  },
};
