import type { LabyrinthState } from '../../../shared/games/labyrinth/room/state.js';
import type { ViewProps } from '../room/view.js';

type Props = Pick<ViewProps<'labyrinth'>, 'room' | 'play'>;

/** Whether the server found these two for each other. */
export function isPaired({ room: { state } }: Props): boolean {
  return state.rated === true && !state.parent;
}

/** A side that never moves forfeits in a tournament, but a paired game is only called off. */
export function playAsShown(props: Props): LabyrinthState {
  const { play } = props;
  return isPaired(props) && play.result?.reason === 'no_show'
    ? { ...play, result: { winner: null, reason: 'called_off' }, score: { red: 0, blue: 0 } }
    : play;
}
