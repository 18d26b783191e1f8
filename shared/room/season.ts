import type { Fold, Status } from './game.js';

// A room can count for a season: its entrants are then the season's members, and its places go to the season's table.
// season-entry.ts decides, and this folds.

/** What the season said of a member when they entered. */
export interface Membership {
  member: number;
  team: string | null;
  points: number;
}

export interface InSeason {
  season?: {
    room: string;
    /** By entrant. A guest has none. */
    members: Record<number, Membership>;
    /** Those who have asked here to be forgotten, in order. */
    forgotten: number[];
    /** Goes up whenever the season must be told again. */
    revision: number;
    reported: number;
  };
}

export type SeasonEntryEvent =
  ({ type: 'member_entered'; entrant: number } & Membership) | { type: 'member_forgotten'; member: number };

/** Begins the keys of the effects that tell the season. */
export const SEASON_KEY = 'season:';

export interface Reporting<State> {
  /** `finished` once the places stand. */
  statusOf(state: State): Status;
  /** The types of the events that can change the places after that. */
  corrections: string[];
}

export function withSeason<
  State extends InSeason,
  Event extends { type: string },
  Setup extends { season?: string },
>(
  fold: Fold<State, Event, Setup>,
  { statusOf, corrections }: Reporting<State>,
): Fold<State, Event | SeasonEntryEvent, Setup> {
  const changed = (state: State, changes: InSeason['season'] | object): State => ({
    ...state,
    season: { ...state.season, ...changes },
  });
  return {
    ...fold,
    begin(setup, at): State {
      const [room, state] = [setup.season, fold.begin(setup, at)];
      return room ? changed(state, { room, members: {}, forgotten: [], revision: 1, reported: 0 }) : state;
    },
    apply(state, event): State {
      const { season } = state;
      if (!season) return fold.apply(state, event as never);
      const { entrant, member, team, points } = event as unknown as Membership & { entrant: number };
      if (event.type === 'member_entered')
        return changed(state, { members: { ...season.members, [entrant]: { member, team, points } } });
      if (event.type === 'member_forgotten')
        return changed(state, { forgotten: [...season.forgotten, member] });
      const after = fold.apply(state, event as never);
      const status = statusOf(after);
      const isNews =
        status !== statusOf(state) || (status === 'finished' && corrections.includes(event.type));
      return isNews ? changed(after, { revision: season.revision + 1 }) : after;
    },
    confirm(state, confirmation): State {
      const { key } = confirmation;
      if (!key.startsWith(SEASON_KEY)) return fold.confirm?.(state, confirmation) ?? state;
      const revision = Number(key.slice(SEASON_KEY.length));
      return revision > (state.season?.reported ?? 0) ? changed(state, { reported: revision }) : state;
    },
  };
}
