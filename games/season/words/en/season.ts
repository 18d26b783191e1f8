import { dated, listed, plural } from 'duelhall/kit';

export const seasonWords = {
  title: 'Title, such as Autumn term',
  lead: 'A season is one link for a term. It keeps your class list, counts each tournament and club night, and adds up a table.',
  create: 'Create',
  newTerm: 'Start a new term',
  newTermLead: ({ count }: { count: number }) =>
    `The new season begins with ${plural(count, { one: 'this member', other: `these ${count} members` })} and their teams, no points, and new codes to print. This one stays as it is.`,
  retitle: 'Change the title',
  delete: 'Delete the season',
  deleting:
    'The list, the codes and the table are erased for good. Its events and games stay, without the members’ names.',
  recovery:
    'This browser is your key to the season and its events. Keep this link somewhere safe: it gives them back on any device.',
  members: ({ count }: { count: number }) =>
    plural(count, { one: `${count} member`, other: `${count} members` }),
  addMembers: 'Add members',
  paste:
    'Paste the names, one a line, or drop your class list here as CSV or Excel. Only names and teams leave this device.',
  openFile: 'Open a class list',
  alreadyIn: ({ count }: { count: number }) =>
    `${plural(count, { one: `${count} name is a member already, and is`, other: `${count} names are members already, and are` })} not added again. Their teams stay as they are.`,
  add: ({ count }: { count: number }) =>
    `Add ${plural(count, { one: `${count} member`, other: `${count} members` })}`,
  tooMany: ({ most }: { most: number }) => `A season holds up to ${most} members`,
  slips: 'Print the slips',
  slip: 'Print the slip',
  onSlip: ({ address }: { address: string }) =>
    `Scan this, or type your code at ${address}. Keep it to yourself.`,
  download: 'Table as CSV',
  team: 'Team',
  showCode: 'Show the code',
  replaceCode: 'Replace the code',
  replacing: ({ name }: { name: string }) =>
    `The old slip stops working, and any device that is playing as ${name} loses that place. The points stay.`,
  remove: 'Remove',
  askRemove: ({ name }: { name: string }) => `Remove ${name}?`,
  removing:
    'They leave the table, and their name is erased from every event. This can’t be undone. The others keep their points.',
  events: 'Events',
  noEvents: 'There is no event yet.',
  again: 'Another like the last',
  newTournament: 'New tournament',
  newClub: 'New club night',
  on: ({ at }: { at: number }) => dated('en-GB', 'date', at),
  starts: ({ at }: { at: number }) => dated('en-GB', 'both', at),
  wonBy: ({ names }: { names: string[] }) => `won by ${listed(names)}`,
  counts: 'Counts',
  leftOut: 'not counted',
  counting: 'For each member, count',
  all: 'all events',
  best: ({ count }: { count: number }) =>
    `the best ${plural(count, { one: 'result', other: `${count} results` })}`,
  bestCount: ({ count }: { count: number }) =>
    `Only each member’s best ${plural(count, { one: 'result counts', other: `${count} results count` })}.`,
  points:
    'An event gives 10, 8, 6, 5, 4, 3 and 2 points for the first seven places, and 1 to everybody else who played.',
  rose: ({ places }: { places: number }) => `up ${places}`,
  fell: ({ places }: { places: number }) => `down ${places}`,
  after: ({ title }: { title: string }) => `After “${title}”`,
  place: ({ rank }: { rank: number }) => `place ${rank}`,
  standing: ({ rank, points }: { rank: number; points: number }) =>
    `Place ${rank}, with ${plural(points, { one: `${points} point`, other: `${points} points` })}.`,
  notPlayed: 'No finished event yet.',
  game: ({ number }: { number: number }) => `Tournament ${number}`,
  statuses: { waiting: 'Open for entry', playing: 'In play' },
};
