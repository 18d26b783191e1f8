import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Command } from '../../../shared/protocol/requests.js';
import type { GameName } from '../../../shared/room/game.js';
import type { RoomState } from '../../../shared/room/state.js';
import type { SeatedState } from '../../../shared/seats/state.js';
import { addedGameWords as words } from '../../../shared/words/en/added-game.js';
import { frameWords } from '../../../shared/words/en/frame.js';
import type { LiveRoom } from '../../live-room.js';
import { fetchPatiently } from '../fetching.js';
import { downloadPath, IS_EMBED } from '../links.js';
import { useBusy } from '../ui/hooks.js';
import { nameOf } from '../ui/names.js';
import { Stepper } from '../ui/stepper.js';
import { useAlert } from '../ui/use-alert.js';
import { AddedBoard } from './added-board.js';
import { Invite } from './invite.js';
import { PastBar } from './past-bar.js';
import { GamesCard, Panel, PeopleCard, SettingsCard } from './room-cards.js';
import type { ViewProps } from './view.js';
import { isOwnTurn, summaryIn } from './view.js';

type Props = ViewProps<GameName>;

function statusLine({ room, terms }: Props): string {
  const { status, seats, turn, outcome } = summaryIn(room);
  if (status === 'waiting') return words.waiting;
  if (isOwnTurn(room)) return frameWords.calls.yourTurn;
  if (typeof turn === 'number') return words.toMove({ name: nameOf(room.names, seats?.[turn] ?? '') });
  if (status !== 'finished') return '';
  const [best, next] =
    outcome?.sides
      .map((side, seat) => ({ ...side, score: terms?.ruling?.[seat] ?? side.score }))
      .toSorted((one, other) => other.score - one.score) ?? [];
  if (best?.score && best.score === next?.score) return words.draw;
  if (!best?.person || best.score === next?.score) return words.over;
  return best.person === room.you ? words.youWin : words.wins({ name: nameOf(room.names, best.person) });
}

function Seats({ room }: { room: LiveRoom }): VNode | null {
  const { seats, seatNames, turn } = summaryIn(room);
  if (!seats) return null;
  return (
    <div class="seats">
      {seats.map((person, index) => (
        <div key={index} class={turn === index ? 'seat to-move' : 'seat'}>
          <span class="who">
            <small>
              {words.seat({
                name: seatNames?.[index] ?? words.player({ number: index + 1 }),
                isYou: person !== null && person === room.you,
              })}
            </small>
            {person === null ? <em>{words.openSeat}</em> : <bdi>{nameOf(room.names, person)}</bdi>}
          </span>
        </div>
      ))}
    </div>
  );
}

/** A finished game's states, from its first. */
function useReplay({ room }: Props, gameNumber: number, isOver: boolean): RoomState[] {
  const [loaded, setLoaded] = useState<{ gameNumber: number; states: RoomState[] }>();
  const states = isOver && loaded?.gameNumber === gameNumber ? loaded.states : [];
  const isWanted = isOver && room.isLive && states.length === 0;
  useLayoutEffect(() => {
    if (!isOver) setLoaded(undefined);
    if (isWanted)
      fetchPatiently(downloadPath(room.code, 'replay.json', gameNumber))
        .then(async (response) => setLoaded({ gameNumber, states: (await response.json()).states ?? [] }))
        .catch(() => undefined);
  }, [isOver, isWanted, gameNumber]);
  return summaryIn(room).seats ? states.filter(({ play }) => isMove(play as object)) : states;
}

/** Taking a seat is none, nor is asking for a rematch. */
function isMove({ seats, $table }: Partial<SeatedState>): boolean {
  return !seats?.includes(null) && !$table?.offer;
}

function Rematch({ room, send }: Props): VNode | null {
  const { status, seats, wantRematch } = summaryIn(room);
  const [isBusy, run] = useBusy();
  const seat = seats?.indexOf(room.you) ?? -1;
  if (status !== 'finished' || !wantRematch || seat === -1) return null;
  const hasOffered = wantRematch.includes(seat);
  return (
    <button
      type="button"
      class={hasOffered ? 'large' : 'primary large'}
      disabled={hasOffered || isBusy || !room.isLive}
      onClick={() => run(() => send({ type: 'rematch' } as never))}
    >
      {hasOffered ? words.rematchOffered : wantRematch.length > 0 ? words.acceptRematch : words.rematch}
    </button>
  );
}

function Board({ room, play, send, isPast }: Props & { isPast: boolean }): VNode {
  const { status, turn } = summaryIn(room);
  const canMove =
    !isPast && status === 'playing' && (typeof turn === 'number' ? isOwnTurn(room) : room.isMember);
  return (
    <AddedBoard
      room={room}
      game={room.state.game}
      play={play}
      canMove={canMove}
      isPast={isPast}
      send={send}
    />
  );
}

/** The frame around a game whose view is a module of its own: the seats, the turn, the replay and the side panel. */
export function AddedGameView(props: Props): VNode {
  const { room, isEarlier, send } = props;
  const { status, seats, gameNumber: latest = 1 } = summaryIn(room);
  const gameNumber = isEarlier ? Number(new URLSearchParams(location.search).get('game')) : latest;
  const replay = useReplay(props, gameNumber, isEarlier || status === 'finished');
  const [position, setPosition] = useState<number>();
  useLayoutEffect(() => setPosition(undefined), [gameNumber]);
  const last = replay.length - 1;
  const past = position !== undefined && position < last ? replay[position] : undefined;
  useAlert(isOwnTurn(room) && !isEarlier ? frameWords.calls.yourTurn : null, room.seq);
  const canSit = room.you !== null && seats?.includes(null) && !seats.includes(room.you);
  const step = words.step({ step: position ?? last, last });
  const invite = <Invite code={room.code} />;

  return (
    <main class="room added-game">
      {past && !isEarlier && (
        <PastBar room={room} label={frameWords.past.move}>
          <button type="button" class="primary" onClick={() => setPosition(undefined)}>
            {frameWords.past.back}
          </button>
        </PastBar>
      )}
      {!isEarlier && <Seats room={room} />}
      <Board {...props} play={past?.play ?? props.play} isPast={isEarlier || past !== undefined} />
      <div class="controls">
        <p class="status-line" role="status">
          <strong>{isEarlier || past ? last > 0 && step : statusLine(props)}</strong>
        </p>
        {canSit && (
          <button type="button" class="primary large" onClick={() => send({ type: 'sit' } as Command)}>
            {words.sit}
          </button>
        )}
        {!isEarlier && <Rematch {...props} />}
        {last > 0 && !IS_EMBED && (
          <Stepper position={position ?? last} last={last} valueText={step} onChange={setPosition} />
        )}
      </div>
      <Panel stage={status ?? ''}>
        {props.terms && <p class="notice terms">{props.terms.note}</p>}
        {status === 'waiting' && invite}
        <PeopleCard room={room} />
        <GamesCard room={room} shown={gameNumber} />
        {status !== 'waiting' && invite}
        {!isEarlier && <SettingsCard room={room} />}
      </Panel>
    </main>
  );
}
