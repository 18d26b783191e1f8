import { frameWords, statusOf } from 'duelhall/kit';
import {
  callToTable,
  lazy,
  PastBar,
  preactView,
  Stepper,
  TableRoom,
  Toggle,
  useKeptFocus,
  useRemembered,
  type ViewProps,
} from 'duelhall/view';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { SIDES } from '../board.js';
import type { Review } from '../computer/review.js';
import { labyrinthWords as words } from '../words/en/labyrinth.js';
import { TileTray } from './move-controls.js';
import { MoveList } from './move-list.js';
import { StatusLine } from './narration.js';
import { useShownPlies } from './pieces.js';
import { Position, Rules } from './position.js';
import { seatingOf } from './seating.js';
import { useTurn } from './use-turn.js';

export { labyrinthFold as fold } from '../room/fold.js';

export const call: typeof callToTable = callToTable;

const OnDisplay = lazy(async () => (await import('./projector.js')).OnDisplay);
const ReviewPanel = lazy(async () => (await import('./review.js')).ReviewPanel);
const Outlook = lazy(async () => (await import('./outlook.js')).Outlook);
const RungCard = lazy(async () => (await import('./rung.js')).RungCard);
const SpoilRung = lazy(async () => (await import('./rung.js')).SpoilRung);

/** On a phone the panel is below the board, and what it changes there would go unseen. */
function bringBoardIntoView(): void {
  if ((document.querySelector('.board-frame')?.getBoundingClientRect().top ?? 0) < 0) scrollTo({ top: 0 });
}

function Room(given: ViewProps<'labyrinth'>): VNode {
  const seating = seatingOf(given);
  const { room, table: play, side, isEarlier } = seating;
  const props = { ...given, play };
  const { moves } = play;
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
  const isLookingBack = plies !== presentPlies && plies !== moves.length;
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
  useKeptFocus('.controls input:is(:checked, [type=range])');
  const position = {
    play,
    plies,
    isLookingBack,
    side,
    isShared: given.owner !== undefined,
    turn,
    better: slip?.better ?? null,
  };
  const [isRungAtStake, setRungAtStake] = useState(false);
  const mayBeRung =
    side !== null &&
    !play.match &&
    SIDES.map((each) => play.seats[each]).some((seat) => seat.kind === 'computer' && seat.level !== 'random');
  const isChoosing = side !== null && status !== 'finished' && !isLookingBack;
  const controls = isChoosing ? (
    <TileTray side={side} turn={turn} />
  ) : (
    <>
      {!side && <Outlook {...play} plies={plies} isOver={status === 'finished' && !isLookingBack} />}
      <Stepper
        position={plies}
        last={moves.length}
        valueText={words.moves.after({ plies })}
        onChange={lookAt}
      />
    </>
  );
  const movesCard = moves.length > 0 && (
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
  );
  const premoveToggle = side && hasTwoPeople && !given.owner && (
    <Toggle checked={allowsPremoves} onChange={setAllowsPremoves}>
      {words.premoves}
    </Toggle>
  );

  return (
    <TableRoom
      {...seating}
      class="labyrinth"
      replayedPlies={isLookingBack && status === 'finished' ? plies : undefined}
      statusLine={<StatusLine {...position} />}
      controls={status !== 'waiting' && controls}
      notes={mayBeRung && <RungCard {...props} side={side} onStake={setRungAtStake} />}
      cards={movesCard}
      settings={premoveToggle}
      Warning={mayBeRung && isRungAtStake ? SpoilRung : undefined}
    >
      {isLookingBack && status !== 'finished' && !isEarlier && (
        <PastBar room={room} label={frameWords.past.move}>
          <button type="button" class="primary" onClick={() => show(moves.length)}>
            {frameWords.past.back}
          </button>
        </PastBar>
      )}
      <Position {...position} />
    </TableRoom>
  );
}

export default preactView<'labyrinth'>({
  room: Room,
  bar: Rules,
  projector: OnDisplay,
  preview: OnDisplay,
});
