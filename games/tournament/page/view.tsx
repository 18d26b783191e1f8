import { isNameFixed } from 'duelhall/kit';
import {
  Dialog,
  DialogButton,
  DoorCard,
  downloadPath,
  Invite,
  lazy,
  PeopleCard,
  preactView,
  SettingsCard,
  type Terms,
  Toggle,
  useRemembered,
  type ViewProps,
} from 'duelhall/view';
import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { SCORES } from '../games.js';
import { entrantNumbered, entrantOf, hasTeams, isDrawn, isKnockout, takesNewcomers } from '../room/state.js';
import { DECIDER } from '../schedules.js';
import { type Standing, standingsOf } from '../standings.js';
import { tournamentWords as words } from '../words/en/tournament.js';
import { EventTitle, Schedule } from './billing.js';
import { CHIME_KEY, useCallToBoard, useFollowed } from './call-to-board.js';
import { HostCard } from './host-card.js';
import { OwnCard } from './own-card.js';
import { Podium } from './podium.js';
import { Bracket, CrossTable, Roll, StandingsList } from './tables.js';
import { Wall } from './wall.js';
import {
  BreakCountdown,
  describeProgress,
  entrantName,
  stageTitle,
  type Tournament,
  verdictOn,
} from './wording.js';

export function termsOf(room: Tournament, made: string): Terms | undefined {
  const match = room.state.play.games.findLast((game) => game.room === made);
  if (match?.result && match.reason === 'ruling')
    return { note: words.games.ruled({ verdict: verdictOn(room, match) }), ruling: SCORES[match.result] };
  if (match?.leg === DECIDER)
    return { note: words.games.decider({ name: entrantName(room, match.blue) }), isDecider: true };
  return undefined;
}

export { tournamentFold as fold } from '../room/fold.js';
export const fixesName = ({ state: { play }, you }: Props['room']): boolean =>
  isNameFixed(play, entrantOf(play, you));

type Props = ViewProps<'tournament'>;
type Ranked = Props & { standings: Standing[] };

const EntrantDialog = lazy(async () => (await import('./entrant-dialog.js')).EntrantDialog);

const SeasonCard = lazy(async () => (await import('./extras.js')).SeasonCard);
const TeamsCard = lazy(async () => (await import('./extras.js')).TeamsCard);
const PrintButtons = lazy(async () => (await import('./printing.js')).PrintButtons);

const LEADERS_SHOWN = 10;

function Rules(): VNode {
  const { points, formats, firstMove, fair } = words.rules;
  return (
    <DialogButton class="quiet" label={words.rules.button}>
      {(close) => (
        <Dialog title={words.rules.title} onClose={close}>
          {[
            points,
            ...Object.values(formats),
            words.standings.tiebreaks,
            words.standings.headToHead,
            words.standings.unplayed,
            words.standings.finals,
            firstMove,
            fair,
          ].map((text) => (
            <p key={text}>{text}</p>
          ))}
        </Dialog>
      )}
    </DialogButton>
  );
}

function Heading({ room, play, pages, standings }: Ranked): VNode {
  const { format, each, rated, stage, ending } = play;
  const facts = [
    words.formats[format],
    pages(each.game).title,
    words.stage.entrants({ count: standings.length }),
    play.finals && words.stage.finals({ count: play.finals }),
    rated && words.stage.rated,
  ];
  return (
    <header>
      <EventTitle room={room} />
      <small>{facts.filter(Boolean).join(' · ')}</small>
      <h2 aria-live="polite">{stageTitle(play)}</h2>
      {stage === 'round' && play.rolling?.isOver !== false && <p>{describeProgress(play)}</p>}
      <Schedule room={room} />
      <BreakCountdown room={room} />
      {ending && !(play.rolling && ending === 'complete') && <p>{words.stage.endings[ending]}</p>}
    </header>
  );
}

/** The leaders and oneself, until all are asked for. */
function StandingsCard({ room, standings, onChoose }: Ranked & { onChoose(entrant: number): void }): VNode {
  const [showsAll, setShowsAll] = useState(false);
  const shown = standings.filter(
    ({ entrant }, place) => showsAll || place < LEADERS_SHOWN || entrant.person === room.you,
  );
  return (
    <section class="card ranks">
      <h2>{words.standings.title}</h2>
      <StandingsList room={room} standings={shown} onChoose={onChoose} />
      {room.state.play.playoff && <small>{words.standings.finals}</small>}
      {shown.length < standings.length && (
        <button type="button" class="small" onClick={() => setShowsAll(true)}>
          {words.standings.all({ count: standings.length })}
        </button>
      )}
    </section>
  );
}

