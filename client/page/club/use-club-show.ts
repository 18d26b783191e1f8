import { useMemo } from 'preact/hooks';
import { rosterOf } from '../../../shared/games/club/room/state.js';
import { nameWords } from '../../../shared/words/en/names.js';
import { type Show, useShow } from '../duel/use-show.js';
import type { ViewProps } from '../room/view.js';

export function useClubShow(props: ViewProps<'club'>): Show {
  const {
    room: { names },
    play,
  } = props;
  const roster = useMemo(() => rosterOf(play, names, nameWords), [play.deployed, play.entrants, names]);
  return useShow(roster, props);
}
