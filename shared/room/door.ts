import type { Fold } from './game.js';
import type { PersonId } from './people.js';
import type { InSeason } from './season.js';

// A door puts the host in charge of who enters a room, and under what name. door-rules.ts decides; this folds.

export const NAMINGS = ['typed', 'approved', 'generated'] as const;
export type Naming = (typeof NAMINGS)[number];

/** Keeps a flood of strangers from growing the state. */
export const MAX_WAITING = 300;

export interface Knock {
  person: PersonId;
  /** Their `enter` command, less its name. */
  entry: object;
  /** The filter would stop their name. */
  flagged: boolean;
}

export interface Door {
  naming: Naming;
  waiting: Knock[];
  /** Whose last name the host turned down. They may try another. */
  turnedAway: PersonId[];
}

export interface Doored {
  door: Door;
}

export type DoorEvent =
  | { type: 'naming_set'; naming: Naming }
  | ({ type: 'knocked' } & Knock)
  | { type: 'turned_away'; person: PersonId };

export function isWaiting({ door }: Doored, person: PersonId | null): boolean {
  return door.waiting.some((each) => each.person === person);
}

/** Whether an entrant has no say in their own name. */
export function isNameFixed(
  { door, season }: Doored & InSeason,
  entrant?: { number: number; nameIsLocked?: boolean },
): boolean {
  return Boolean(
    entrant && (entrant.nameIsLocked || season?.members[entrant.number] || (door && door.naming !== 'typed')),
  );
}

function without<State extends Doored>(state: State, person: PersonId, more?: (door: Door) => object): State {
  const door = {
    ...state.door,
    waiting: state.door.waiting.filter((each) => each.person !== person),
    turnedAway: state.door.turnedAway.filter((each) => each !== person),
  };
  return { ...state, door: { ...door, ...more?.(door) } };
}

/** For a game whose `entered` event names its `person`. */
export function withDoor<
  State extends Doored,
  Event extends { type: string },
  Setup extends { naming?: Naming },
>(
  fold: Omit<Fold<State, Event, Setup>, 'begin'> & { begin(setup: Setup, at: number): Omit<State, 'door'> },
): Fold<State, Event | DoorEvent, Setup> {
  return {
    ...fold,
    begin: (setup, at) =>
      ({
        ...fold.begin(setup, at),
        door: { naming: setup.naming ?? 'typed', waiting: [] as Knock[], turnedAway: [] as PersonId[] },
      }) as State,
    apply(state, event): State {
      const { person, entry, flagged, naming } = event as unknown as Door & Knock;
      switch (event.type) {
        case 'naming_set':
          return { ...state, door: { ...state.door, naming } };
        case 'knocked':
          return without(state, person, ({ waiting }) => ({
            waiting: [...waiting, { person, entry, flagged }],
          }));
        case 'turned_away':
          return without(state, person, ({ turnedAway }) => ({
            turnedAway: [...turnedAway, person].slice(-MAX_WAITING),
          }));
        default:
          return fold.apply(event.type === 'entered' ? without(state, person) : state, event as never);
      }
    },
    replacePerson: (state, from, to) => fold.replacePerson(without(state, to), from, to),
  };
}
