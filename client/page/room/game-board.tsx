import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { GameCard } from '../../../shared/protocol/messages.js';
import type { RefusedError } from '../../../shared/protocol/refused-error.js';
import type { Command } from '../../../shared/protocol/requests.js';
import type { Names } from '../../../shared/room/people.js';
import { computerIn } from '../../../shared/seats/rules.js';
import { tableIn } from '../../../shared/seats/state.js';
import { bySide, sidesOf } from '../../../shared/table/state.js';
import { tableWords } from '../../../shared/words/en/table.js';
import { viewWords } from '../../../shared/words/en/view.js';
import type { LiveRoom } from '../../live-room.js';
import { fetchPatiently } from '../fetching.js';
import { SERVICE_URL } from '../links.js';
import { WallGame } from '../table/displays.js';
import { reporting, toast } from '../ui/toasts.js';
import { cardOf, type MiniatureProps, wordOf } from './view.js';

type Draw = (play: unknown, moment: { canMove: boolean; isPast: boolean }) => void;

/** The default export of a game's `view`. `signal` aborts when the view is taken down. */
type View = (
  element: HTMLElement,
  room: LiveRoom,
  given: { words: GameCard['words']; signal: AbortSignal },
) => Draw | Promise<Draw>;

interface GameBoardProps {
  room: LiveRoom;
  game: string;
  play: unknown;
  canMove?: boolean;
  isPast?: boolean;
  /** On a wall or a projector, where nothing can be pressed. */
  isDisplay?: boolean;
}

export function sideNamesOf(game: string, sides: string[]): Record<string, string> {
  return bySide(sides, (_, seat) => cardOf(game)?.seatNames[seat] ?? viewWords.player({ number: seat + 1 }));
}

/** The room's names, and one for each seat of the computer's, so that a view can label any seat. */
function namesAt({ names }: LiveRoom, play: unknown): Names {
  const seats = Object.values(tableIn(play)?.seats ?? {});
  const computers = seats.flatMap((seat, index) => {
    const name = tableWords.seats.computer + (seats.length > 2 ? ` ${index + 1}` : '');
    return seat.kind === 'computer' ? [[computerIn(index), names[seat.entrant ?? ''] ?? name]] : [];
  });
  return { ...names, ...Object.fromEntries(computers) };
}

/** The game's own view, in an element that is all its own. */
export function GameBoard(props: GameBoardProps): VNode {
  const { room, game, play, canMove = false, isPast = false, isDisplay } = props;
  const card = cardOf(game);
  const element = useRef<HTMLDivElement>(null);
  const [draw, setDraw] = useState<Draw>();
  const [failure, setFailure] = useState<string>();
  const [isReached, setReached] = useState(false);
  const shown = useRef(play);
  shown.current = play;
  const isShut = useRef(false);
  isShut.current = isPast || isDisplay === true;
  const fail = (error: unknown): void => {
    console.error(error);
    setFailure(String(error));
  };

  /** Shows a refusal to the person, and never moves from a board that is not the present one. */
  async function send(command: Command): Promise<boolean> {
    if (isShut.current) return false;
    return room.send(command).then(
      () => true,
      (error: RefusedError) => {
        const own = wordOf(game, error.reason);
        if (!own) return reporting(Promise.reject(error));
        toast(own);
        return false;
      },
    );
  }

  useLayoutEffect(() => {
    if (!card) return undefined;
    const teardown = new AbortController();
    const { signal } = teardown;
    const open = async (): Promise<void> => {
      // A browser never tries a failed import or style sheet again, so both wait until the server answers.
      const url = `${SERVICE_URL}/assets/games/${game}.js`;
      await fetchPatiently(url);
      setReached(true);
      const view: View = (await import(url)).default;
      if (signal.aborted || !element.current) return;
      const live = Object.create(room, {
        send: { value: send },
        names: { get: () => namesAt(room, shown.current) },
      });
      const drawn = await view(element.current, live, { words: card.words, signal });
      setDraw(() => drawn);
    };
    open().catch(fail);
    return () => {
      teardown.abort();
      setDraw(undefined);
      element.current?.replaceChildren();
    };
  }, [room]);

  useLayoutEffect(() => {
    try {
      draw?.(play, { canMove, isPast });
    } catch (error) {
      fail(error);
    }
  }, [draw, play, canMove, isPast, room.names, room.sealed, room.you]);

  return (
    <div class="game-board">
      {card?.hasStyles && isReached && <link rel="stylesheet" href={`assets/games/${game}.css`} />}
      {!card && <p class="notice">{viewWords.noView}</p>}
      {failure && (
        <p class="notice" role="alert">
          {viewWords.viewFailed({ failure })}
        </p>
      )}
      <div ref={element} class={`game-${game}`} inert={isDisplay} />
    </div>
  );
}

export function Miniature(props: MiniatureProps): VNode {
  const { room, game, view } = props;
  const table = tableIn(view);
  return (
    <WallGame
      {...props}
      table={table ?? { clock: null, toMove: [], result: null }}
      sideNames={sideNamesOf(game, ['0', '1'])}
      untimed={table ? sidesOf(table).filter((side) => table.seats[side]?.kind === 'computer') : []}
    >
      <GameBoard room={room} game={game} play={view} isDisplay />
    </WallGame>
  );
}
