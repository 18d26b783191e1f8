import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Command } from '../../../shared/protocol/requests.js';
import type { GameName } from '../../../shared/room/game.js';
import { nameOf } from '../../../shared/room/people.js';
import type { RoomState } from '../../../shared/room/state.js';
import type { LiveRoom } from '../../live-room.js';
import { downloadPath, SERVICE_URL } from '../links.js';
import { Stepper } from '../ui/stepper.js';
import { useAlert } from '../ui/use-alert.js';
import { ADDED_GAMES, isOwnTurn, summaryIn } from './added-games.js';
import { Invite } from './invite.js';
import { Panel } from './panel.js';
import { PastBar } from './past-bar.js';
import { GamesCard, PeopleCard, SettingsCard } from './room-cards.js';
import type { ViewProps } from './view.js';

type Props = ViewProps<GameName>;
type Draw = (play: unknown, moment: { canMove: boolean; isPast: boolean }) => void;

function statusLine(room: LiveRoom): string {
  const { status, seats, turn, outcome } = summaryIn(room);
  if (status === 'waiting') return 'Waiting for players';
  if (isOwnTurn(room)) return 'Your turn';
  if (typeof turn === 'number') return `${nameOf(room.names, seats?.[turn] ?? '')} is to move`;
  if (status !== 'finished') return '';
  const [best, next] = outcome?.sides.toSorted((one, other) => other.score - one.score) ?? [];
  if (best && best.score === next?.score) return 'A draw';
  if (!best?.person) return 'The game is over';
  return best.person === room.you ? 'You win' : `${nameOf(room.names, best.person)} wins`;
}

/** A finished game's states, from its first. */
function useReplay({ room }: Props, gameNumber: number, isOver: boolean): RoomState[] {
  const [states, setStates] = useState<RoomState[]>([]);
  const isWanted = isOver && room.isLive && states.length === 0;
  useLayoutEffect(() => {
    if (!isOver) setStates([]);
    if (isWanted)
      fetch(downloadPath(room.code, 'replay.json', gameNumber))
        .then(async (response) => setStates((await response.json()).states ?? []))
        // The next connection tries again.
        .catch(() => undefined);
  }, [isOver, isWanted]);
  return states;
}

/** The game's own module, in an element that is all its own. */
function Board({ room, play, send, isPast }: Props & { isPast: boolean }): VNode {
  const { game } = room.state;
  const card = ADDED_GAMES.find(({ name }) => name === game);
  const element = useRef<HTMLDivElement>(null);
  const [draw, setDraw] = useState<Draw>();
  const [failure, setFailure] = useState<string>();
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
      send: async (command: Command): Promise<boolean> => !showsPast.current && send(command),
    });
    import(`${SERVICE_URL}/assets/games/${game}.js`)
      .then(async (module) => {
        const drawn: Draw | undefined = await module.default(element.current, live);
        setDraw(() => drawn);
      })
      .catch(fail);
  }, []);

  const { status, turn } = summaryIn(room);
  const canMove =
    !isPast && status === 'playing' && (typeof turn === 'number' ? isOwnTurn(room) : room.isMember);
  useLayoutEffect(() => {
    try {
      draw?.(play, { canMove, isPast });
    } catch (error) {
      fail(error);
    }
  }, [draw, play, canMove, isPast, room.names]);

  return (
    <div class="added-board">
      {card?.hasStyles && <link rel="stylesheet" href={`assets/games/${game}.css`} />}
      {!card && <p class="notice">This game has no view. It is played by programs.</p>}
      {failure && <p class="notice" role="alert">{`This game's view has failed: ${failure}`}</p>}
      <div ref={element} class={`game-${game}`} />
    </div>
  );
}

/** The frame around a game whose view is a module of its own: the seats, the turn, the replay and the side panel. */
export function AddedGameView(props: Props): VNode {
  const { room, isEarlier, send } = props;
  const { status, seats, gameNumber: latest = 1 } = summaryIn(room);
  const gameNumber = isEarlier ? Number(new URLSearchParams(location.search).get('game')) : latest;
  const replay = useReplay(props, gameNumber, isEarlier || status === 'finished');
  const [position, setPosition] = useState<number>();
  const last = replay.length - 1;
  const past = position !== undefined && position < last ? replay[position] : undefined;
  useAlert(isOwnTurn(room) && !isEarlier ? 'Your turn' : null, room.seq);
  const canSit = room.you !== null && seats?.includes(null) && !seats.includes(room.you);
  const invite = <Invite code={room.code} />;

  return (
    <main class="room added-game">
      {past && !isEarlier && (
        <PastBar room={room} label="An earlier move">
          <button type="button" class="primary" onClick={() => setPosition(undefined)}>
            Back to now
          </button>
        </PastBar>
      )}
      <Board {...props} play={past?.play ?? props.play} isPast={isEarlier || past !== undefined} />
      <div class="controls">
        <p class="status-line" role="status">
          <strong>{!isEarlier && !past && statusLine(room)}</strong>
        </p>
        {canSit && (
          <button type="button" class="primary large" onClick={() => send({ type: 'sit' } as Command)}>
            Take a seat
          </button>
        )}
        {last > 0 && (
          <Stepper
            position={position ?? last}
            last={last}
            valueText={`Step ${position ?? last} of ${last}`}
            onChange={setPosition}
          />
        )}
      </div>
      <Panel stage={status ?? ''}>
        {status === 'waiting' && invite}
        <PeopleCard room={room} />
        <GamesCard room={room} shown={gameNumber} />
        {status !== 'waiting' && invite}
        {!isEarlier && <SettingsCard room={room} />}
      </Panel>
    </main>
  );
}
