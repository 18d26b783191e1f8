import type { Names } from 'duelhall/game';
import { printable } from 'duelhall/kit';
import { follow, printLines, type Visit } from 'duelhall/terminal';
import { entrantName } from '../room/downloads.js';
import type { Ending } from '../room/schemas.js';
import { entrantNumbered, gameAt, type TournamentState } from '../room/state.js';
import { standingsOf } from '../standings.js';

const ENDINGS: Record<Ending, string> = {
  complete: 'The tournament is over.',
  no_pairings: 'The tournament is over: no round is left in which nobody meets again.',
  too_few: 'The tournament is over: fewer than two are left to play.',
  ended_by_host: 'The host has ended the tournament.',
};
const SCORELINES = { red: '1-0', blue: '0-1', draw: '½-½', none: '0-0' };

function resultLine(play: TournamentState, names: Names, index: number): string[] {
  const game = gameAt(play, index);
  if (!game?.result) return [];
  const [red, blue] = [game.red, game.blue].map((number) => {
    const entrant = entrantNumbered(play, number);
    return entrant && printable(entrantName(names, entrant));
  });
  const round = game.forThird ? 'For third place' : `Round ${game.round}`;
  if (!blue)
    return [`Round ${game.round}: ${red}${game.result === 'none' ? "'s bye is called off" : ' has a bye'}`];
  const note = game.reason === 'ruling' ? ", by the host's ruling" : game.walkover ? ', by walkover' : '';
  return [`${round}: ${red} ${SCORELINES[game.result]} ${blue}${note}`];
}

/** Prints each result as it comes, and the standings at the end. */
export async function watchTournament({ room }: Visit<'tournament'>): Promise<void> {
  const { stage, startsAt } = room.state.play;
  if (stage === 'entry')
    printLines([
      startsAt === undefined
        ? 'Waiting for the host to start the tournament.'
        : `The tournament starts at ${new Date(startsAt).toLocaleString()}, or once two have entered after that.`,
    ]);
  await follow(room, (event) => {
    if (event?.type === 'reported' || event?.type === 'ruled')
      printLines(resultLine(room.state.play, room.names, event.game));
    if (event?.type === 'time_up') printLines(['Time is up. Games in play are finished, and count.']);
    if (event?.type === 'finals_began') printLines(['The finals begin.']);
    if (event?.type === 'paired')
      for (const [index, { walkover, blue }] of event.pairings.entries())
        if (walkover || blue === null)
          printLines(resultLine(room.state.play, room.names, room.state.play.latestFrom + index));
    return room.state.play.ending !== null;
  });
  const { play } = room.state;
  printLines([
    ENDINGS[play.ending ?? 'complete'],
    ...standingsOf(play).map(
      ({ rank, points, entrant }) =>
        `${String(rank).padStart(3)}. ${String(points).padStart(5)}  ${printable(entrantName(room.names, entrant))}`,
    ),
  ]);
}
