import { dated } from '../format.js';

/** Signing in with a season's code. */
export const memberWords = {
  isGuest: 'You are a guest',
  nameless: ({ member }: { member: number }) => `Member ${member}`,
  code: 'The code on your slip',
  signIn: 'Sign in',
  hello: ({ name }: { name: string }) => `Hello, ${name}`,
  gone: 'You are no longer in this season.',
  signOut: 'Sign out, for the next person',
  enter: ({ name }: { name: string }) => `Play here as ${name}`,
  guest: 'I have no code, and play as a guest',
  season: 'The season and its table',
};

/** What is printed. */
export const paperWords = {
  printStandings: 'Print the standings',
  print: 'Print',
  date: ({ at }: { at: number }) => dated('en-GB', 'date', at),
  standings: 'Standings',
  teams: 'Teams',
  rank: 'Place',
  name: 'Name',
  team: 'Team',
  points: 'Points',
  certificates: 'Certificates',
  best: 'The best three',
  everybody: 'Everybody',
  certificate: 'Certificate',
  places: ['won first place in', 'won second place in', 'won third place in'],
  tookPart: 'took part in',
  signature: 'Signature',
};
