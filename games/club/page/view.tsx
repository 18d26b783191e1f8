import type { LiveRoom } from 'duelhall/client';
import { isNameFixed, itemAt, range } from 'duelhall/kit';
import {
  type Call,
  DialogButton,
  DoorCard,
  GamesCard,
  Invite,
  lazy,
  NamingButton,
  Panel,
  PeopleCard,
  preactView,
  SettingsCard,
  Toggle,
  useTopAtEach,
  type ViewProps,
} from 'duelhall/view';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { PredictionCard } from '../../duel/page/predictions.js';
import { Rules as DuelRules } from '../../duel/page/rules.js';
import { call as tournamentCall } from '../../duel/page/use-show.js';
import {
  deployerOf,
  type Entrant,
  entrantOf,
  expectedRevealAt,
  isBetweenTournaments,
  takesPredictions,
} from '../room/state.js';
import { clubWords as words } from '../words/en/club.js';
import { OwnEntry } from './entry-form.js';
import { CupSettings, HostControls } from './host-controls.js';
import { Awaited, Countdown, describeReadiness, Roll, useClubShow } from './progress.js';

type Props = ViewProps<'club'>;

export function call(room: LiveRoom<'club'>): Call | null {
  const { play } = room.state;
  if (play.stage !== 'deployment') return tournamentCall(room);
  return {
    words: deployerOf(play, room.you) ? words.calls.deploy : words.calls.deploying,
    until: expectedRevealAt(play, room.presence.away),
  };
}

export { clubFold as fold } from '../room/fold.js';

const EntrantDialog = lazy(async () => (await import('./entrant-dialog.js')).EntrantDialog);
const PaceControls = lazy(async () => (await import('./arena.js')).PaceControls);
const Deployment = lazy(async () => (await import('./deployment.js')).Deployment);
const TwistNotice = lazy(async () => (await import('./twist-notice.js')).TwistNotice);
const OwnDuelers = lazy(async () => (await import('./arena.js')).OwnDuelers);
const StoryCards = lazy(async () => (await import('../../duel/page/commentary.js')).StoryCards);
const StandingsCard = lazy(async () => (await import('./standings.js')).StandingsCard);
const SeasonCard = lazy(async () => (await import('./extras.js')).SeasonCard);
const PrintButtons = lazy(async () => (await import('./extras.js')).PrintButtons);
const Arena = lazy(async () => (await import('./arena.js')).Arena);
const DuelerList = lazy(async () => (await import('./arena.js')).DuelerList);

export const fixesName = ({ state: { play }, you }: ViewProps<'club'>['room']): boolean =>
  isNameFixed(play, entrantOf(play, you));

function Rules(): VNode {
  return (
    <DuelRules>
      <p>{words.rules}</p>
    </DuelRules>
  );
}

function EntrantsCard(props: Props): VNode {
  const { room, play, send } = props;
  const isSteering = props.isHost && !props.isEarlier;
  const withMenu = (entrant: Entrant, label: VNode): VNode => (
    <DialogButton class="small" label={label}>
      {(close) => <EntrantDialog {...props} entrant={entrant} onClose={close} />}
    </DialogButton>
  );
  return (
    <section class="card">
      <h2>{words.roll.title({ count: play.entrants.length })}</h2>
      <Roll
        play={play}
        names={room.names}
        away={room.presence.away}
        wrap={isSteering ? withMenu : undefined}
      />
      {isSteering && play.entrants.length > 0 && <small>{words.roll.hint}</small>}
      {isSteering && (
        <fieldset disabled={!room.isLive}>
          <Toggle checked={play.entryOpen} onChange={(open) => send({ type: 'set_entry', open })}>
            {words.roll.isOpen}
          </Toggle>
          <NamingButton {...props} />
        </fieldset>
      )}
    </section>
  );
}

