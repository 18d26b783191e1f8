import type { VNode } from 'preact';
import {
  MAX_DEPLOY_MS,
  MAX_SQUAD_ENERGY,
  MAX_SQUAD_SIZE,
  MAX_TOURNAMENTS,
} from '../../../shared/games/club/room/limits.js';
import { awaitedIn } from '../../../shared/games/club/room/state.js';
import type { Command } from '../../../shared/protocol/requests.js';
import { counted } from '../../../shared/text/words.js';
import { PaceControls } from '../duel/pace-controls.js';
import type { ViewProps } from '../room/view.js';
import { Confirm } from '../ui/dialog.js';
import { DialogButton } from '../ui/dialog-button.js';
import { useBusy } from '../ui/hooks.js';
import { NumberField } from '../ui/number-field.js';

const EXTENSION_MS = 30_000;
const SHORTEST_DEPLOY_S = 10;

/** What moves the night on from where it is. `isOver` waits for the last round to play out on screen. */
export function HostControls({ room, play, send, isOver }: ViewProps<'club'> & { isOver: boolean }): VNode {
  const { stage, gameNumber, cup, settings } = play;
  const [isBusy, run] = useBusy();
  const button = (label: string, command: Command<'club'>, isPrimary = false, isPossible = true): VNode => (
    <button
      key={label}
      type="button"
      class={isPrimary ? 'primary' : ''}
      disabled={!isPossible || !room.isLive}
      aria-disabled={isBusy}
      onClick={() => run(() => send(command))}
    >
      {label}
    </button>
  );
  if (stage === 'tournament' && !isOver)
    return (
      <PaceControls
        pace={play}
        disabled={!room.isLive}
        send={(command) => send({ ...command, gameNumber })}
      />
    );

  const hasMore = cup.played < settings.tournaments;
  const deploy: Command<'club'> = { type: 'open_deployment', gameNumber };
  const finish: Command<'club'> = { type: 'finish_cup', gameNumber };
  const asking = (
    label: string,
    command: Command<'club'>,
    title: string,
    yes: string,
    cost: string,
  ): VNode => (
    <DialogButton key={label} label={label} disabled={!room.isLive}>
      {(close) => (
        <Confirm title={title} yes={yes} onConfirm={() => send(command)} onClose={close}>
          {cost}
        </Confirm>
      )}
    </DialogButton>
  );
  const endEarly = asking(
    'End the cup',
    finish,
    'End the cup now?',
    'On to the finale',
    `Only ${cup.played} of its ${settings.tournaments} tournaments will count.`,
  );
  const revealEarly = asking(
    'Reveal now',
    { type: 'reveal', gameNumber },
    'Reveal the plans now?',
    'Yes, reveal',
    `Not ready yet: ${counted(awaitedIn(play).length, 'entrant')}. Their plans count as they stand, and the computer deploys for anyone with none.`,
  );
  const newCup = asking(
    'Start a new cup',
    { type: 'new_cup', gameNumber },
    'Start a new cup?',
    'Yes, start a new cup',
    `The finale leaves every screen, and all points and prediction records start from nothing. The entrants stay, and this cup stays under game ${gameNumber} of this room.`,
  );
  const buttons = {
    entry: [button('Start deployment', deploy, true, play.entrants.length > 0)],
    deployment: [
      button(`Add ${EXTENSION_MS / 1000} seconds`, { type: 'extend', ms: EXTENSION_MS, gameNumber }),
      revealEarly,
    ],
    tournament: [
      hasMore && button('Next tournament', deploy, true, play.entrants.length > 0),
      hasMore ? endEarly : button('On to the finale', finish, true),
    ],
    finale: [newCup],
  };
  return <div class="buttons fill">{buttons[stage]}</div>;
}

export function CupSettings({ play: { settings }, send }: ViewProps<'club'>): VNode {
  const set = (changes: Partial<typeof settings>): void => void send({ type: 'configure', ...changes });
  return (
    <div class="fields">
      <NumberField
        label="Duelers in a squad"
        min={1}
        max={MAX_SQUAD_SIZE}
        value={settings.squadSize}
        onChange={(squadSize) => set({ squadSize })}
      />
      <NumberField
        label="Energy for a squad"
        min={0}
        max={MAX_SQUAD_ENERGY}
        value={settings.energy}
        onChange={(energy) => set({ energy })}
      />
      <NumberField
        label="Seconds to deploy"
        min={SHORTEST_DEPLOY_S}
        max={MAX_DEPLOY_MS / 1000}
        value={settings.deployMs / 1000}
        onChange={(seconds) => set({ deployMs: seconds * 1000 })}
      />
      <NumberField
        label="Tournaments"
        min={1}
        max={MAX_TOURNAMENTS}
        value={settings.tournaments}
        onChange={(tournaments) => set({ tournaments })}
      />
    </div>
  );
}
