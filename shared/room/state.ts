import { type EventOf, foldOf, type GameName, type SetupOf, type StateOf } from '../games/folds.js';
import type { Summary, Timed } from './game.js';
import type { PersonId } from './people.js';
import type { CommonEvent } from './schemas.js';

export type CreatedEvent<Game extends GameName = GameName> = {
  [Name in Game]: { type: 'created'; game: Name; host: PersonId; listed: boolean; setup: SetupOf<Name> };
}[Game];

export type UntimedEvent<Game extends GameName = GameName> = CreatedEvent<Game> | CommonEvent | EventOf<Game>;
export type RoomEvent<Game extends GameName = GameName> = Timed<UntimedEvent<Game>>;

export type RoomState<Game extends GameName = GameName> = {
  [Name in Game]: {
    game: Name;
    host: PersonId;
    listed: boolean;
    /** The time of the last event. */
    at: number;
    play: StateOf<Name>;
  };
}[Game];

/** A room's state is this, folded over its log from null. */
export function applyEvent(state: RoomState | null, event: RoomEvent): RoomState {
  const { at } = event;
  if (event.type === 'created') {
    const { game, host, listed, setup } = event;
    return { game, host, listed, at, play: foldOf(game).begin(setup, at) } as RoomState;
  }
  if (!state) throw new Error(`A room's log begins with "created", not "${event.type}"`);
  const fold = foldOf(state.game);
  const changed = (changes: object): RoomState => ({ ...state, ...changes, at });
  switch (event.type) {
    case 'renamed':
    case 'pass_issued':
      return changed({});
    case 'listed_set':
      return changed({ listed: event.listed });
    case 'host_set':
      return changed({ host: event.person });
    case 'pass_redeemed':
      return changed({
        host: state.host === event.from ? event.to : state.host,
        play: fold.replacePerson(state.play, event.from, event.to),
      });
    case 'delayed':
      return changed({ play: fold.delay(state.play, event.ms) });
    default:
      return changed({ play: fold.apply(state.play, event) });
  }
}

/** The host and the players. */
export function membersOf(state: RoomState): PersonId[] {
  return [...new Set([state.host, ...foldOf(state.game).players(state.play)])];
}

export function isMemberOf(state: RoomState, person: PersonId | null): boolean {
  return person !== null && membersOf(state).includes(person);
}

export function summaryOf(state: RoomState): Summary {
  return foldOf(state.game).summary(state.play);
}
