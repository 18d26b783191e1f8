import type { VNode } from 'preact';
import { opponentOf, SIDE_NAMES, SIDES, type Side } from '../../../shared/games/labyrinth/board.js';
import type { Level } from '../../../shared/games/labyrinth/computer/levels.js';
import type { Offer } from '../../../shared/games/labyrinth/room/schemas.js';
import {
  mayOfferAgain,
  personIn,
  pliesToTakeBack,
  seatsCanBeFreed,
  sideLentBy,
  statusOf,
} from '../../../shared/games/labyrinth/room/state.js';
import { nameOf } from '../../../shared/room/people.js';
import type { ViewProps } from '../room/view.js';
import { Confirm, Dialog } from '../ui/dialog.js';
import { DialogButton } from '../ui/dialog-button.js';
import { useBusy } from '../ui/hooks.js';
import { LEVEL_OPTIONS } from './level-names.js';

type Props = ViewProps<'labyrinth'>;

export function HandToComputer({ play, send, side, label }: Props & { side: Side; label: string }): VNode {
  const keep = play.seats[side].kind === 'person';
  const handOver = (level: Level): void =>
    void send({ type: 'seat_computer', side, level, epoch: play.epoch, ...(keep && { keep }) });
  return (
    <DialogButton label={label}>
      {(close) => (
        <Dialog title="How well should it play?" onClose={close}>
          <div class="buttons">
            {LEVEL_OPTIONS.map(([level, name]) => (
              <button
                key={level}
                type="button"
                onClick={() => {
                  handOver(level);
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
export function FreeSeatButtons({ room, play, send, isHost }: Props): VNode | null {
  const buttons = SIDES.flatMap((side) => {
    const person = personIn(play.seats[side]);
    const isOwn = person === room.you;
    if (!person || !(isOwn || isHost) || !seatsCanBeFreed(play)) return [];
    const label = isOwn ? 'Stand up' : `Free ${SIDE_NAMES[side]}'s seat`;
    return (
      <DialogButton key={person} class="small" label={label} disabled={!room.isLive}>
        {(close) => (
          <Confirm
            title={isOwn ? 'Stand up?' : `Free ${SIDE_NAMES[side]}'s seat?`}
            yes={isOwn ? 'Yes, stand up' : 'Yes, free the seat'}
            onConfirm={() => send({ type: 'free_seat', side, epoch: play.epoch })}
            onClose={close}
          >
            {isOwn
              ? 'You go on watching, and anybody can take your seat. Nobody wins or loses.'
              : `${nameOf(room.names, person)} goes on watching, and anybody else can take the seat. Nobody wins or loses.`}
            {play.gameNumber > 1 && <span> The score starts again from 0.</span>}
          </Confirm>
        )}
      </DialogButton>
    );
  });
  return buttons.length > 0 ? <div class="buttons fill">{buttons}</div> : null;
}

/** What this person can do besides moving. */
export function Actions(props: Props & { side: Side | null }): VNode | null {
  const { room, play, send, side, isHost } = props;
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
          label={side ? 'Play the computer meanwhile' : 'Seat the computer'}
        />
      </div>
    ) : null;
  if (statusOf(play) === 'finished') {
    const hostsComputers = isHost && SIDES.every((each) => play.seats[each].kind === 'computer');
    if (!side && !hostsComputers && !sideLentBy(play, room.you)) return null;
    return (
      <div class="buttons fill">
        {offerButton('rematch', 'Rematch')}
        <a class="button" href="./">
          New game
        </a>
      </div>
    );
  }
  if (!side) return null;
  return (
    <div class="buttons fill">
      {offerButton('takeback', 'Take back', pliesToTakeBack(play, side) <= play.moves.length)}
      {play.seats[opponentOf(side)].kind === 'person' && offerButton('draw', 'Offer draw')}
      <DialogButton label="Surrender" disabled={!room.isLive}>
        {(close) => (
          <Confirm
            title="Surrender?"
            yes="Yes, surrender"
            no="Play on"
            onConfirm={() => send({ type: 'surrender', epoch })}
            onClose={close}
          >
            Your opponent wins this game.
          </Confirm>
        )}
      </DialogButton>
    </div>
  );
}
