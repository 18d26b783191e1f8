import { type ComponentType, render, type VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { RefusedError } from '../../../shared/protocol/answers.js';
import type { GameName } from '../../../shared/room/game.js';
import { frameWords } from '../../../shared/words/en/frame.js';
import type { LiveRoom } from '../../live-room.js';
import { sittingPath } from '../links.js';
import { lazy } from '../ui/lazy.js';
import { reporting, toast } from '../ui/toasts.js';
import {
  type BoardProps,
  type BundledPage,
  cardOf,
  type Draw,
  type GamePages,
  type MiniatureProps,
  PAGES,
  type Place,
  type PlaceProps,
  titleOf,
  type View,
  type ViewModule,
  type ViewProps,
  wordOf,
} from './view.js';

// How the frame fetches any game's view, and puts it on the page.

const fetchLayout = (): Promise<typeof import('./game-room.js')> => import('./game-room.js');

const GameRoom = lazy(async () => (await fetchLayout()).GameRoom);

interface MountProps {
  view: View;
  props: ViewProps<GameName> & Partial<BoardProps>;
  /** The view draws only its board, and the frame lays out the rest. */
  isBoard?: boolean;
}

/** Runs a view in an element that is all its own. */
function Mount({ view, props, isBoard }: MountProps): VNode {
  const { room, gameName: game, place, play } = props;
  const element = useRef<HTMLDivElement>(null);
  const [draw, setDraw] = useState<Draw>();
  const [failure, setFailure] = useState<string>();
  const latest = useRef(props);
  latest.current = props;
  const fail = (error: unknown): void => {
    console.error(error);
    setFailure(String(error));
  };

  useLayoutEffect(() => {
    const own = element.current as HTMLElement;
    const teardown = new AbortController();
    const { signal } = teardown;
    const live = Object.create(room, {
      // Nobody moves from a board that is not the present one.
      send: { value: async (command: never) => !latest.current.isPast && latest.current.send(command) },
      names: { get: () => latest.current.names ?? room.names },
    });
    const widgets = async (): Promise<object> => (await fetchLayout()).widgets;
    const open = async (): Promise<void> => {
      const drawn = await view(own, live, { words: cardOf(game)?.words ?? {}, signal, place, widgets });
      if (!signal.aborted) setDraw(() => drawn);
    };
    open().catch(fail);
    return () => {
      teardown.abort();
      setDraw(undefined);
      own.replaceChildren();
    };
  }, [room]);

  // A board may be rebuilt at each draw, so it is spared the changes that only its surroundings show.
  const drawnFor = isBoard ? [play, props.canMove, props.isPast, room.names, room.sealed, room.you] : [props];
  useLayoutEffect(() => {
    try {
      draw?.(play, props);
    } catch (error) {
      fail(error);
    }
  }, [draw, ...drawnFor]);

  return (
    <>
      {cardOf(game)?.hasStyles && <link rel="stylesheet" href={`assets/games/${game}.css`} />}
      {failure && (
        <p class="notice" role="alert">
          {frameWords.trouble.viewFailed({ failure })}
        </p>
      )}
      <div
        ref={element}
        class={`game-${game}${isBoard ? '' : ' view'}`}
        inert={isBoard && place !== 'room'}
      />
    </>
  );
}

/** A game's page whose view is fetched when a place needs it, so that each room loads only its own game. */
export function fetchedPage<Game extends GameName>(
  fetchView: (place: Place) => Promise<ViewModule<Game>>,
): BundledPage<Game> {
  let inRoom: ViewModule<Game> | undefined;
  async function preload(): Promise<ViewModule<Game>> {
    inRoom ??= await fetchView('room');
    return inRoom;
  }
  async function fetchPlace(place: Place): Promise<ComponentType<ViewProps<GameName>>> {
    const view = (await (place === 'wall' ? fetchView(place) : preload())).default;
    if (view.places?.includes(place)) return (props) => <Mount view={view} props={props} />;
    return (props) =>
      place === 'bar' || place === 'escort' ? null : (
        <GameRoom {...props}>
          {(board) => <Mount view={view} props={{ ...props, ...board } as MountProps['props']} isBoard />}
        </GameRoom>
      );
  }
  const places: Partial<Record<Place, ComponentType<ViewProps<GameName>>>> = {};
  return {
    preload,
    at: (place) => (places[place] ??= lazy(() => fetchPlace(place))),
    module: () => inRoom,
  };
}

/** Any other game's view is fetched from the server that has the game. */
export const pages: GamePages = (game) => {
  const page = PAGES.get(game) ?? {
    title: titleOf(game),
    ...fetchedPage(async () => (await fetchLayout()).fetchServedView(game)),
    joinPath: sittingPath,
  };
  PAGES.set(game, page);
  return page;
};

type Shown = Pick<ViewProps<GameName>, 'room' | 'place'> &
  Partial<Omit<ViewProps<GameName>, 'play'> & MiniatureProps & { made: LiveRoom }>;

/** A game's view in one place of the page. Whatever is not given is as a watcher of the room's latest game has it. */
export function GameView(given: Shown): VNode {
  const { room, place, gameName: game = room.state.game } = given;
  const isShut = place === 'preview' || place === 'wall';
  const send: ViewProps<GameName>['send'] = async (command) =>
    !isShut &&
    room.send(command).then(
      () => true,
      (error: RefusedError) => {
        const own = wordOf(game, error.reason);
        if (own) toast(own);
        return !own && reporting(Promise.reject(error));
      },
    );
  const Placed = pages(game).at(place);
  const watched: object = {
    play: room.state.play,
    gameNumber: room.summary.gameNumber,
    isEarlier: false,
    isHost: false,
  };
  return (
    <Placed {...watched} {...(given as ViewProps<GameName>)} gameName={game} pages={pages} send={send} />
  );
}

/** A view that draws each of its places with a Preact component. */
export function preactView<Game extends GameName>(
  components: { [Each in Place]?: ComponentType<PlaceProps<Game>[Each]> },
): View {
  const view: View = (element, _room, { place, signal }) => {
    const Component = components[place] as ComponentType<ViewProps<GameName>>;
    signal.addEventListener('abort', () => render(null, element));
    return (_play, props) => render(<Component {...props} />, element);
  };
  return Object.assign(view, { places: Object.keys(components) as Place[] });
}
