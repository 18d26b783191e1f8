import type { Command } from 'duelhall/kit';
import type { ViewProps } from 'duelhall/view';
import { ConfirmButton, NumberField, Toggle, useBusy } from 'duelhall/view';
import type { VNode } from 'preact';
import {
  awaitedIn,
  MAX_DEPLOY_MS,
  MAX_SQUAD_ENERGY,
  MAX_SQUAD_SIZE,
  MAX_TOURNAMENTS,
} from '../room/state.js';
import { clubWords as words } from '../words/en/club.js';

const EXTENSION_MS = 30_000;
const SHORTEST_DEPLOY_S = 10;

/** What moves the night on from where it is. */
export function HostControls({ room, play, send }: ViewProps<'club'>): VNode {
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
    <ConfirmButton
      key={label}
      label={label}
      disabled={!room.isLive}
      title={title}
      yes={yes}
      onConfirm={() => send(command)}
    >
      {cost}
    </ConfirmButton>
  );
  const endEarly = asking(
    words.host.end,
    finish,
    words.host.endTitle,
    words.host.finale,
    words.host.endCost({ played: cup.played, count: settings.tournaments }),
  );
  const revealEarly = asking(
    words.host.reveal,
    { type: 'reveal', gameNumber },
    words.host.revealTitle,
    words.host.revealYes,
    words.host.revealCost({ count: awaitedIn(play).length }),
  );
  const newCup = asking(
    words.host.newCup,
    { type: 'new_cup', gameNumber },
    words.host.newCupTitle,
    words.host.newCupYes,
    words.host.newCupCost({ gameNumber }),
  );
  const buttons = {
    entry: [button(words.host.deploy, deploy, true, play.entrants.length > 0)],
    deployment: [
      button(words.host.extend({ seconds: EXTENSION_MS / 1000 }), {
        type: 'extend',
        ms: EXTENSION_MS,
        gameNumber,
      }),
      revealEarly,
    ],
    tournament: [
      hasMore && button(words.host.next, deploy, true, play.entrants.length > 0),
      hasMore ? endEarly : button(words.host.finale, finish, true),
    ],
    finale: [!play.season && newCup],
  };
  const awaitsEntrant =
    play.entrants.length === 0 && (stage === 'entry' || (stage === 'tournament' && hasMore));
  return (
    <div class="buttons fill">
      {buttons[stage]}
      {awaitsEntrant && <small class="reason">{words.entry.awaitsFirst}</small>}
    </div>
  );
}

export function CupSettings({ play: { settings }, send }: ViewProps<'club'>): VNode {
  const set = (changes: Partial<typeof settings>): void => void send({ type: 'configure', ...changes });
  return (
    <div class="fields">
      <NumberField
        label={words.host.squadSize}
        min={1}
        max={MAX_SQUAD_SIZE}
        value={settings.squadSize}
        onChange={(squadSize) => set({ squadSize })}
      />
      <NumberField
        label={words.host.energy}
        min={0}
        max={MAX_SQUAD_ENERGY}
        value={settings.energy}
        onChange={(energy) => set({ energy })}
      />
      <NumberField
        label={words.host.seconds}
        min={SHORTEST_DEPLOY_S}
        max={MAX_DEPLOY_MS / 1000}
        value={settings.deployMs / 1000}
        onChange={(seconds) => set({ deployMs: seconds * 1000 })}
      />
      <NumberField
        label={words.host.tournaments}
        min={1}
        max={MAX_TOURNAMENTS}
        value={settings.tournaments}
        onChange={(tournaments) => set({ tournaments })}
      />
      <Toggle checked={settings.twists === true} onChange={(twists) => set({ twists })}>
        {words.host.twists}
      </Toggle>
    </div>
  );
}
