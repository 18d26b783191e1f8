import type { TerminalGame } from 'duelhall/terminal';

export const tournament: TerminalGame<'tournament'> = {
  name: 'tournament',
  attend: async (visit) => (await import('./watch.js')).watchTournament(visit),
  playAsBot: async (visit, options, games) =>
    (await import('./bot.js')).playTournament(visit, options, games),
  openBroadcast: async (plan, paceMs) => (await import('./broadcast.js')).openBroadcast(plan, paceMs),
};
