import { accept, type Context, type Decision, type Names, type PersonId } from 'duelhall/game';
import { freeName, refuseFor } from 'duelhall/kit';
import { MAX_ENTRANTS } from '../games.js';
import { withEnding } from './rounds.js';
import type { CommandNamed, TournamentEvent } from './schemas.js';
import {
  countEntrants,
  entrantOf,
  hasLeft,
  isDrawn,
  isKnockout,
  type TournamentState,
  takesNewcomers,
} from './state.js';

/** Those who come and go must not grow the state without end. */
const MAX_ENTRIES = 4 * MAX_ENTRANTS;

/** A namesake gets a numeral in the stored name, so that the games' rooms and the files tell them apart too. */
export function nameFor(
  { entrants }: TournamentState,
  names: Names,
  person: PersonId,
  wanted: string,
): string {
  return freeName(entrants, names, person, wanted);
}

const isFull = (state: TournamentState): boolean => countEntrants(state) >= MAX_ENTRANTS;

const FULL = refuseFor('forbidden', 'tournament_full', { most: MAX_ENTRANTS });
const ENTRY_OVER = refuseFor('forbidden', 'entry_over');

export function addEntrant(
  state: TournamentState,
  newcomer: { person: PersonId; computer?: string; bot?: true },
  name: string,
  { names }: Context,
): Decision<TournamentEvent> {
  if (!takesNewcomers(state)) return ENTRY_OVER;
  if (isFull(state) || state.entrants.length >= MAX_ENTRIES) return FULL;
  return {
    ...accept({ type: 'entered', entrant: state.entrants.length + 1, ...newcomer }),
    names: { [newcomer.person]: nameFor(state, names, newcomer.person, name) },
  };
}

/** They get their points back, but not a game that they lost by the removal. */
export function readmit(
  state: TournamentState,
  person: PersonId,
  name: string,
  { names }: Context,
): Decision<TournamentEvent> | null {
  const entrant = entrantOf(state, person);
  if (entrant?.status !== 'removed') return null;
  if (!takesNewcomers(state) && !isDrawn(state, entrant)) return ENTRY_OVER;
  if (isFull(state)) return FULL;
  return {
    ...accept(...withEnding(state, [{ type: 'status_set', entrant: entrant.number, status: 'in' }])),
    names: { [person]: nameFor(state, names, person, name) },
  };
}

/** What entrants say of themselves. None of it ends a game in play. To enter again is to come back. */
export function decideAsEntrant(
  state: TournamentState,
  command: CommandNamed<'enter' | 'withdraw' | 'sit_out' | 'come_back'>,
  person: PersonId,
  context: Context,
): Decision<TournamentEvent> {
  const entrant = entrantOf(state, person);
  const { name = '' } = command as CommandNamed<'enter'>;
  if (!entrant && command.type === 'enter')
    return addEntrant(state, { person, ...(command.bot && { bot: true }) }, name, context);
  if (!entrant) return refuseFor('forbidden', 'not_entered');
  if (entrant.status === 'removed') return refuseFor('forbidden', 'removed_from_tournament');
  if (command.type === 'sit_out' && isKnockout(state)) return refuseFor('forbidden', 'no_rest_in_knockout');
  const status = command.type === 'withdraw' ? 'withdrawn' : command.type === 'sit_out' ? 'resting' : 'in';
  if (hasLeft(entrant) && status !== 'withdrawn') {
    if (!takesNewcomers(state) && !isDrawn(state, entrant)) return ENTRY_OVER;
    if (isFull(state)) return FULL;
  }
  const isRenamed = command.type === 'enter' && !entrant.nameIsLocked;
  return {
    ...accept({ type: 'status_set', entrant: entrant.number, status }),
    names: isRenamed ? { [person]: nameFor(state, context.names, person, name) } : {},
  };
}
