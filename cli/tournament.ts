import type { TerminalGame } from './terminal-game.js';

export const tournament: TerminalGame<'tournament'> = {
  name: 'tournament',
  attend: async (visit) => (await import('./remote/tournament-watch.js')).watchTournament(visit),
  playAsBot: async (visit, options, games) =>
    (await import('./remote/tournament-bot.js')).playTournament(visit, options, games),
  openBroadcast: async (plan, paceMs) =>
    (await import('./arena/tournament-broadcast.js')).openBroadcast(plan, paceMs),
};
