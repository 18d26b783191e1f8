import type { LiveRoom } from 'duelhall/client';
import { Choice, PastBar, projectorPath, Stepper, Toggle, useBusy } from 'duelhall/view';
import type { ComponentChildren, VNode } from 'preact';
import type { Pace } from '../room/pace.js';
import { SPEEDS } from '../room/pace.js';
import type { PaceCommand } from '../room/schemas.js';
import { duelWords as words } from '../words/en/duel.js';
import type { DuelingProps, Show } from './use-show.js';

interface PaceControlsProps {
  pace: Pace;
  isMidRound: boolean;
  disabled: boolean;
  send(command: PaceCommand): Promise<unknown>;
  /** More buttons for the same row. */
  children?: ComponentChildren;
}

/** The host's start, pause, step and speed. */
export function PaceControls({
  pace: { phase, tickMs, playhead },
  isMidRound,
  disabled,
  send,
  children,
}: PaceControlsProps): VNode {
  const [isBusy, run] = useBusy();
  // A last round that was stepped to is still playing out on screen, and only its speed can change.
  const isStopped = disabled || phase === 'finished';
  // A round that was stepped to is on its way to its end already.
  const canFinish = isMidRound && (phase === 'running' || playhead?.since === null);
  const act = (type: 'start' | 'pause' | 'step' | 'finish_round') => () => run(() => send({ type }));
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
          {phase === 'running' ? words.pace.pause : phase === 'paused' ? words.pace.resume : words.pace.start}
        </button>
        <button
          type="button"
          disabled={isStopped}
          aria-disabled={isBusy}
          onClick={act(canFinish ? 'finish_round' : 'step')}
        >
          {canFinish && phase === 'paused' ? words.pace.finishRound : words.pace.step}
        </button>
        {children}
      </div>
      <Choice
        legend={words.pace.speed}
        quiet
        options={SPEEDS.map(([ms, name]) => [ms, words.speeds[name]])}
        value={tickMs}
        disabled={disabled}
        onChange={(tickMs) => send({ type: 'set_speed', tickMs })}
      />
    </div>
  );
}

type ReplayControlsProps = DuelingProps & { show: Show };

export function ReplayControls({ show, room, play, isEarlier, isHost }: ReplayControlsProps): VNode {
  const { position, lastPosition, projection } = show;
  const valueText = words.replay.position({ round: show.scene.round, step: position, steps: lastPosition });
  return (
    <>
      {/* An earlier game has a bar already. */}
      {show.isReplaying && !isEarlier && (
        <PastBar room={room as unknown as LiveRoom} label={words.replay.label}>
          <button type="button" class="primary" onClick={() => show.goTo(lastPosition)}>
            {words.replay.back}
          </button>
        </PastBar>
      )}
      <Stepper position={position} last={lastPosition} valueText={valueText} onChange={show.goTo} />
      {isEarlier && isHost && (
        <a
          class="button"
          href={`${projectorPath(room.code)}&game=${play.gameNumber}`}
          target="_blank"
          rel="noopener"
        >
          {words.replay.projectEarlier}
        </a>
      )}
      {projection && (
        <Toggle checked={projection.isOn} onChange={projection.set}>
          {words.replay.project}
        </Toggle>
      )}
    </>
  );
}
