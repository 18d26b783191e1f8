import type { TerminalGame } from './terminal-game.js';

export const club: TerminalGame<'club'> = {
  name: 'club',
  attend: async (visit) => (await import('./remote/club-watch.js')).watchClub(visit),
};
