import type { Offer } from 'duelhall/kit';
import {
  LEVELS,
  type Level,
  mayOfferAgain,
  personIn,
  pliesToTakeBack,
  seatsCanBeFreed,
  sideLentBy,
  statusOf,
} from 'duelhall/kit';
import type { ViewProps } from 'duelhall/view';
import { Confirm, Dialog, DialogButton, nameOf, useBusy } from 'duelhall/view';
import type { ComponentType, VNode } from 'preact';
import { opponentOf, SIDES, type Side } from '../board.js';
import { labyrinthWords as words } from '../words/en/labyrinth.js';
import { drawLoses } from './paired.js';

type Props = ViewProps<'labyrinth'>;
/** A dialog that asks before a takeback which has a cost. */
type TakebackWarning = ComponentType<{ onConfirm(): void; onClose(): void }>;

export function HandToComputer({ play, send, side, label }: Props & { side: Side; label: string }): VNode {
  const handOver = (level: Level): void =>
    void send({ type: 'seat_computer', side, level, epoch: play.epoch });
  return (
    <DialogButton label={label}>
      {(close) => (
        <Dialog title={words.actions.level} onClose={close}>
          <div class="buttons">
            {LEVELS.map((level) => (
              <button
                key={level}
                type="button"
                onClick={() => {
                  handOver(level);
                  close();
                }}
              >
                {words.actions.levels[level]}
              </button>
            ))}
          </div>
        </Dialog>
      )}
    </DialogButton>
  );
}

/** For a game that hasn't really begun: leaving one's own seat, and as the host, freeing another's. */
export function FreeSeatButtons({ room, play, send, isHost }: Props): VNode | null {
  const buttons = SIDES.flatMap((side) => {
    const person = personIn(play.seats[side]);
    const isOwn = person === room.you;
    if (!person || !(isOwn || isHost) || !seatsCanBeFreed(play)) return [];
    const label = isOwn ? words.actions.standUp : words.actions.free({ side });
    return (
      <DialogButton key={person} class="small" label={label} disabled={!room.isLive}>
        {(close) => (
          <Confirm
            title={isOwn ? words.actions.askStandUp : words.actions.askFree({ side })}
            yes={isOwn ? words.actions.yesStandUp : words.actions.yesFree}
            onConfirm={() => send({ type: 'free_seat', side, epoch: play.epoch })}
            onClose={close}
          >
            {isOwn ? words.actions.standingUp : words.actions.freeing({ name: nameOf(room.names, person) })}
            {play.gameNumber > 1 && <span> {words.actions.scoreResets}</span>}
          </Confirm>
        )}
      </DialogButton>
    );
  });
  return buttons.length > 0 ? <div class="buttons fill">{buttons}</div> : null;
}

/** What this person can do besides moving. */
export function Actions(props: Props & { side: Side | null; Warning?: TakebackWarning }): VNode | null {
  const { room, play, send, side, isHost, Warning } = props;
  const { epoch } = play;
  const [isBusy, run] = useBusy();
  const offerButton = (offer: Offer, label: string, isPossible = true): VNode => (
    <button
      type="button"
      class={offer === 'rematch' ? 'primary' : ''}
      disabled={
        !isPossible || !mayOfferAgain(play, side, offer) || isBusy || !room.isLive || play.offer !== null
      }
      // The computer agrees at once, so a double click would ask twice.
      data-once
      onClick={() => run(() => send({ type: 'offer', offer, epoch }))}
    >
      {label}
    </button>
  );

  const openSide = SIDES.find((each) => play.seats[each].kind === 'open');
  if (openSide)
    return isHost ? (
      <div class="buttons fill">
        <HandToComputer
          {...props}
          side={openSide}
          label={side ? words.actions.meanwhile : words.actions.seatComputer}
        />
      </div>
    ) : null;
  if (statusOf(play) === 'finished') {
    const hostsComputers = isHost && SIDES.every((each) => play.seats[each].kind === 'computer');
    if (room.state.parent || (!side && !hostsComputers && !sideLentBy(play, room.you))) return null;
    return (
      <div class="buttons fill">
        {!play.match && offerButton('rematch', words.actions.rematch)}
        <a class="button" href="./">
          {words.actions.newGame}
        </a>
      </div>
    );
  }
  if (!side) return null;
  const canTakeBack = pliesToTakeBack(play, side) !== null;
  return (
    <div class="buttons fill">
      {Warning && canTakeBack ? (
        <DialogButton label={words.actions.takeBack} disabled={!room.isLive}>
          {(close) => (
            <Warning onConfirm={() => send({ type: 'offer', offer: 'takeback', epoch })} onClose={close} />
          )}
        </DialogButton>
      ) : (
        !play.match && offerButton('takeback', words.actions.takeBack, canTakeBack)
      )}
      {play.seats[opponentOf(side)].kind === 'person' &&
        !drawLoses(props, side) &&
        offerButton('draw', words.actions.offerDraw)}
      <DialogButton label={words.actions.surrender} disabled={!room.isLive}>
        {(close) => (
          <Confirm
            title={words.actions.askSurrender}
            yes={words.actions.yesSurrender}
            no={words.actions.playOn}
            onConfirm={() => send({ type: 'surrender', epoch })}
            onClose={close}
          >
            {words.actions.surrendering}
          </Confirm>
        )}
      </DialogButton>
    </div>
  );
}
