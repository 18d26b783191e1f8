import type { ComponentChildren, VNode } from 'preact';
import { moveDueAt } from '../../../shared/table/clock.js';
import {
  allHaveMoved,
  allows,
  GRACE_MS,
  mayOfferAgain,
  opponentAwaySince,
  personIn,
  sidesOf,
  statusOf,
} from '../../../shared/table/state.js';
import { tableWords } from '../../../shared/words/en/table.js';
import { useBusy, useTicking } from '../ui/hooks.js';
import { HandToComputer } from './actions.js';
import { drawLoses, isPaired, mustAnswer, type TableProps } from './props.js';
import { playerName } from './seats.js';

const words = tableWords.prompts;

type PromptProps = TableProps & { side: string };

/** A reload is not worth an alarm. */
const NOTICE_AFTER_MS = 3000;
const WARNING_SECONDS = 60;

interface PromptCardProps {
  text: ComponentChildren;
  /** Another player's doing, which this one must not miss. */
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
  const { room, table, send, side } = props;
  const [isBusy, run] = useBusy();
  if (!table.offer) return null;
  const { offer } = table.offer;
  const answer = (type: 'accept' | 'decline', label: string): VNode | false =>
    !(type === 'decline' && table.without?.includes(type)) && (
      <button
        type="button"
        class={type === 'accept' ? 'primary' : ''}
        disabled={isBusy}
        onClick={() => run(() => send({ type, offer }))}
      >
        {label}
      </button>
    );
  const isForTwo = sidesOf(table).length === 2;
  const isAway = isForTwo && opponentAwaySince(table, side, room.presence.away) !== undefined;
  if (!mustAnswer(table, side))
    return <Prompt text={words.asked({ offer, isAway })}>{answer('decline', words.withdraw)}</Prompt>;
  const asking = (isForTwo && !props.owner ? words.asks : words.asksBy)({
    offer,
    name: playerName(props, table.offer.side),
  });
  return (
    <Prompt isUrgent text={drawLoses(props) ? words.asksLosingDraw : asking}>
      {answer('accept', words.accept)}
      {answer('decline', words.decline)}
    </Prompt>
  );
}

function VanishedPrompt(props: PromptProps & { other: string }): VNode | null {
  const { room, table, send, other } = props;
  const awaySince = room.presence.away[personIn(table.seats[other]) ?? ''];
  const isAway = awaySince !== undefined && statusOf(table) === 'playing' && room.isLive;
  useTicking(isAway ? 500 : null);
  if (!isAway || room.now() - awaySince < NOTICE_AFTER_MS) return null;
  const seconds = Math.ceil((awaySince + GRACE_MS - room.now()) / 1000);
  const giveSeat = seconds <= 0 && <HandToComputer {...props} to={other} label={words.giveSeat} />;
  if (!allows(table, 'claim_win'))
    return <Prompt text={words.hasLeft({ name: playerName(props, other) })}>{giveSeat}</Prompt>;
  if (seconds > 0)
    return (
      <Prompt
        isUrgent
        text={
          <>
            {words.left} <span aria-live="off">{words.claimIn({ seconds })}</span>
          </>
        }
      />
    );
  return (
    <Prompt isUrgent text={words.gone}>
      <button type="button" class="primary" onClick={() => send({ type: 'claim_win' })}>
        {words.claim}
      </button>
      {giveSeat}
    </Prompt>
  );
}

/** With no clock running, a match still waits only so long. */
function DuePrompt({ room, table, side }: PromptProps): VNode | null {
  const dueAt = moveDueAt(table);
  useTicking(dueAt === null ? null : 500);
  const seconds = Math.max(0, Math.ceil(((dueAt ?? 0) - room.now()) / 1000));
  const isFirst = !allHaveMoved(table);
  if (dueAt === null || (!isFirst && seconds > WARNING_SECONDS)) return null;
  const { toMove, movers } = table;
  // In a game that doesn't say whose turn it is, a late move after the first is nobody's fault.
  const saysTurn = toMove.length > 0;
  const isOwn = saysTurn ? toMove.includes(side) : !(isFirst && movers.includes(side));
  const warning = (isFirst ? isPaired(room) : !saysTurn) ? 'moveOrCallOff' : 'moveWithin';
  return (
    <Prompt
      isUrgent={isOwn}
      text={<span aria-live="off">{words[isOwn ? warning : 'opponentHas']({ seconds })}</span>}
    />
  );
}

/** Says why a button above it is disabled. */
export function OfferAgainNote({ table, side }: TableProps): VNode | null {
  const notes = [
    !mayOfferAgain(table, side, 'takeback') && words.takebackLater,
    !mayOfferAgain(table, side, 'draw') && words.drawLater,
  ].filter(Boolean);
  return notes.length > 0 && !table.offer ? <p class="hint">{notes.join(' ')}</p> : null;
}

/** Whatever is waiting for this player's answer. */
export function Prompts(props: PromptProps): VNode {
  const { table, side } = props;
  return (
    <div class="prompts" aria-live="polite">
      <OfferPrompt {...props} />
      <DuePrompt {...props} />
      {(!table.match || allHaveMoved(table)) &&
        sidesOf(table).map(
          (other) => other !== side && <VanishedPrompt key={other} {...props} other={other} />,
        )}
    </div>
  );
}
