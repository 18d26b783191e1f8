import type { GameName } from '../../../shared/room/game.js';
import { tableIn } from '../../../shared/seats/state.js';
import { flagFallsAt, moveDueAt } from '../../../shared/table/clock.js';
import type { TableCommand } from '../../../shared/table/schemas.js';
import {
  bySide,
  isTurnOf,
  type Level,
  resultOfRuling,
  sideOf,
  sidesOf,
  type Table,
} from '../../../shared/table/state.js';
import { frameWords } from '../../../shared/words/en/frame.js';
import type { LiveRoom } from '../../live-room.js';
import type { Call, Terms, ViewProps } from '../room/view.js';
import { reporting } from '../ui/toasts.js';

/** What each of the table's controls is handed. */
export interface TableProps extends Pick<ViewProps<GameName>, 'owner' | 'onGuest'> {
  room: LiveRoom;
  /** The game's. */
  title: string;
  table: Table;
  /** The side that this person plays, if any. */
  side: string | null;
  /** In the reader's language. */
  sideNames: Record<string, string>;
  /** The levels that the computer has in this game, with their names. */
  levels: Partial<Record<Level, string>>;
  terms?: Terms;
  isEarlier: boolean;
  isHost: boolean;
  /** Adds the table's epoch, so that a command is refused if a takeback or a rematch comes first. */
  send(command: TableCommand): Promise<boolean>;
}

/** Whether the server found these two for each other. */
export function isPaired({ state }: LiveRoom): boolean {
  return state.rated === true && !state.parent;
}

/** A host's ruling replaces the result. A side that never moves forfeits in a tournament, but a paired game is only called off. */
function tableAsShown(table: Table, room: LiveRoom, terms?: Terms): Table {
  const scores =
    (table.result && terms?.ruling) || (isPaired(room) && table.result?.reason === 'no_show' && [0, 0]);
  if (!scores) return table;
  const score = bySide(sidesOf(table), (_, seat) => scores[seat] ?? 0);
  return { ...table, result: resultOfRuling(table, scores), score };
}

export function tableProps<Game extends GameName>(
  view: ViewProps<Game>,
  sideNames: TableProps['sideNames'],
  levels: TableProps['levels'],
): TableProps {
  const room = view.room as unknown as LiveRoom;
  const table = tableAsShown(tableIn(view.play) as Table, room, view.terms);
  const send: TableProps['send'] = (command) => view.send({ ...command, epoch: table.epoch } as never);
  const { title } = view.pages(room.state.game);
  return { ...view, room, title, table, side: sideOf(table, room.you), sideNames, levels, send };
}

/** At a shared device, the seats and the settings stay its own person's, whoever is to move. */
export function asOwner(props: TableProps): TableProps {
  const { owner: room, table } = props;
  if (!room) return props;
  const send: TableProps['send'] = (command) =>
    reporting(room.send({ ...command, epoch: table.epoch } as never));
  return { ...props, room, side: sideOf(table, room.you), send };
}

/** A side as a message takes it. */
export function named({ sideNames }: Pick<TableProps, 'sideNames'>, side: string): { side: string } {
  return { side: sideNames[side] ?? side };
}

export function drawLoses({ table, side, terms }: TableProps): boolean {
  return terms?.isDecider === true && side === sidesOf(table)[0];
}

/** Whether an offer stands that this side has neither made nor agreed to. */
export function mustAnswer({ offer }: Table, side: string | null): boolean {
  return side !== null && offer !== null && offer.side !== side && !offer.agreed?.includes(side);
}

export function callToTable({ state, you }: Pick<LiveRoom, 'state' | 'you'>): Call | null {
  const table = tableIn(state.play);
  if (!table) return null;
  const hasOffer = mustAnswer(table, sideOf(table, you));
  if (isTurnOf(table, you))
    return {
      words: hasOffer ? frameWords.calls.turnAndOffer : frameWords.calls.yourTurn,
      until: flagFallsAt(table) ?? moveDueAt(table),
    };
  return hasOffer ? { words: frameWords.calls.offer } : null;
}
