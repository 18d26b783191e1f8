import { type ComponentChildren, h, render, type VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { GameName, Outcome } from '../../../shared/room/game.js';
import type { Names } from '../../../shared/room/people.js';
import type { RoomState } from '../../../shared/room/state.js';
import { computerIn } from '../../../shared/seats/rules.js';
import type { SeatedTable } from '../../../shared/seats/state.js';
import { tableIn } from '../../../shared/seats/state.js';
import { bySide, canStart, sidesOf, statusOf, turnsOf } from '../../../shared/table/state.js';
import { announceResult, explainResult } from '../../../shared/table/wording.js';
import { frameWords } from '../../../shared/words/en/frame.js';
import { tableWords } from '../../../shared/words/en/table.js';
import { viewWords as words } from '../../../shared/words/en/view.js';
import type { LiveRoom } from '../../live-room.js';
import { fetchPatiently } from '../fetching.js';
import { downloadPath, SERVICE_URL } from '../links.js';
import { GameDisplay, WallGame } from '../table/displays.js';
import { asOwner, callToTable, named, type TableProps, tableProps } from '../table/props.js';
import { TableRoom } from '../table/room.js';
import { playerName, Seats } from '../table/seats.js';
import { Dialog, DialogButton } from '../ui/dialog.js';
import { Stepper } from '../ui/fields.js';
import { useBusy } from '../ui/hooks.js';
import { nameOf, stopAfter, unseen } from '../ui/text.js';
import { Invite } from './invite.js';
import { GamesCard, Panel, PeopleCard, SettingsCard } from './room-cards.js';
import {
  type BoardProps,
  cardOf,
  type MiniatureProps,
  type View,
  type ViewModule,
  type ViewProps,
  wordOf,
} from './view.js';

// The frame's layout around a view's board. With `seats` it has the table's controls too.

type Props = ViewProps<GameName>;

interface LayoutProps extends Props {
  children(board: BoardProps): ComponentChildren;
  /** In the side panel, above the table's buttons and below them. */
  notes?: ComponentChildren;
  cards?: ComponentChildren;
}

type Status = [headline: string, detail?: string];

function sideNamesOf(game: string, sides: string[]): Record<string, string> {
  return bySide(sides, (_, seat) => cardOf(game)?.seatNames[seat] ?? words.player({ number: seat + 1 }));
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

function tablePropsOf(view: Props): TableProps | null {
  const table = tableIn(view.play);
  if (!table) return null;
  const { game } = view.room.state;
  const levels = bySide(cardOf(game)?.levels ?? [], (level) => tableWords.actions.levels[level]);
  const props = tableProps(view, sideNamesOf(game, sidesOf(table)), levels);
  // The game may have taken `offer` and `accept` for its own commands.
  const send: TableProps['send'] = (command) =>
    'offer' in command && command.offer === 'rematch' && command.type !== 'decline'
      ? view.send({ type: 'rematch' } as never)
      : props.send(command);
  return { ...props, send };
}

/** For an outcome that the rules gave, which may have teams or shared places. */
function announceOutcome({ you, names }: LiveRoom, { sides }: Outcome): string {
  const best = Math.max(...sides.map(({ score }) => score));
  const winners = sides.filter(({ score }) => score === best);
  if (winners.length === sides.length && best <= 0) return words.over;
  if (winners.length === sides.length && sides.length > 1) return tableWords.status.draw;
  if (you && winners.some(({ person }) => person === you)) return tableWords.status.youWin;
  if (winners.length > 1)
    return words.shared({
      names: winners.map(({ person }) => (person ? nameOf(names, person) : tableWords.seats.computer)),
    });
  const winner = winners[0]?.person;
  return winner ? tableWords.status.wins({ side: nameOf(names, winner) }) : words.over;
}

function statusAt(props: TableProps): Status {
  const { room, table } = props;
  // At a shared device, "you" could be anybody.
  const side = props.owner && statusOf(table) !== 'waiting' ? null : props.side;
  const { result } = table;
  const sides = sidesOf(table);
  // Several computers would have one name, so they go by their seats.
  const computers = sides.filter((each) => table.seats[each]?.kind === 'computer');
  const nameAt = (each: string): string =>
    computers.length > 1 && computers.includes(each) && !table.match
      ? named(props, each).side
      : playerName(props, each);
  const names = bySide(sides, nameAt);
  if (result) {
    const own = result.outcome && wordOf(room.state.game, result.reason);
    const detail = own || (sides.length === 2 ? explainResult(result, names) : '');
    if (result.outcome && (result.winner === null || sides.length === 1))
      return [announceOutcome(room, result.outcome), detail];
    // A loser is told who won, unless the sentence below says so.
    return [announceResult(result, names, result.outcome && side !== result.winner ? null : side), detail];
  }
  if (statusOf(table) === 'waiting') {
    if (!side) return [words.waiting, tableWords.status.sitOrWatch];
    return [words.waiting, canStart(table) && !props.isHost ? words.canStart : tableWords.status.sendLink];
  }
  if (side && table.toMove.includes(side)) return [frameWords.calls.yourTurn];
  const [first, ...others] = table.toMove.map(nameAt);
  if (!first) return [words.inPlay];
  return [
    others.length > 0
      ? words.waitingFor({ names: [first, ...others] })
      : tableWords.status.toMove({ side: first }),
  ];
}

function statusIn(room: LiveRoom): Status {
  const { status, outcome }: { status: string; outcome?: Outcome | null } = room.summary;
  if (outcome) return [announceOutcome(room, outcome), wordOf(room.state.game, outcome.reason)];
  return [status === 'waiting' ? words.waiting : status === 'playing' ? words.inPlay : words.over];
}

/** The opening position, and the one after each move that stands. Where no table counted moves, every state. */
function positionsIn(states: RoomState[]): unknown[] {
  let positions: { play: unknown; plies: number; hasTurn: boolean }[] = [];
  for (const { play } of states) {
    const table = tableIn(play) as SeatedTable | null;
    if (table && statusOf(table) === 'waiting') {
      positions = [];
      continue;
    }
    const plies = table && !table.isUnrecorded ? table.movers.length : positions.length;
    // The opening position is whole once somebody has the turn, which is after any deal.
    positions = positions.filter((each) => each.plies <= plies && (plies > 0 || each.hasTurn));
    if (positions.at(-1)?.plies !== plies)
      positions.push({ play, plies, hasTurn: Boolean(table?.toMove.length) });
  }
  return positions.map(({ play }) => play);
}

/** Fetched once the game is over. */
function usePositions({ room, gameNumber }: Props, isOver: boolean): unknown[] {
  const [loaded, setLoaded] = useState<{ gameNumber: number; positions: unknown[] }>();
  const positions = isOver && loaded?.gameNumber === gameNumber ? loaded.positions : [];
  const isWanted = isOver && room.isLive && positions.length === 0;
  useLayoutEffect(() => {
    if (!isOver) setLoaded(undefined);
    if (isWanted)
      fetchPatiently(downloadPath(room.code, 'replay.json', gameNumber))
        .then(async (response) =>
          setLoaded({ gameNumber, positions: positionsIn((await response.json()).states ?? []) }),
        )
        .catch(() => undefined);
  }, [isOver, isWanted, gameNumber]);
  return positions;
}

function StartButton({ room, send }: TableProps): VNode {
  const [isBusy, run] = useBusy();
  return (
    <button
      type="button"
      class="primary large"
      disabled={isBusy || !room.isLive}
      onClick={() => run(() => send({ type: 'start' }))}
    >
      {words.start}
    </button>
  );
}

function boardOf(
  props: LayoutProps,
  { play = props.play, canMove = false, isPast = props.isEarlier }: Partial<BoardProps> = {},
): VNode {
  return (
    <div class="game-board">
      {props.children({ play, canMove, isPast, names: namesAt(props.room, play) })}
    </div>
  );
}

function InRoom(props: LayoutProps): VNode {
  const { room, gameNumber, isEarlier } = props;
  const seated = tablePropsOf(props);
  const { status } = room.summary;
  const positions = usePositions(props, isEarlier || status === 'finished');
  const [position, setPosition] = useState<number>();
  useLayoutEffect(() => setPosition(undefined), [gameNumber]);
  const last = positions.length - 1;
  const past = position !== undefined && position < last ? positions[position] : undefined;
  const isPast = isEarlier || past !== undefined;
  const step = words.step({ step: position ?? last, last });

  const toMove = seated ? turnsOf(seated.table) : [];
  const mayMove = seated
    ? seated.side !== null && (toMove.length === 0 || toMove.includes(seated.side))
    : room.isMember;
  const board = boardOf(props, { play: past, canMove: mayMove && !isPast && status === 'playing', isPast });
  const [headline, detail] = past
    ? [step]
    : seated
      ? statusAt(seated)
      : isEarlier
        ? [words.over]
        : statusIn(room);
  const statusLine = (
    <div class="status-line" role="status" aria-atomic="true">
      <strong>{headline}</strong>
      {detail && unseen(stopAfter(headline))}
      <span>{detail}</span>
    </div>
  );
  const stepper = last > 0 && (
    <Stepper position={position ?? last} last={last} valueText={step} onChange={setPosition} />
  );

  if (seated)
    return (
      <TableRoom
        {...seated}
        class="any-game"
        statusLine={statusLine}
        controls={seated.isHost && canStart(seated.table) ? <StartButton {...asOwner(seated)} /> : stepper}
        replayedPlies={tableIn(past ?? null)?.movers.length}
        notes={props.notes}
        cards={props.cards}
        anySeat={words.sit}
      >
        {board}
      </TableRoom>
    );
  return (
    <main class="room any-game">
      {board}
      <div class="controls">
        {statusLine}
        {stepper}
      </div>
      <Panel stage={status}>
        {props.terms && <p class="notice terms">{props.terms.note}</p>}
        {props.notes}
        <Invite code={room.code} hasProjector />
        {props.cards}
        <PeopleCard room={room} />
        <GamesCard room={room} shown={gameNumber} />
        {!isEarlier && <SettingsCard room={room} />}
      </Panel>
    </main>
  );
}

function OnDisplay(props: LayoutProps): VNode {
  const seated = tablePropsOf(props);
  const [headline, detail] = seated
    ? statusAt(seated)
    : props.isEarlier
      ? [words.over]
      : statusIn(props.room);
  // Nobody at a projector can follow a hint on how to join in.
  const isHint = props.place === 'projector' && seated && !seated.table.result;
  return (
    <GameDisplay
      view={props}
      seats={seated && <Seats {...seated} />}
      headline={headline}
      detail={isHint ? '' : detail}
    >
      {boardOf(props)}
    </GameDisplay>
  );
}

function OnWall(props: LayoutProps): VNode {
  const table = tableIn(props.play);
  return (
    <WallGame
      {...(props as LayoutProps & MiniatureProps)}
      table={table ?? { clock: null, toMove: [], result: null }}
      sideNames={sideNamesOf(props.gameName, ['0', '1'])}
      untimed={table ? sidesOf(table).filter((side) => table.seats[side]?.kind === 'computer') : []}
    >
      {boardOf(props)}
    </WallGame>
  );
}

export function GameRoom(props: LayoutProps): VNode {
  const Layout = props.place === 'room' ? InRoom : props.place === 'wall' ? OnWall : OnDisplay;
  return <Layout {...props} />;
}

/** What a view with no imports is lent. A bundled one imports its widgets from `duelhall/view`. */
export const widgets: object = {
  ...{ h, render, useLayoutEffect, useRef, useState },
  ...{ GameRoom, tableProps: tablePropsOf, TableRoom, Seats, GameDisplay, WallGame, Stepper },
  ...{ Panel, Invite, PeopleCard, GamesCard, SettingsCard, Dialog, DialogButton },
};

const sayNoView: View = (element) => {
  render(<p class="notice">{words.noView}</p>, element);
  return () => undefined;
};

/** The view that the server has for a game. If it won't load, its place says why, and the rest of the room still works. */
export async function fetchServedView(game: string): Promise<ViewModule> {
  if (!cardOf(game)) return { default: sayNoView, call: callToTable };
  const url = `${SERVICE_URL}/assets/games/${game}.js`;
  // A browser never tries a failed import or style sheet again, so both wait until the server answers.
  const served = await fetchPatiently(url)
    .then(() => import(url))
    .catch((error) => ({ default: () => Promise.reject(error) }));
  return { call: callToTable, ...served };
}
