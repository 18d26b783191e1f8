import type { ComponentType, VNode } from 'preact';
import {
  allows,
  type Level,
  mayOfferAgain,
  nextSide,
  type Offer,
  personIn,
  playersAt,
  pliesToTakeBack,
  seatOf,
  seatsCanBeFreed,
  sideLentBy,
  sidesOf,
} from '../../../shared/table/state.js';
import { tableWords } from '../../../shared/words/en/table.js';
import { ConfirmButton, Dialog, DialogButton } from '../ui/dialog.js';
import { useBusy } from '../ui/hooks.js';
import { nameOf } from '../ui/text.js';
import { asOwner, drawLoses, named, type TableProps } from './props.js';
import { playerName } from './seats.js';

const words = tableWords.actions;

/** A dialog that asks before a takeback which has a cost. */
export type TakebackWarning = ComponentType<{ onConfirm(): void; onClose(): void }>;

/** Asks for a level, and seats the computer on the side `to`. */
export function HandToComputer(props: TableProps & { to: string; label: string }): VNode | null {
  const { table, levels, send, to, label } = props;
  if (!allows(table, 'seat_computer')) return null;
  return (
    <DialogButton label={label}>
      {(close) => (
        <Dialog title={words.level} onClose={close}>
          <div class="buttons">
            {Object.entries(levels).map(([level, name]) => (
              <button
                key={level}
                type="button"
                onClick={() => {
                  void send({ type: 'seat_computer', side: to, level: level as Level });
                  close();
                }}
              >
                {name}
              </button>
            ))}
          </div>
        </Dialog>
      )}
    </DialogButton>
  );
}

/** For a game that hasn't really begun: leaving one's own seat, and as the host, freeing another's. */
export function FreeSeatButtons(props: TableProps): VNode | null {
  const { room, table, send, isHost } = props;
  const buttons = sidesOf(table).flatMap((side) => {
    const person = personIn(table.seats[side]);
    const isOwn = person === room.you;
    if (!person || !(isOwn || isHost) || !seatsCanBeFreed(table)) return [];
    const label = isOwn ? words.standUp : words.free(named(props, side));
    return (
      <ConfirmButton
        key={person}
        class="small"
        label={label}
        disabled={!room.isLive}
        title={isOwn ? words.askStandUp : words.askFree(named(props, side))}
        yes={isOwn ? words.yesStandUp : words.yesFree}
        onConfirm={() => send({ type: 'free_seat', side })}
      >
        {isOwn ? words.standingUp : words.freeing({ name: nameOf(room.names, person) })}
        {table.gameNumber > 1 && <span> {words.scoreResets}</span>}
      </ConfirmButton>
    );
  });
  return buttons.length > 0 ? <div class="buttons fill">{buttons}</div> : null;
}

/** What this person can do besides moving. */
export function Actions(props: TableProps & { Warning?: TakebackWarning }): VNode | null {
  const { room, table, send, side, isHost, Warning } = props;
  const [isBusy, run] = useBusy();
  const offerButton = (offer: Offer, label: string, isPossible = true): VNode | false =>
    allows(table, offer) && (
      <button
        type="button"
        class={offer === 'rematch' ? 'primary' : ''}
        disabled={
          !isPossible || !mayOfferAgain(table, side, offer) || isBusy || !room.isLive || table.offer !== null
        }
        // The computer agrees at once, so a double click would ask twice.
        data-once
        onClick={() => run(() => send({ type: 'offer', offer }))}
      >
        {label}
      </button>
    );

  if (table.result) {
    const hostsComputers = isHost && playersAt(table).length === 0;
    if (room.state.parent || (!side && !hostsComputers && !sideLentBy(table, room.you))) return null;
    return (
      <div class="buttons fill">
        {offerButton('rematch', words.rematch)}
        <a class="button" href="./">
          {words.newGame}
        </a>
      </div>
    );
  }
  const openSide = sidesOf(table).find((each) => seatOf(table, each).kind === 'open');
  if (openSide) {
    const label = side && sidesOf(table).length === 2 ? words.meanwhile : words.seatComputer;
    return (
      <div class="buttons fill">
        {isHost && <HandToComputer {...asOwner(props)} to={openSide} label={label} />}
      </div>
    );
  }
  if (!side) return null;
  const canTakeBack = pliesToTakeBack(table, (props.owner && table.movers.at(-1)) || side) !== null;
  return (
    <div class="buttons fill">
      {/* Without keys, this one's coming would take over the open dialog of the next. */}
      {Warning && canTakeBack ? (
        <DialogButton key="takeback" label={words.takeBack} disabled={!room.isLive}>
          {(close) => (
            <Warning onConfirm={() => send({ type: 'offer', offer: 'takeback' })} onClose={close} />
          )}
        </DialogButton>
      ) : (
        offerButton('takeback', words.takeBack, canTakeBack)
      )}
      {personIn(table.seats[nextSide(table, side)]) &&
        !drawLoses(props) &&
        offerButton('draw', words.offerDraw)}
      {allows(table, 'surrender') && (
        <ConfirmButton
          key="surrender"
          label={words.surrender}
          disabled={!room.isLive}
          title={props.owner ? words.askSurrenderOf({ name: playerName(props, side) }) : words.askSurrender}
          yes={words.yesSurrender}
          no={words.playOn}
          onConfirm={() => send({ type: 'surrender' })}
        >
          {words.surrendering}
        </ConfirmButton>
      )}
    </div>
  );
}
