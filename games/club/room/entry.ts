import type { Names, PersonId, Refusal } from 'duelhall/game';
import { accept, type Context, type Decision, isWaiting, nameOnRemoval, pick } from 'duelhall/game';
import { distinctNames, freeName, refuseFor } from 'duelhall/kit';
import { HOUSES, type House } from '../../duel/dueler.js';
import { MAX_ROOM_DUELERS } from '../../duel/room/fold.js';
import { houseOf } from '../../duel/roster/values.js';
import { countIn, levelledSize } from '../squads.js';
import { revealIfAllReady } from './deployment.js';
import type { ClubEvent, CommandNamed } from './schemas.js';
import { type ClubState, entrantOf, isBetweenTournaments } from './state.js';

/** Checked at each entry and each setting, so that a reveal can never be too large. */
export function refuseIfTooLarge(
  entrants: readonly { house: House }[],
  squadSize: number,
  cause: 'room' | 'squads' | House,
): Refusal | null {
  const size = levelledSize(entrants, squadSize);
  if (size <= MAX_ROOM_DUELERS) return null;
  return refuseFor('forbidden', 'too_many_duelers', { size, most: MAX_ROOM_DUELERS, cause });
}

/** Also changes the house of somebody who has entered already. */
export function decideEnter(
  state: ClubState,
  command: CommandNamed<'enter'> & { team?: string | null },
  person: PersonId,
  { random, names }: Context,
): Decision<ClubEvent> {
  const known = entrantOf(state, person);
  if (!known && state.barred.includes(person)) return refuseFor('forbidden', 'barred');
  if (!state.entryOpen && !isWaiting(state, person)) return refuseFor('forbidden', 'entry_closed');
  // Changing house in the middle would show a second house's plans.
  if (known && state.lineup.includes(known.number) && !isBetweenTournaments(state))
    return refuseFor('forbidden', 'house_fixed');

  const others = state.entrants.filter((entrant) => entrant !== known);
  const fewest = Math.min(...HOUSES.map((house) => countIn(house, others)));
  const smallest = HOUSES.filter((house) => countIn(house, others) === fewest);
  // A season's member whose team is a house plays for it.
  const house = command.house ?? houseOf(command.team ?? '') ?? pick(smallest, random);
  const name = freeName(state.entrants, names, person, command.name ?? '');
  return (
    refuseIfTooLarge(
      [...others, { house }],
      state.settings.squadSize,
      smallest.includes(house) ? 'room' : house,
    ) ?? {
      ...accept({ type: 'entered', entrant: known?.number ?? state.nextEntrant, person, house }),
      names: known?.nameIsLocked ? {} : { [person]: name },
    }
  );
}

/** An older room has namesakes stored without their numerals, which would move when one of them goes. */
function unstoredNumerals({ entrants }: ClubState, names: Names): Names {
  return Object.fromEntries(
    Object.entries(distinctNames(entrants, names)).filter(
      ([person, shown]) => (names[person] ?? shown) !== shown,
    ),
  );
}

/** The host renames or removes anybody. An entrant may remove themselves, or withdraw, which keeps their points for Undo. */
export function decideOnEntrant(
  state: ClubState,
  command: CommandNamed<'rename_entrant' | 'remove_entrant' | 'withdraw'>,
  sender: PersonId,
  context: Context,
): Decision<ClubEvent> {
  const named = command.type === 'withdraw' ? entrantOf(state, sender)?.number : command.entrant;
  if (named === undefined) return refuseFor('forbidden', 'not_entered');
  const entrant = state.entrants.find(({ number }) => number === named);
  const isLeaving = command.type !== 'rename_entrant' && entrant?.person === sender;
  if (sender !== context.host && !isLeaving) return refuseFor('forbidden', 'host_only');
  if (!entrant) return refuseFor('not_found', 'no_such_entrant', { entrant: named });
  const { number, person } = entrant;
  const numerals = unstoredNumerals(state, context.names);
  if (command.type === 'rename_entrant')
    return {
      ...accept({ type: 'entrant_renamed', entrant: number }),
      names: { ...numerals, [person]: freeName(state.entrants, context.names, person, command.name) },
    };
  const hasPlayed =
    command.type === 'withdraw' &&
    (number in state.cup.entrants || state.deployed.some((dueler) => dueler.entrant === number));
  // Leaving and coming back must not undo the host's renaming.
  const barred = person !== context.host && (!isLeaving || entrant.nameIsLocked || hasPlayed);
  const removed: ClubEvent = { type: 'entrant_removed', entrant: number, barred };
  return {
    ...accept(removed, ...revealIfAllReady(state, removed, context)),
    names:
      person === context.host
        ? numerals
        : { ...numerals, [person]: barred ? nameOnRemoval(context.names[person]) : null },
  };
}

/** They get their points back, and play from the next tournament. */
export function readmit(
  state: ClubState,
  person: PersonId,
  name: string,
  { names }: Context,
): Decision<ClubEvent> | null {
  const entrant = state.removed.find((each) => each.person === person);
  if (!entrant) return null;
  const entrants = [...state.entrants, entrant].sort((a, b) => a.number - b.number);
  return (
    refuseIfTooLarge(entrants, state.settings.squadSize, 'room') ?? {
      ...accept({ type: 'readmitted', entrant: entrant.number }),
      names: { [person]: freeName(entrants, names, person, name) },
    }
  );
}
