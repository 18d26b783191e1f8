import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Command } from '../../../shared/protocol/requests.js';
import { addedGameWords as words } from '../../../shared/words/en/added-game.js';
import type { LiveRoom } from '../../live-room.js';
import { fetchPatiently } from '../fetching.js';
import { SERVICE_URL } from '../links.js';
import { ADDED_GAMES, type MiniatureProps } from './view.js';

type Draw = (play: unknown, moment: { canMove: boolean; isPast: boolean }) => void;

interface AddedBoardProps {
  room: LiveRoom;
  game: string;
  play: unknown;
  canMove: boolean;
  isPast: boolean;
  send?(command: Command): Promise<boolean>;
}

/** The game's own module, in an element that is all its own. */
export function AddedBoard({ room, game, play, canMove, isPast, send }: AddedBoardProps): VNode {
  const card = ADDED_GAMES.find(({ name }) => name === game);
  const element = useRef<HTMLDivElement>(null);
  const [draw, setDraw] = useState<Draw>();
  const [failure, setFailure] = useState<string>();
  const [isReached, setReached] = useState(false);
  const showsPast = useRef(isPast);
  showsPast.current = isPast;
  const fail = (error: unknown): void => {
    console.error(error);
    setFailure(String(error));
  };

  useLayoutEffect(() => {
    if (!card) return;
    // Its `send` shows a refusal to the person, and never moves from a board that is not the present one.
    const live = Object.assign(Object.create(room), {
      send: async (command: Command): Promise<boolean> =>
        !showsPast.current && send !== undefined && send(command),
    });
    // A browser never tries a failed import or style sheet again, so both wait until the server answers.
    const url = `${SERVICE_URL}/assets/games/${game}.js`;
    fetchPatiently(url)
      .then(() => {
        setReached(true);
        return import(url);
      })
      .then(async (module) => {
        const drawn: Draw | undefined = element.current && (await module.default(element.current, live));
        setDraw(() => drawn);
      })
      .catch(fail);
  }, []);

  useLayoutEffect(() => {
    try {
      draw?.(play, { canMove, isPast });
    } catch (error) {
      fail(error);
    }
  }, [draw, play, canMove, isPast, room.names]);

  return (
    <div class="added-board">
      {card?.hasStyles && isReached && <link rel="stylesheet" href={`assets/games/${game}.css`} />}
      {!card && <p class="notice">{words.noView}</p>}
      {failure && (
        <p class="notice" role="alert">
          {words.viewFailed({ failure })}
        </p>
      )}
      <div ref={element} class={`game-${game}`} />
    </div>
  );
}

export function AddedMiniature({ room, game, view, names: [first, second] }: MiniatureProps): VNode {
  return (
    <div class="miniature">
      <p>{second}</p>
      <div inert>
        <AddedBoard room={room} game={game} play={view} canMove={false} isPast={false} />
      </div>
      <p>{first}</p>
    </div>
  );
}
