import type { VNode } from 'preact';
import { opponentOf, SIDES, type Side } from '../../../shared/games/labyrinth/board.js';
import type { Level } from '../../../shared/games/labyrinth/computer/levels.js';
import type { Offer } from '../../../shared/games/labyrinth/room/schemas.js';
import { mayOfferAgain, pliesToTakeBack, statusOf } from '../../../shared/games/labyrinth/room/state.js';
import type { ViewProps } from '../room/view.js';
import { Confirm, Dialog } from '../ui/dialog.js';
import { DialogButton } from '../ui/dialog-button.js';
import { useBusy } from '../ui/hooks.js';
import { LEVEL_OPTIONS } from './level-names.js';

type Props = ViewProps<'labyrinth'>;

export function HandToComputer({
  play,
  send,
  isHost,
  side,
  label,
}: Props & { side: Side; label: string }): VNode {
  function handOver(level: Level): void {
    // Keeps the seat for whoever had it, which only the host can do.
    if (isHost && play.seats[side].kind === 'person' && !play.computerSeatClosed)
      void send({ type: 'close_computer_seat', closed: true });
    void send({ type: 'seat_computer', side, level, epoch: play.epoch });
  }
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
        <HandToComputer {...props} side={openSide} label="Play the computer meanwhile" />
      </div>
    ) : null;
  if (statusOf(play) === 'finished') {
    const hostsComputers = isHost && SIDES.every((each) => play.seats[each].kind === 'computer');
    if (!side && !hostsComputers) return null;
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
