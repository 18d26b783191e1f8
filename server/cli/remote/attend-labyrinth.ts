import { opponentOf } from '../../../shared/games/labyrinth/board.js';
import { pushCommand } from '../../../shared/games/labyrinth/room/state.js';
import type { Command } from '../../../shared/protocol/requests.js';
import { printable } from '../../../shared/text/printable.js';
import { sideName } from '../board-drawing.js';
import { GOODBYE } from '../labyrinth-text.js';
import { askForConsent, askForMove } from '../move-prompt.js';
import { printLines } from '../output.js';
import { Prompter } from '../prompter.js';
import type { JoinOptions } from './attend.js';
import { Duties, type Duty } from './duties.js';
import { narrate } from './narrate.js';
import { describeOffer } from './room-text.js';
import { takeSeat } from './take-seat.js';
import type { Visit } from './visit.js';

export async function attendLabyrinth(visit: Visit<'labyrinth'>, options: JoinOptions): Promise<void> {
  if (!options.watch && (await takeSeat(visit, options, 'person'))) return play(visit);
  if (!options.watch && !visit.room.state.play.result) visit.report('No seat is free, so you are watching.');
  await narrate(visit.room, { isPlaying: false, tell: printLines });
}

async function play(visit: Visit<'labyrinth'>): Promise<void> {
  const prompter = new Prompter({ onInterrupt: visit.leave });
  visit.report = (line): void => prompter.tell([line], process.stderr);
  const duties = new Duties(visit.room);
  try {
    await Promise.all([
      narrate(visit.room, { isPlaying: true, tell: (lines) => prompter.tell(lines) }),
      duties.performBy({
        decide: (duty, outdated) => ask(visit, prompter, duty, outdated),
        onRefusal: (message) => visit.report(printable(message)),
      }),
    ]);
  } finally {
    prompter.close();
    if (visit.left.aborted) printLines([GOODBYE]);
  }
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
      const move = await askForMove(prompter, play.board, signal);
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
