import type { ComponentChildren, VNode } from 'preact';
import type { Pace } from '../../../shared/games/duel/room/pace.js';
import type { PaceCommand } from '../../../shared/games/duel/room/schemas.js';
import type { LiveRoom } from '../../live-room.js';
import type { ViewProps } from '../room/view.js';
import { Choice, Toggle } from '../ui/fields.js';
import { useBusy } from '../ui/hooks.js';
import { lazy } from '../ui/lazy.js';
import { Stepper } from '../ui/stepper.js';
import { SPEEDS } from './speeds.js';
import type { Show } from './use-show.js';

interface PaceControlsProps {
  pace: Pace;
  disabled: boolean;
  send(command: PaceCommand): Promise<unknown>;
  /** More buttons for the same row. */
  children?: ComponentChildren;
}

/** The host's start, pause, step and speed. */
export function PaceControls({
  pace: { phase, tickMs },
  disabled,
  send,
  children,
}: PaceControlsProps): VNode {
  const [isBusy, run] = useBusy();
  // The last round is still playing out on screen, and only its speed can change.
  const isStopped = disabled || phase === 'finished';
  const act = (type: 'start' | 'pause' | 'step') => () => run(() => send({ type }));
  return (
    <div class="pace">
      <div class="buttons fill">
        <button
          type="button"
          class="primary"
          disabled={isStopped}
          aria-disabled={isBusy}
          // Start becomes Pause, so a double click would undo itself.
          data-once
          onClick={act(phase === 'running' ? 'pause' : 'start')}
        >
          {phase === 'running' ? 'Pause' : phase === 'paused' ? 'Resume' : 'Start'}
        </button>
        <button type="button" disabled={isStopped} aria-disabled={isBusy} onClick={act('step')}>
          Step one round
        </button>
        {children}
      </div>
      <Choice
        legend="Speed"
        quiet
        options={SPEEDS}
        value={tickMs}
        disabled={disabled}
        onChange={(tickMs) => send({ type: 'set_speed', tickMs })}
      />
    </div>
  );
}

const PastBar = lazy(async () => (await import('../room/past-bar.js')).PastBar);

type ReplayControlsProps = (ViewProps<'duel'> | ViewProps<'club'>) & { show: Show };

export function ReplayControls({ show, room, isEarlier }: ReplayControlsProps): VNode {
  const { position, lastPosition, projection } = show;
  const valueText = `Round ${show.scene.round}, step ${position} of ${lastPosition}`;
  return (
    <>
      {/* An earlier game has a bar already. */}
      {show.isReplaying && !isEarlier && (
        <PastBar room={room as unknown as LiveRoom} label="Replay">
          <button type="button" class="primary" onClick={() => show.goTo(lastPosition)}>
            Back to the result
          </button>
        </PastBar>
      )}
      <Stepper position={position} last={lastPosition} valueText={valueText} onChange={show.goTo} />
      {projection && (
        <Toggle checked={projection.isOn} onChange={projection.set}>
          Show my replay on the projector
        </Toggle>
      )}
    </>
  );
}
