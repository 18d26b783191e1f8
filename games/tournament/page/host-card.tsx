import { tableWords } from 'duelhall/kit';
import type { ViewProps } from 'duelhall/view';
import { ConfirmButton, Dialog, DialogButton, lazy, NamingButton, Toggle } from 'duelhall/view';
import type { VNode } from 'preact';
import { countEntrants, takesNewcomers, teamOf } from '../room/state.js';
import { tournamentWords as words } from '../words/en/tournament.js';
import { describeLength } from './billing.js';

type Props = ViewProps<'tournament'>;

const SeedingDialog = lazy(async () => (await import('./seeding.js')).SeedingDialog);

const TeamsDialog = lazy(async () => (await import('./seeding.js')).TeamsDialog);

const LEVEL_NAMES: Record<string, string | undefined> = tableWords.actions.levels;

function AddComputer({ play, send }: Props): VNode {
  return (
    <DialogButton class="small" label={words.host.addComputer}>
      {(close) => (
        <Dialog title={tableWords.actions.level} onClose={close}>
          <div class="buttons">
            {play.levels.map((level) => {
              const add = (): void => {
                void send({ type: 'add_computer', level });
                close();
              };
              return (
                <button key={level} type="button" onClick={add}>
                  {LEVEL_NAMES[level] ?? level}
                </button>
              );
            })}
          </div>
        </Dialog>
      )}
    </DialogButton>
  );
}

export function HostCard(props: Props): VNode {
  const { room, play, send } = props;
  const count = countEntrants(play);
  const waiting = play.door.waiting.length;
  const isEntry = play.stage === 'entry';
  return (
    <section class="card hosting">
      <h2>{words.host.title}</h2>
      {isEntry && (
        <ConfirmButton
          class="primary large"
          label={words.host.start}
          disabled={count < 2 || !room.isLive}
          title={words.host.askStart}
          yes={words.host.yesStart}
          onConfirm={() => send({ type: 'start' })}
        >
          {play.format === 'rolling'
            ? words.setup.formats.rolling
            : words.host.starting({ count, takesLatecomers: play.format === 'swiss' })}{' '}
          {waiting > 0 && words.host.stillWaiting({ count: waiting })}
        </ConfirmButton>
      )}
      <small>
        {!isEntry ? words.host.runsItself : count < 2 ? words.host.needsTwo : describeLength(play, count)}
      </small>
      {!isEntry && (
        <Toggle checked={play.paused} onChange={(paused) => send({ type: 'set_paused', paused })}>
          {play.rolling ? words.host.pausePairing : words.host.pause}
        </Toggle>
      )}
      <div class="buttons fill">
        {play.levels.length > 0 && takesNewcomers(play) && <AddComputer {...props} />}
        {takesNewcomers(play) && <NamingButton {...props} />}
        <DialogButton class="small" label={words.host.teams} disabled={count < 2}>
          {(close) => (
            <TeamsDialog
              present={play.entrants.map(({ number }) => teamOf(play, number))}
              send={send}
              onClose={close}
            />
          )}
        </DialogButton>
        {isEntry && play.format === 'knockout' && (
          <DialogButton class="small" label={words.host.seed} disabled={count < 2}>
            {(close) => <SeedingDialog {...props} onClose={close} />}
          </DialogButton>
        )}
        {!isEntry && (
          <>
            <button
              type="button"
              class="small"
              hidden={play.rolling?.isOver === false}
              disabled={play.stage !== 'break'}
              data-once
              onClick={() => send({ type: 'skip_break', games: play.games.length })}
            >
              {words.host.skip}
            </button>
            <ConfirmButton
              class="small"
              label={words.host.end}
              title={words.host.askEnd}
              yes={words.host.yesEnd}
              onConfirm={() => send({ type: 'end' })}
            >
              {words.host.ending}
            </ConfirmButton>
          </>
        )}
      </div>
    </section>
  );
}
