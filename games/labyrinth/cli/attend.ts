import type { Command } from 'duelhall/kit';
import { opponentAwaySince, printable, sideOf, succeeds } from 'duelhall/kit';
import type { JoinOptions, Visit } from 'duelhall/terminal';
import { Prompter, printLines } from 'duelhall/terminal';
import { opponentOf } from '../board.js';
import { Duties, type Duty } from '../player.js';
import { pushCommand } from '../room/fold.js';
import { narrate } from './narrate.js';
import { askForConsent, askForMove } from './prompt.js';
import { describeOffer } from './room-text.js';
import { takeSeat } from './seat.js';
import { GOODBYE, sideName } from './text.js';

export async function attendLabyrinth(visit: Visit<'labyrinth'>, options: JoinOptions): Promise<void> {
  if (!options.watch && (await takeSeat(visit, options, 'person'))) return play(visit, options);
  if (!options.watch && !visit.room.state.play.result) visit.report('No seat is free, so you are watching.');
  await narrate(visit.room, { isPlaying: false, tell: printLines });
}

async function play(visit: Visit<'labyrinth'>, { rematch }: JoinOptions): Promise<void> {
  const { room } = visit;
  const prompter = new Prompter({ onInterrupt: visit.leave });
  visit.report = (line): void => prompter.tell([line], process.stderr);
  try {
    for (let playsOn = true; playsOn; ) {
      const { gameNumber } = room.state.play;
      const duties = new Duties(room);
      await Promise.all([
        narrate(room, { isPlaying: true, tell: (lines) => prompter.tell(lines) }),
        duties.performBy({
          decide: (duty, outdated) => ask(visit, prompter, duty, outdated),
          onRefusal: ({ message }) => visit.report(printable(message)),
        }),
      ]);
      playsOn =
        rematch === true &&
        (room.state.play.gameNumber > gameNumber || (await agreeOnRematch(visit, prompter)));
    }
  } finally {
    prompter.close();
    if (visit.left.aborted) printLines([GOODBYE]);
  }
}

/** Offers a rematch or answers the offer of one, and says whether it has begun. */
async function agreeOnRematch({ room, left }: Visit<'labyrinth'>, prompter: Prompter): Promise<boolean> {
  const { gameNumber, epoch } = room.state.play;
  const side = sideOf(room.state.play, room.you);
  if (!side) return false;
  const answer = (type: 'offer' | 'decline'): Promise<boolean> =>
    succeeds(room.send({ type, offer: 'rematch', epoch }));
  const hasBegun = (): boolean => room.state.play.gameNumber > gameNumber;
  const hasLeft = (): boolean => opponentAwaySince(room.state.play, side, room.presence.away) !== undefined;

  if (!(await askForConsent(prompter, 'Play a rematch?', left))) {
    if (room.state.play.offer && !left.aborted) await answer('decline');
    return false;
  }
  // An offer that meets the opponent's own is an acceptance.
  await answer('offer');
  if (!hasBegun() && room.state.play.offer)
    prompter.tell([
      hasLeft()
        ? 'Your opponent is away. Waiting for their answer, or for Ctrl-C.'
        : "Waiting for your opponent's answer.",
    ]);
  await room.until(({ play }) => play.offer === null || hasBegun());
  prompter.tell([hasBegun() ? '' : 'No rematch this time.']);
  return hasBegun();
}

async function ask(
  visit: Visit<'labyrinth'>,
  prompter: Prompter,
  duty: Duty,
  signal: AbortSignal,
): Promise<Command<'labyrinth'> | null> {
  const { play } = visit.room.state;
  const { epoch } = play;
  const opponent = opponentOf(duty.side);
  switch (duty.kind) {
    case 'move': {
      const move = await askForMove(prompter, play.board, signal, ['draw', 'takeback']);
      if (move === 'draw' || move === 'takeback') return { type: 'offer', offer: move, epoch };
      if (move === 'surrender') return { type: 'surrender', epoch };
      if (!move && !signal.aborted) visit.leave();
      return move && pushCommand(play, move);
    }
    case 'answer': {
      const agrees = await askForConsent(prompter, `${describeOffer(opponent, duty.offer)} Accept?`, signal);
      return agrees === null ? null : { type: agrees ? 'accept' : 'decline', offer: duty.offer, epoch };
    }
    case 'claim': {
      const claims = await askForConsent(prompter, `${sideName(opponent)} has left. Claim the win?`, signal);
      return claims ? { type: 'claim_win', epoch } : null;
    }
  }
}
