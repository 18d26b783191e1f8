import {
  allHaveMoved,
  GRACE_MS,
  mayOfferAgain,
  moveDueAt,
  opponentAwaySince,
  statusOf,
  turnOf,
} from 'duelhall/kit';
import type { ViewProps } from 'duelhall/view';
import { useBusy, useTicking } from 'duelhall/view';
import type { ComponentChildren, VNode } from 'preact';
import { opponentOf, type Side } from '../board.js';
import { labyrinthWords as words } from '../words/en/labyrinth.js';
import { HandToComputer } from './actions.js';
import { drawLoses, isPaired } from './paired.js';

type PromptProps = ViewProps<'labyrinth'> & { side: Side };

/** A reload is not worth an alarm. */
const NOTICE_AFTER_MS = 3000;
const WARNING_SECONDS = 60;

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

function OfferPrompt(props: PromptProps): VNode | null {
  const { room, play, send, side } = props;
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
  const isAway = opponentAwaySince(play, side, room.presence.away) !== undefined;
  if (play.offer.side === side)
    return (
      <Prompt text={words.prompts.asked({ offer, isAway })}>
        {answer('decline', words.prompts.withdraw)}
      </Prompt>
    );
  return (
    <Prompt
      isUrgent
      text={drawLoses(props, side) ? words.prompts.asksLosingDraw : words.prompts.asks({ offer })}
    >
      {answer('accept', words.prompts.accept)}
      {answer('decline', words.prompts.decline)}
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
            {words.prompts.left}{' '}
            <span aria-live="off">{words.prompts.claimIn({ seconds: secondsLeft })}</span>
          </>
        }
      />
    );
  return (
    <Prompt isUrgent text={words.prompts.gone}>
      <button type="button" class="primary" onClick={() => send({ type: 'claim_win', epoch: play.epoch })}>
        {words.prompts.claim}
      </button>
      {!play.match && <HandToComputer {...props} side={opponentOf(side)} label={words.prompts.giveSeat} />}
    </Prompt>
  );
}

/** With no clock running, a match still waits only so long. */
function DuePrompt({ room, play, side }: PromptProps): VNode | null {
  const dueAt = moveDueAt(play);
  useTicking(dueAt === null ? null : 500);
  const seconds = Math.max(0, Math.ceil(((dueAt ?? 0) - room.now()) / 1000));
  const isFirst = !allHaveMoved(play);
  if (dueAt === null || (!isFirst && seconds > WARNING_SECONDS)) return null;
  const isOwn = turnOf(play) === side;
  const warning = isFirst && isPaired({ room, play }) ? 'moveOrCallOff' : 'moveWithin';
  return (
    <Prompt
      isUrgent={isOwn}
      text={<span aria-live="off">{words.prompts[isOwn ? warning : 'opponentHas']({ seconds })}</span>}
    />
  );
}

/** Says why a button above it is disabled. */
export function OfferAgainNote({ play, side }: PromptProps): VNode | null {
  const notes = [
    !mayOfferAgain(play, side, 'takeback') && words.prompts.takebackLater,
    !mayOfferAgain(play, side, 'draw') && words.prompts.drawLater,
  ].filter(Boolean);
  return notes.length > 0 && !play.offer ? <p class="hint">{notes.join(' ')}</p> : null;
}

/** Whatever is waiting for this player's answer. */
export function Prompts(props: PromptProps): VNode {
  return (
    <div class="prompts" aria-live="polite">
      <OfferPrompt {...props} />
      <DuePrompt {...props} />
      {(!props.play.match || allHaveMoved(props.play)) && <VanishedPrompt {...props} />}
    </div>
  );
}
