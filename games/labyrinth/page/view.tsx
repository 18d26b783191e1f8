import type { LiveRoom } from 'duelhall/client';
import { canSit, frameWords, isTurnOf, keptFor, sideOf, statusOf } from 'duelhall/kit';
import type { ViewProps } from 'duelhall/view';
import {
  chime,
  GamesCard,
  Invite,
  lazy,
  Panel,
  PastBar,
  PeopleCard,
  SettingsCard,
  Stepper,
  Toggle,
  useAlert,
  useKeptFocus,
  useRemembered,
  useTopAtEach,
} from 'duelhall/view';
import type { ComponentChildren, ComponentType, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { SIDES } from '../board.js';
import type { Review } from '../computer/review.js';
import { labyrinthWords as words } from '../words/en/labyrinth.js';
import { Actions, FreeSeatButtons, HandToComputer } from './actions.js';
import { MoveList } from './move-list.js';
import { playAsShown } from './paired.js';
import { OfferAgainNote, Prompts } from './prompts.js';
import { ClosedSeatNote, SeatCard, SitButtons, useClockReadings, useSeatOnArrival } from './seats.js';
import { StatusLine } from './status-line.js';
import { Table } from './table.js';
import { TileTray } from './tile-tray.js';
import { useNews } from './use-news.js';
import { useShownPlies } from './use-shown-plies.js';
import { useTurn } from './use-turn.js';

export { labyrinthFold as fold } from '../room/fold.js';
export { call } from './call.js';

export { Rules } from './rules.js';

export const Projector: ComponentType<ViewProps<'labyrinth'>> = lazy(
  async () => (await import('./projector.js')).Projector,
);

const ReviewPanel = lazy(async () => (await import('./review.js')).ReviewPanel);
const RungCard = lazy(async () => (await import('./rung.js')).RungCard);
const SpoilRung = lazy(async () => (await import('./rung.js')).SpoilRung);
const RatedCard = lazy(async () => (await import('../../../client/page/pairing/rated-card.js')).RatedCard);

/** On a phone the panel is below the board, and what it changes there would go unseen. */
function bringBoardIntoView(): void {
  if ((document.querySelector('.board-frame')?.getBoundingClientRect().top ?? 0) < 0) scrollTo({ top: 0 });
}

export function View(given: ViewProps<'labyrinth'>): VNode {
  const props = { ...given, play: playAsShown(given) };
  const { room, play, isEarlier } = props;
  const { moves } = play;
  const side = sideOf(play, room.you);
  const status = statusOf(play);
  // A review could help in a game of the same tournament that is still to come.
  const isHelpBarred = room.state.parent !== undefined && props.parent?.summary.status !== 'finished';
  const hasTwoPeople = SIDES.every((each) => play.seats[each].kind === 'person');
  const presentPlies = useShownPlies(play, side);

  // Looking back lasts until the game moves on or ends.
  const moment = `${play.epoch} ${moves.length} ${status}`;
  const [lookingAt, setLookingAt] = useState<{ plies: number; moment: string }>();
  const plies = lookingAt?.moment === moment ? lookingAt.plies : presentPlies;
  const lookAt = (target: number): void => setLookingAt({ plies: target, moment });
  const show = (target: number): void => {
    lookAt(target);
    bringBoardIntoView();
  };
  useTopAtEach(`${play.epoch} ${status === 'waiting'}`);
  const isLookingBack = plies !== presentPlies && plies !== moves.length;
  const clockReadings = useClockReadings(props);
  const [review, setReview] = useState<Review | 'wanted'>();
  const findings = typeof review === 'object' ? review : undefined;
  // The final position stays as it was played, until the win that was left in it is asked for.
  const [askedFor, setAskedFor] = useState<number>();
  const showsSlip = plies < moves.length || askedFor === plies;
  const slip = [findings?.losingMove, findings?.missedWin].find((each) => showsSlip && each?.ply === plies);
  const showFinding = (target: number): void => {
    show(target);
    setAskedFor(target);
  };

  const [allowsPremoves, setAllowsPremoves] = useRemembered('premoves', false);
  const turn = useTurn(props, side, plies === moves.length, allowsPremoves && hasTwoPeople && !isLookingBack);
  useAlert(isTurnOf(play, room.you) ? frameWords.calls.yourTurn : null, moves.length);
  useNews(room, !isEarlier);
  useSeatOnArrival(room);
  useKeptFocus('.controls input:is(:checked, [type=range])');
  const table = {
    play,
    plies,
    isLookingBack,
    side,
    turn,
    better: slip?.better ?? null,
  };
  const [isRungAtStake, setRungAtStake] = useState(false);
  const mayBeRung =
    side !== null &&
    !play.match &&
    SIDES.map((each) => play.seats[each]).some((seat) => seat.kind === 'computer' && seat.level !== 'random');
  const isInviting = side !== null && status === 'waiting';
  const isChoosing = side !== null && status !== 'finished' && !isLookingBack;
  const freeSides = side ? [] : SIDES.filter((each) => canSit(play, each, room.you, room.state.host));
  const invite = (
    <Invite
      code={room.code}
      title={isInviting ? words.seats.invite : frameWords.invite.title}
      hasProjector={!isInviting}
    />
  );

  return (
    <main class={isInviting ? 'room labyrinth inviting' : 'room labyrinth'}>
      {isLookingBack && status !== 'finished' && !isEarlier && (
        <PastBar room={room as LiveRoom} label={frameWords.past.move}>
          <button type="button" class="primary" onClick={() => show(moves.length)}>
            {frameWords.past.back}
          </button>
        </PastBar>
      )}
      <div class="seats">
        {SIDES.map((each) => (
          <SeatCard
            key={each}
            {...props}
            side={each}
            replayed={isLookingBack && status === 'finished' ? clockReadings?.[plies] : null}
          />
        ))}
      </div>
      <Table {...table} />
      <div class="controls">
        <StatusLine {...table} />
        {freeSides.length > 0 && <SitButtons {...props} sides={freeSides} />}
        {status === 'waiting' ? null : isChoosing ? (
          <TileTray side={side} turn={turn} />
        ) : (
          <Stepper
            position={plies}
            last={moves.length}
            valueText={words.moves.after({ plies })}
            onChange={lookAt}
          />
        )}
      </div>
      <Panel stage={`${status} ${play.offer?.offer}`}>
        {props.terms && <p class="notice terms">{props.terms.note}</p>}
        {side && !isEarlier && <Prompts {...props} side={side} />}
        {room.state.rated && <RatedCard room={room} />}
        {mayBeRung && <RungCard {...props} side={side} onStake={setRungAtStake} />}
        {status === 'waiting' && invite}
        {!isEarlier && (
          <Actions {...props} side={side} Warning={mayBeRung && isRungAtStake ? SpoilRung : undefined} />
        )}
        {side && !isEarlier && <OfferAgainNote {...props} side={side} />}
        {!isEarlier && <FreeSeatButtons {...props} />}
        <ClosedSeatNote {...props} />
        {moves.length > 0 && (
          <section class="card">
            <h2>{words.moves.title}</h2>
            <MoveList moves={moves} shownPlies={plies} review={findings} onChoose={show} />
            {play.result && !review && !isHelpBarred && (
              <button type="button" onClick={() => setReview('wanted')}>
                {words.moves.review}
              </button>
            )}
            {review && (
              <ReviewPanel
                code={room.code}
                play={given.play}
                side={side}
                plies={plies}
                onReviewed={setReview}
                onSeek={lookAt}
                onChoose={showFinding}
              />
            )}
          </section>
        )}
        <GamesCard room={room} shown={play.gameNumber} />
        {status !== 'waiting' && !hasTwoPeople && invite}
        <PeopleCard room={room} />
        {hasTwoPeople && invite}
        {!isEarlier && (
          <Settings {...props}>
            {side && hasTwoPeople && (
              <Toggle checked={allowsPremoves} onChange={setAllowsPremoves}>
                {words.settings.premoves}
              </Toggle>
            )}
          </Settings>
        )}
      </Panel>
    </main>
  );
}

function Settings({ children, ...props }: ViewProps<'labyrinth'> & { children: ComponentChildren }): VNode {
  const { room, play, isHost, send } = props;
  const side = sideOf(play, room.you);
  const [hasSound, setSound] = useRemembered('sound', false);
  const changeSound = (isOn: boolean): void => {
    setSound(isOn);
    if (isOn) chime();
  };
  return (
    <SettingsCard room={room}>
      <Toggle checked={hasSound} onChange={changeSound}>
        {words.settings.chime}
      </Toggle>
      {children}
      {isHost && (
        <Toggle
          checked={play.computerSeatClosed}
          onChange={(closed) => send({ type: 'close_computer_seat', closed })}
        >
          {words.settings.closeSeat}
        </Toggle>
      )}
      {SIDES.map((each) => {
        const seat = play.seats[each];
        if (!isHost || play.result || seat.kind !== 'computer' || !seat.standsInFor) return null;
        return (
          <Toggle
            key={each}
            checked={keptFor(seat) !== null}
            onChange={(keep) =>
              send({ type: 'seat_computer', side: each, level: seat.level, keep, epoch: play.epoch })
            }
          >
            {words.settings.keepSeat({ side: each })}
          </Toggle>
        );
      })}
      {side && !play.result && !play.match && (
        <HandToComputer {...props} side={side} label={words.settings.handOver} />
      )}
    </SettingsCard>
  );
}
