import type { ComponentChildren, VNode } from 'preact';
import { opponentOf, type Side } from '../../../shared/games/labyrinth/board.js';
import type { Offer } from '../../../shared/games/labyrinth/room/schemas.js';
import {
  GRACE_MS,
  mayOfferAgain,
  opponentAwaySince,
  statusOf,
} from '../../../shared/games/labyrinth/room/state.js';
import type { ViewProps } from '../room/view.js';
import { useBusy, useTicking } from '../ui/hooks.js';
import { HandToComputer } from './actions.js';

type PromptProps = ViewProps<'labyrinth'> & { side: Side };

/** A reload is not worth an alarm. */
const NOTICE_AFTER_MS = 3000;

const OFFER_WORDS: Record<Offer, { own: string; theirs: string }> = {
  draw: { own: 'You asked for a draw.', theirs: 'Your opponent asks for a draw.' },
  takeback: { own: 'You asked for a takeback.', theirs: 'Your opponent asks for a takeback.' },
  rematch: { own: 'You asked for a rematch.', theirs: 'Your opponent asks for a rematch.' },
};

interface PromptCardProps {
  text: ComponentChildren;
  /** The opponent's doing, which the player must not miss. */
  isUrgent?: boolean;
  children?: ComponentChildren;
}

function Prompt({ text, isUrgent, children }: PromptCardProps): VNode {
  return (
    <div class={isUrgent ? 'card prompt urgent' : 'card prompt'}>
      <p>{text}</p>
      {children && <div class="buttons">{children}</div>}
    </div>
  );
}

function OfferPrompt({ room, play, send, side }: PromptProps): VNode | null {
  const [isBusy, run] = useBusy();
  const { epoch } = play;
  if (!play.offer) return null;
  const { offer } = play.offer;
  const answer = (type: 'accept' | 'decline', label: string): VNode => (
    <button
      type="button"
      class={type === 'accept' ? 'primary' : ''}
      disabled={isBusy}
      onClick={() => run(() => send({ type, offer, epoch }))}
    >
      {label}
    </button>
  );
  const absence =
    opponentAwaySince(play, side, room.presence.away) === undefined ? '' : ' Your opponent is not here.';
  if (play.offer.side === side)
    return <Prompt text={OFFER_WORDS[offer].own + absence}>{answer('decline', 'Withdraw')}</Prompt>;
  return (
    <Prompt isUrgent text={OFFER_WORDS[offer].theirs}>
      {answer('accept', 'Accept')}
      {answer('decline', 'Decline')}
    </Prompt>
  );
}

function VanishedPrompt(props: PromptProps): VNode | null {
  const { room, play, send, side } = props;
  const awaySince = opponentAwaySince(play, side, room.presence.away);
  const isAway = awaySince !== undefined && statusOf(play) === 'playing' && room.isLive;
  useTicking(isAway ? 500 : null);
  if (!isAway || room.now() - awaySince < NOTICE_AFTER_MS) return null;
  const secondsLeft = Math.ceil((awaySince + GRACE_MS - room.now()) / 1000);
  if (secondsLeft > 0)
    return (
      <Prompt
        isUrgent
        text={
          <>
            Your opponent has left. <span aria-live="off">You can claim the win in {secondsLeft} s.</span>
          </>
        }
      />
    );
  return (
    <Prompt isUrgent text="Your opponent has not come back.">
      <button type="button" class="primary" onClick={() => send({ type: 'claim_win', epoch: play.epoch })}>
        Claim the win
      </button>
      <HandToComputer {...props} side={opponentOf(side)} label="Give their seat to the computer" />
    </Prompt>
  );
}

/** Says why a button above it is disabled. */
export function OfferAgainNote({ play, side }: PromptProps): VNode | null {
  const notes = [
    !mayOfferAgain(play, side, 'takeback') && 'You can ask for a takeback again after the next move.',
    !mayOfferAgain(play, side, 'draw') && 'You can offer a draw again after the next move.',
  ].filter(Boolean);
  return notes.length > 0 && !play.offer ? <p class="hint">{notes.join(' ')}</p> : null;
}

/** Whatever is waiting for this player's answer. */
export function Prompts(props: PromptProps): VNode {
  return (
    <div class="prompts" aria-live="polite">
      <OfferPrompt {...props} />
      <VanishedPrompt {...props} />
    </div>
  );
}
