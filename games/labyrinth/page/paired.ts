import { resultOfRuling } from 'duelhall/kit';
import type { ViewProps } from 'duelhall/view';
import type { Side } from '../board.js';
import type { LabyrinthState } from '../room/state.js';

type Props = Pick<ViewProps<'labyrinth'>, 'room' | 'play' | 'terms'>;

/** Whether the server found these two for each other. */
export function isPaired({ room: { state } }: Props): boolean {
  return state.rated === true && !state.parent;
}

/** A host's ruling replaces the result. A side that never moves forfeits in a tournament, but a paired game is only called off. */
export function playAsShown(props: Props): LabyrinthState {
  const { play, terms } = props;
  if (play.result && terms?.ruling) {
    const [red, blue] = terms.ruling;
    return { ...play, result: resultOfRuling(play, terms.ruling), score: { red, blue } };
  }
  return isPaired(props) && play.result?.reason === 'no_show'
    ? { ...play, result: { winner: null, reason: 'called_off' }, score: { red: 0, blue: 0 } }
    : play;
}

export function drawLoses({ terms }: Props, side: Side): boolean {
  return side === 'red' && terms?.isDecider === true;
}
