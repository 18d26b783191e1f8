import type { ViewProps } from 'duelhall/view';
import {
  ConfirmButton,
  GamesCard,
  Invite,
  lazy,
  Panel,
  PeopleCard,
  preactView,
  SettingsCard,
  useBusy,
  useRemembered,
  useTopAtEach,
} from 'duelhall/view';
import type { VNode } from 'preact';
import { paceStatus } from '../room/pace.js';
import type { PaceCommand } from '../room/schemas.js';
import { duelWords as words } from '../words/en/duel.js';
import { Grid } from './grid.js';
import { Moment } from './moment.js';
import { PaceControls, ReplayControls } from './pace-controls.js';
import { PredictionCard } from './predictions.js';
import { RosterCard } from './roster-card.js';
import type { Brush } from './roster-editor.js';
import { Rules } from './rules.js';
import { DuelerList, Overlay, Scoreboard } from './scoreboard.js';
import { useRosterDraft } from './use-roster-draft.js';
import { useShow } from './use-show.js';

export { duelFold as fold } from '../room/fold.js';
export { call } from './use-show.js';

const StoryCards = lazy(async () => (await import('./commentary.js')).StoryCards);
const BrushCard = lazy(async () => (await import('./roster-editor.js')).BrushCard);
const SquareButtons = lazy(async () => (await import('./roster-editor.js')).SquareButtons);

const FIRST_BRUSH: Brush = { tool: 'G', name: '', energy: 10 };

function Room(props: ViewProps<'duel'>): VNode {
  const { room, play, isEarlier, send } = props;
  const { phase, gameNumber } = play;
  const isSteering = props.isHost && !isEarlier;
  const draft = useRosterDraft(props);
  const show = useShow(draft.roster, props);
  const [isBusy, run] = useBusy();
  const [brush, setBrush] = useRemembered<Brush | null>(`brush:${room.code}`, null);
  const isDrafting = isSteering && phase === 'ready';
  const predictions = Object.keys(play.predictions).length;
  const editor = isDrafting && brush && { draft, brush, onBrush: setBrush };
  useTopAtEach(editor ? 'editing' : phase === 'ready');

  const steer = async (command: PaceCommand): Promise<boolean> =>
    (phase !== 'ready' || (await draft.share())) && send({ ...command, gameNumber });
  const restart = (): Promise<boolean> => send({ type: 'restart', gameNumber });
  const stopButton = (
    // A new element at the end, so that a question left open goes away.
    <ConfirmButton
      key={String(phase === 'finished')}
      label={words.pace.stop}
      disabled={!room.isLive || phase === 'finished'}
      title={words.pace.stopTitle}
      yes={words.pace.stopYes}
      onConfirm={restart}
    >
      {words.pace.stopCost}
    </ConfirmButton>
  );

  return (
    <main class="room duel" data-phase={show.isOver ? 'over' : phase}>
      <Scoreboard standings={show.scene.standings} />
      <Grid scene={show.scene}>
        <Overlay show={show} />

        {editor && <SquareButtons {...editor} />}
      </Grid>
      <div class="controls">
        <Moment show={show} />
        {show.isOver && <ReplayControls {...props} show={show} />}
        {isSteering && !show.isOver && (
          <PaceControls
            pace={play}
            isMidRound={show.isMidRound}
            disabled={!room.isLive || !draft.isGood}
            send={steer}
          >
            {phase !== 'ready' && stopButton}
          </PaceControls>
        )}
      </div>
      <Panel stage={show.isOver ? 'over' : editor ? 'editing' : paceStatus(play)}>
        {isSteering && show.isOver && (
          <div class="pace">
            <button
              type="button"
              class="primary"
              disabled={isBusy || !room.isLive}
              onClick={() => run(restart)}
            >
              {words.pace.again}
            </button>
            <p class="hint">{words.pace.againHint}</p>
          </div>
        )}
        {isDrafting && predictions > 0 && (
          <p class="hint" role="status">
            {words.predictions.soFar({ count: predictions })}
          </p>
        )}
        {editor && <BrushCard {...editor} onDone={() => setBrush(null)} />}
        {!isSteering && <PredictionCard {...props} show={show} isOpen={phase === 'ready'} />}
        {phase !== 'ready' && <StoryCards show={show} code={room.code} gameNumber={gameNumber} />}
        <Invite code={room.code} hasProjector={isSteering} />
        {isDrafting && <RosterCard draft={draft} onEdit={() => setBrush(FIRST_BRUSH)} />}
        <DuelerList standings={show.scene.standings} />
        <GamesCard room={room} shown={gameNumber} />
        <PeopleCard room={room} />
        {!isEarlier && <SettingsCard room={room} />}
      </Panel>
    </main>
  );
}

export default preactView<'duel'>({
  room: Room,
  bar: Rules,
  projector: lazy(async () => (await import('./projector.js')).Projector),
  preview: lazy(async () => (await import('./projector.js')).Preview),
});
