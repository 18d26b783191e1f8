import type { ComponentChildren, VNode } from 'preact';
import {
  allows,
  canSit,
  isTurnOf,
  keptFor,
  playersAt,
  seatOf,
  sidesOf,
  statusOf,
} from '../../../shared/table/state.js';
import { frameWords } from '../../../shared/words/en/frame.js';
import { tableWords as words } from '../../../shared/words/en/table.js';
import { APP_USER } from '../connection.js';
import { Invite } from '../room/invite.js';
import { GamesCard, Panel, PeopleCard, SettingsCard } from '../room/room-cards.js';
import { cardOf } from '../room/view.js';
import { DialogButton } from '../ui/dialog.js';
import { Toggle } from '../ui/fields.js';
import { useRemembered, useTopAtEach } from '../ui/hooks.js';
import { lazy } from '../ui/lazy.js';
import { chime, useAlert } from '../ui/use-alert.js';
import { Actions, FreeSeatButtons, HandToComputer, type TakebackWarning } from './actions.js';
import { OfferAgainNote, Prompts } from './prompts.js';
import { asOwner, named } from './props.js';
import { ClosedSeatNote, Seats, type SeatsProps, SitButtons } from './seats.js';
import { useNews } from './use-news.js';

const RatedCard = lazy(async () => (await import('./rated-card.js')).RatedCard);

const GuestDialog = lazy(async () => (await import('./shared-device.js')).GuestDialog);
const SaveResult = lazy(async () => (await import('./save-result.js')).SaveResult);

/** The places that the game fills. `children` are its board. */
interface TableRoomProps extends SeatsProps {
  class: string;
  children: ComponentChildren;
  statusLine: ComponentChildren;
  /** Below the status line. */
  controls: ComponentChildren;
  /** In the panel, above the table's buttons and below them. */
  notes?: ComponentChildren;
  cards?: ComponentChildren;
  settings?: ComponentChildren;
  /** The label of one button for all the free seats, where it matters little which is taken. */
  anySeat?: string;
  Warning?: TakebackWarning;
}

function Settings(props: TableRoomProps): VNode {
  const { room, table, side, isHost, send } = props;
  const [hasSound, setSound] = useRemembered('sound', false);
  const changeSound = (isOn: boolean): void => {
    setSound(isOn);
    if (isOn) chime();
  };
  return (
    <SettingsCard room={room}>
      <Toggle checked={hasSound} onChange={changeSound}>
        {words.settings.chime}
      </Toggle>
      {props.settings}
      {isHost && allows(table, 'close_computer_seat') && (
        <Toggle
          checked={table.computerSeatClosed}
          onChange={(closed) => send({ type: 'close_computer_seat', closed })}
        >
          {words.settings.closeSeat}
        </Toggle>
      )}
      {sidesOf(table).map((each) => {
        const seat = seatOf(table, each);
        if (
          !isHost ||
          table.result ||
          seat.kind !== 'computer' ||
          !seat.standsInFor ||
          !allows(table, 'keep')
        )
          return null;
        return (
          <Toggle
            key={each}
            checked={keptFor(seat) !== null}
            onChange={(keep) => send({ type: 'seat_computer', side: each, level: seat.level, keep })}
          >
            {words.settings.keepSeat(named(props, each))}
          </Toggle>
        );
      })}
      {side && !table.result && <HandToComputer {...props} to={side} label={words.settings.handOver} />}
    </SettingsCard>
  );
}

/** The room of any game at a table: its seats, the game's own board, and the panel. */
export function TableRoom(props: TableRoomProps): VNode {
  const { room, table, side, terms, isEarlier } = props;
  const own = asOwner(props);
  const status = statusOf(table);
  const isFull = playersAt(table).length === sidesOf(table).length;
  const isForTwo = sidesOf(table).length === 2;
  const isInviting = side !== null && status === 'waiting';
  useTopAtEach(`${table.epoch} ${status === 'waiting'}`);
  useAlert(isTurnOf(table, room.you) && !props.owner ? frameWords.calls.yourTurn : null, table.movers.length);
  useNews(props);
  // Under an app's own login, a browser is always one person.
  const takesGuest =
    side &&
    APP_USER === undefined &&
    !cardOf(room.state.game)?.hasSecrets &&
    sidesOf(table).some((each) => canSit(table, each, null, room.state.host));
  const invite = (
    <Invite
      code={room.code}
      title={isInviting && isForTwo ? words.seats.invite : undefined}
      hasProjector={!isInviting}
    />
  );
  return (
    <main class={`room at-table ${props.class} ${isInviting ? 'inviting' : ''}`}>
      <Seats {...props} />
      {props.children}
      <div class="controls">
        {props.statusLine}
        <SitButtons {...props} {...own} />
        {props.controls}
      </div>
      <Panel stage={`${status} ${table.offer?.offer}`}>
        {terms && <p class="notice terms">{terms.note}</p>}
        {side && !isEarlier && <Prompts {...props} side={side} />}
        {room.state.rated && <RatedCard {...props} />}
        {props.notes}
        {status === 'waiting' && invite}
        {!isEarlier && (
          <>
            <Actions {...props} />
            <OfferAgainNote {...props} />
            {takesGuest && (
              <DialogButton label={words.seats.guest} disabled={!room.isLive}>
                {(close) => <GuestDialog {...props} onClose={close} />}
              </DialogButton>
            )}
            {isForTwo && <FreeSeatButtons {...own} />}
          </>
        )}
        {table.result && <SaveResult {...props} />}
        <ClosedSeatNote {...props} />
        {props.cards}
        <GamesCard room={room} shown={table.gameNumber} />
        {status !== 'waiting' && !isFull && invite}
        <PeopleCard room={own.room} />
        {!isForTwo && !isEarlier && <FreeSeatButtons {...own} />}
        {isFull && invite}
        {!isEarlier && <Settings {...props} {...own} />}
      </Panel>
    </main>
  );
}