/** The table is drawn only while it is open, since a large field's has thousands of cells. */
function RecordCard({ room, play, standings }: Ranked): VNode {
  const [isOpen, setOpen] = useState(play.stage === 'finished');
  return (
    <details class="card record" open={isOpen} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{words.standings.crossTable}</summary>
      {isOpen && <CrossTable room={room} standings={standings} />}
      <small>{words.standings.crossTableKey}</small>
      {play.format !== 'knockout' && <small>{words.standings.tiebreaks}</small>}
      {play.headToHead && <small>{words.standings.headToHead}</small>}
      {play.format === 'swiss' && !play.hasPlainTiebreaks && <small>{words.standings.unplayed}</small>}
      <div class="buttons">
        {Object.entries(words.standings.files).map(([file, label]) => (
          <a
            key={file}
            class="button small"
            href={downloadPath(room.code, file, 1)}
            download={`${room.code}-${file}`}
          >
            {label}
          </a>
        ))}
      </div>
    </details>
  );
}

function Room(props: Props): VNode {
  const { room, play, isHost } = props;
  const standings = useMemo(() => standingsOf(play), [play]);
  const [chosen, choose] = useState<number | null>(null);
  const [followed, follow] = useFollowed(room);
  const [chimes, setChimes] = useRemembered(CHIME_KEY, true);
  useCallToBoard(room, room.code, followed);
  const hasEntered = entrantOf(play, room.you) !== undefined;
  // A whole hall would otherwise fetch it in the second that the round begins.
  useEffect(() => void (hasEntered && props.pages(play.each.game).preload()), [hasEntered]);
  const [isEntry, isOver] = [play.stage === 'entry', play.stage === 'finished'];
  const entrant = entrantNumbered(play, chosen);
  const isOnlyHost = isHost && !hasEntered;
  const ranked = { ...props, standings };
  // The standings leave out whoever withdrew before playing, and the host may still have to remove them.
  const unlisted = play.entrants.filter((each) => each.status === 'withdrawn' && !isDrawn(play, each));
  const isInviting = isEntry && isHost;
  const invite = <Invite code={room.code} hasProjector={isHost || !hasEntered} />;

  return (
    <main class="contest" data-stage={play.stage}>
      <Heading {...ranked} />
      <div class="stage">
        {isInviting && invite}
        {isEntry && (
          <section class="card">
            <h2>{words.standings.entrants}</h2>
            {standings.length === 0 && <p>{words.standings.nobody}</p>}
            <Roll room={room} standings={standings} onChoose={choose} />
          </section>
        )}
        {isOver ? <Podium room={room} standings={standings} /> : !isEntry && <Wall {...props} />}
        {!isEntry && isKnockout(play) && (
          <section class="card">
            <h2>{words.standings.bracket}</h2>
            <Bracket room={room} onChoose={choose} />
          </section>
        )}
        {play.round > 0 && <RecordCard key={isOver} {...ranked} />}
      </div>
      <div class="side">
        {play.season && <SeasonCard {...props} />}
        {!isOnlyHost && <OwnCard {...ranked} />}
        {isHost && !isOver && (
          <DoorCard
            {...props}
            removed={play.entrants.flatMap((each) =>
              each.status === 'removed' && (takesNewcomers(play) || isDrawn(play, each)) ? each.person : [],
            )}
          />
        )}
        {isHost && !isOver && <HostCard {...props} />}
        {isHost && play.round > 0 && <PrintButtons {...ranked} />}
        {isOnlyHost && isEntry && <OwnCard {...ranked} />}
        {followed !== null && !isOver && (
          <section class="card own">
            <p>{words.games.following({ name: entrantName(room, followed) })}</p>
            <button type="button" class="small" onClick={() => follow(null)}>
              {words.games.unfollow}
            </button>
          </section>
        )}
        {!isEntry && play.format !== 'knockout' && <StandingsCard {...ranked} onChoose={choose} />}
        {!isEntry && hasTeams(play) && <TeamsCard {...ranked} />}
        {isOnlyHost && !isEntry && <OwnCard {...ranked} />}
        {isHost && !isOver && unlisted.length > 0 && (
          <section class="card">
            <h2>{words.standings.withdrawn}</h2>
            <Roll room={room} standings={unlisted.map((each) => ({ entrant: each }))} onChoose={choose} />
          </section>
        )}
        {!isInviting && invite}
        <PeopleCard room={room} people={[room.state.host]} />
        <SettingsCard room={room} deleting={words.host.deleting}>
          {hasEntered && !isOver && (
            <Toggle checked={chimes} onChange={setChimes}>
              {words.own.chime}
            </Toggle>
          )}
        </SettingsCard>
      </div>
      {entrant && (
        <EntrantDialog
          {...props}
          entrant={entrant}
          onFollow={() => {
            choose(null);
            follow(entrant.number);
          }}
          onClose={() => choose(null)}
        />
      )}
    </main>
  );
}

export default preactView<'tournament'>({
  room: Room,
  bar: Rules,
  projector: lazy(async () => (await import('./projector.js')).Projector),
  preview: lazy(async () => (await import('./projector.js')).Preview),
  escort: lazy(async () => (await import('./escort.js')).Escort),
});
