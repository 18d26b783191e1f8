import type { EventOf, Fold, GameName, SetupOf, StateOf, Timed } from './game.js';
import { NO_HOST, type PersonId } from './people.js';
import type { CommonEvent } from './schemas.js';

export type CreatedEvent<Game extends GameName = GameName> = {
  [Name in Game]: {
    type: 'created';
    game: Name;
    host: PersonId;
    listed: boolean;
    setup: SetupOf<Name>;
    /** The room that made this one, if a room did. */
    parent?: string;
    /** The key of its effect that did. */
    parentKey?: string;
    /** Its game counts towards its players' ratings. */
    rated?: true;
  };
}[Game];

export type UntimedEvent<Game extends GameName = GameName> = CreatedEvent<Game> | CommonEvent | EventOf<Game>;
export type RoomEvent<Game extends GameName = GameName> = Timed<UntimedEvent<Game>>;

export type RoomState<Game extends GameName = GameName> = {
  [Name in Game]: {
    game: Name;
    host: PersonId;
    listed: boolean;
    parent?: string;
    parentKey?: string;
    rated?: true;
    /** The time of the last event. */
    at: number;
    play: StateOf<Name>;
  };
}[Game];

/** Begins the keys of the effects that are the core's own, and none of a game's. */
export const CORE_KEY = '@';

/** Stands in for one of two people while they change places. */
const SPARE: PersonId = '-'.repeat(22);

function swapPeople({ replacePerson }: Fold, play: unknown, one: PersonId, other: PersonId): unknown {
  return replacePerson(replacePerson(replacePerson(play, other, SPARE), one, other), SPARE, one);
}

/** A room's state is this, folded over its log from null. */
export function foldEvent(fold: Fold, state: RoomState | null, event: RoomEvent): RoomState {
  const { at } = event;
  if (event.type === 'created') {
    const { game, host, listed, setup, parent, parentKey, rated } = event;
    return {
      game,
      host,
      listed,
      ...(parent && { parent, parentKey }),
      ...(rated && { rated }),
      at,
      play: fold.begin(setup, at),
    } as RoomState;
  }
  if (!state) throw new Error(`A room's log begins with "created", not "${event.type}"`);
  // Node 20 is several times slower to override the fields of a spread.
  const changed = (changes: object): RoomState => Object.assign({ ...state }, changes, { at });
  switch (event.type) {
    case 'renamed':
    case 'pass_issued':
    case 'heard':
    case 'deletion_begun':
      return changed({});
    case 'listed_set':
      return changed({ listed: event.listed });
    case 'host_set':
      return changed({ host: event.person });
    case 'pass_redeemed':
      return changed({
        host: state.host === event.from ? event.to : state.host,
        play: event.swapped
          ? swapPeople(fold, state.play, event.from, event.to)
          : fold.replacePerson(state.play, event.from, event.to),
      });
    case 'delayed':
      return changed({ play: fold.delay(state.play, event.ms) });
    case 'effect_done':
      return changed({
        play: fold.confirm && !event.key.startsWith(CORE_KEY) ? fold.confirm(state.play, event) : state.play,
      });
    default:
      return changed({ play: fold.apply(state.play, event) });
  }
}

/** The host and the players. */
export function membersOf(fold: Fold, { host, play }: RoomState): PersonId[] {
  return [...new Set([...(host === NO_HOST ? [] : [host]), ...fold.players(play)])];
}
