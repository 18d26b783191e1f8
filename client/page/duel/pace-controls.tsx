import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Pace } from '../../../shared/games/duel/room/pace.js';
import type { PaceCommand } from '../../../shared/games/duel/room/schemas.js';
import { Choice, Toggle } from '../ui/fields.js';
import { useBusy } from '../ui/hooks.js';
import { Stepper } from '../ui/stepper.js';
import { SPEEDS } from './speeds.js';
import type { Show } from './use-show.js';

interface PaceControlsProps {
  pace: Pace;
  disabled: boolean;
  send(command: PaceCommand): Promise<unknown>;
}

/** The host's start, pause, step and speed. */
export function PaceControls({ pace: { phase, tickMs }, disabled, send }: PaceControlsProps): VNode {
  const [isBusy, run] = useBusy();
  const act = (type: 'start' | 'pause' | 'step') => () => run(() => send({ type }));
  return (
    <div class="pace">
      <div class="buttons fill">
        <button
          type="button"
          class="primary"
          disabled={disabled}
          aria-disabled={isBusy}
          // Start becomes Pause, so a double click would undo itself.
          data-once
          onClick={act(phase === 'running' ? 'pause' : 'start')}
        >
          {phase === 'running' ? 'Pause' : phase === 'paused' ? 'Resume' : 'Start'}
        </button>
        <button type="button" disabled={disabled} aria-disabled={isBusy} onClick={act('step')}>
          Step one round
        </button>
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

/** A slider makes many positions a second, and only the one that it rests on is worth an event. */
const SPOTLIGHT_AFTER_MS = 150;

interface ReplayControlsProps {
  show: Show;
  pace: Pace;
  /** Only for the host, who can put the replay on the projector. */
  send: PaceControlsProps['send'] | false;
}

export function ReplayControls({ show, pace, send }: ReplayControlsProps): VNode {
  const [isProjecting, setProjecting] = useState(pace.spotlight !== null);
  const step = isProjecting ? show.position : null;
  const sent = useRef(step);
  useEffect(() => {
    if (!send || step === sent.current) return undefined;
    const timer = setTimeout(() => {
      sent.current = step;
      void send({ type: 'spotlight', step });
    }, SPOTLIGHT_AFTER_MS);
    return () => clearTimeout(timer);
  }, [step]);
  const valueText = `Round ${show.scene.round}, step ${show.position} of ${show.lastPosition}`;
  return (
    <>
      <Stepper position={show.position} last={show.lastPosition} valueText={valueText} onChange={show.goTo} />
      {send && (
        <Toggle checked={isProjecting} onChange={setProjecting}>
          Show my replay on the projector
        </Toggle>
      )}
    </>
  );
}
