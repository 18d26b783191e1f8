import { z } from 'zod';
import { refuseFor } from '../protocol/refusals.js';
import { accept, type Decision } from './referee.js';
import type { Seated, SeatedGame, SeatedSummary } from './seats.js';

/** Absent in a room that another made, which holds one game. */
export interface Series {
  gameNumber: number;
  /** What each game begins from. */
  request: unknown;
  /** The seats that want another game. */
  offered: number[];
}

type State = Seated<{ series?: Series }>;
type RematchEvent = { type: 'rematch_offered'; seat: number } | { type: 'rematched' };

/** Once a game is over and every player has sent `rematch`, another begins, with each moved up one seat. */
export function withRematch(game: SeatedGame): SeatedGame {
  const { begin, apply, decide, summary } = game;

  function offer(state: State, seat: number): Decision<RematchEvent> {
    const { series, seats } = state;
    if (seat === -1) return refuseFor('forbidden', 'player_only');
    if (!series) return refuseFor('forbidden', 'seats_fixed');
    if (summary(state).status !== 'finished') return refuseFor('stale', 'game_not_over');
    if (series.offered.includes(seat)) return refuseFor('stale', 'offer_pending', { offer: 'rematch' });
    return accept(
      series.offered.length + 1 === seats.length ? { type: 'rematched' } : { type: 'rematch_offered', seat },
    );
  }

  return {
    ...game,
    commands: { ...game.commands, rematch: {} },
    events: { ...game.events, rematch_offered: { seat: z.int() }, rematched: {} },
    begin: (setup, at): State => ({
      ...begin(setup, at),
      ...(!setup.limits && { series: { gameNumber: 1, request: setup.request, offered: [] } }),
    }),
    apply(state: State, timed): State {
      const { series, seats } = state;
      const event = timed as RematchEvent;
      if (!series) return apply(state, timed);
      if (event.type === 'rematch_offered')
        return { ...state, series: { ...series, offered: [...series.offered, event.seat] } };
      if (event.type !== 'rematched') return { ...apply(state, timed), series };
      return {
        ...begin({ request: series.request, seats: [...seats.slice(1), ...seats.slice(0, 1)] }, timed.at),
        series: { ...series, gameNumber: series.gameNumber + 1, offered: [] },
      };
    },
    decide: (state, command, sender, context) =>
      command.type === 'rematch'
        ? offer(state, state.seats.indexOf(sender))
        : decide(state, command, sender, context),
    summary(state: State): SeatedSummary {
      const { series } = state;
      return {
        ...summary(state),
        ...(series && { gameNumber: series.gameNumber, wantRematch: series.offered }),
      };
    },
  };
}
