import type { TerminalGame } from 'duelhall/terminal';

export const club: TerminalGame<'club'> = {
  name: 'club',
  attend: async (visit) => (await import('./watch.js')).watchClub(visit),
};