function Room(props: Props): VNode {
  const { room, play, isEarlier } = props;
  const { stage, gameNumber } = play;
  const show = useClubShow(props);
  useTopAtEach(stage);
  const isSteering = props.isHost && !isEarlier;
  const deployer = deployerOf(play, room.you);
  const entrant = entrantOf(play, room.you);
  // Fetched while they wait, so that none of their time to plan goes on it.
  useEffect(() => void (entrant && import('./deployment.js').catch(() => undefined)), [entrant?.number]);
  useEffect(() => void (stage === 'deployment' && import('./arena.js').catch(() => undefined)), [stage]);
  const own = range(play.deployed.length)
    .filter((dueler) => itemAt(play.deployed, dueler).entrant === entrant?.number)
    .sort((a, b) => itemAt(play.deployed, a).member - itemAt(play.deployed, b).member);
  const hasGrid = play.deployed.length > 0;
  const isPlayingOut = stage === 'tournament' && !show.isOver;
  const isFinale = stage === 'finale' && show.isOver;
  // The cup already counts a tournament whose last round is still playing out on screen.
  const hasStandings = play.cup.played > 0 && (show.isOver || play.phase !== 'finished');
  const isInviting = stage === 'entry' && isSteering;
  const invite = <Invite code={room.code} hasProjector={isSteering} />;

  return (
    <main
      class={hasGrid || deployer ? 'room club' : 'room club plain'}
      data-stage={stage}
      data-phase={show.isOver ? 'over' : play.phase}
    >
      {deployer && <Deployment {...props} entrant={deployer} />}
      {hasGrid && <Arena {...props} show={show} own={own} isFinale={isFinale} />}
      <Panel stage={`${stage} ${show.isOver}`}>
        {stage === 'deployment' && !deployer && (
          <section class="card entered">
            <h2>{words.deployment.watched}</h2>
            <Countdown {...props} />
            <p>{describeReadiness(play)}</p>
          </section>
        )}
        {play.twist && !deployer && !show.isOver && <TwistNotice twist={play.twist} />}
        {stage === 'deployment' && isSteering && <Awaited {...props} />}
        {isSteering && <DoorCard {...props} removed={play.removed.map(({ person }) => person)} />}
        {isInviting && invite}
        {isSteering && isPlayingOut && (
          <PaceControls
            pace={play}
            isMidRound={show.isMidRound}
            disabled={!room.isLive}
            send={(command) => props.send({ ...command, gameNumber })}
          />
        )}
        {isSteering && !isPlayingOut && <HostControls {...props} />}
        {isFinale && <StandingsCard {...props} />}
        {isFinale && props.isHost && <PrintButtons {...props} />}
        {play.season && !isEarlier && <SeasonCard {...props} />}
        {own.length > 0 && <OwnDuelers show={show} own={own} />}
        {!isEarlier && !isFinale && <OwnEntry {...props} />}
        {(entrant || !isSteering) && (
          <PredictionCard {...props} show={show} isOpen={takesPredictions(play)} />
        )}
        {hasStandings && show.isOver && !isFinale && <StandingsCard {...props} />}
        {hasGrid && <StoryCards show={show} code={room.code} gameNumber={gameNumber} />}
        <EntrantsCard {...props} />
        {hasStandings && !show.isOver && <StandingsCard {...props} />}
        {hasGrid && <DuelerList standings={show.scene.standings} />}
        <GamesCard room={room} shown={gameNumber} />
        {!isInviting && invite}
        <PeopleCard room={room} people={[room.state.host]} />
        {!isEarlier && (
          <SettingsCard room={room}>
            {isSteering && isBetweenTournaments(play) && <CupSettings {...props} />}
          </SettingsCard>
        )}
      </Panel>
    </main>
  );
}

export default preactView<'club'>({
  room: Room,
  bar: Rules,
  projector: lazy(async () => (await import('./projector.js')).Projector),
  preview: lazy(async () => (await import('./preview.js')).Preview),
});
