import { nameWords } from 'duelhall/kit';
import type { ViewProps } from 'duelhall/view';
import { useMemo } from 'preact/hooks';
import { type Show, useShow } from '../../duel/page/use-show.js';
import { rosterOf } from '../room/state.js';

export function useClubShow(props: ViewProps<'club'>): Show {
  const {
    room: { names },
    play,
  } = props;
  const roster = useMemo(() => rosterOf(play, names, nameWords), [play.deployed, play.entrants, names]);
  return useShow(roster, props);
}
