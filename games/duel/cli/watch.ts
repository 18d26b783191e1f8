import { isDeepStrictEqual } from 'node:util';
import type { GameName } from 'duelhall/kit';
import { printable } from 'duelhall/kit';
import type { Visit } from 'duelhall/terminal';
import { follow, printLines } from 'duelhall/terminal';
import type { Roster } from '../dueler.js';
import type { Pace } from '../room/pace.js';
import { standingsAfter } from '../rules.js';
import { closingLines, openingLines, roundLines } from '../transcript.js';

/** `identity` is what makes it the same tournament. A club's has no names, as the host may change them in play. */
type Tournament = Pace & { roster: Roster; identity: unknown };

const PHASE_REPORTS: Partial<Record<Pace['phase'], string>> = {
  ready: 'Waiting for the host to start the tournament.',
  paused: 'The host has paused the tournament.',
};

export function watchDuel(visit: Visit<'duel'>): Promise<void> {
  const { room } = visit;
  return printTranscript(visit, () => ({ ...room.state.play, identity: room.state.play.roster }));
}

export function printTranscript<Game extends GameName>(
  { room, link, report }: Visit<Game>,
  look: () => Tournament,
): Promise<void> {
  // Using it would take the hosting from a browser to a terminal, which can't steer.
  if (link.pass) report('A terminal only watches a tournament, so the private link is still unused.');
  const stream = transcriptStream(report);
  return follow(room, () => stream(look()));
}

/** Gives a function that prints what is new in a tournament, and says whether it is over. */
function transcriptStream(report: (line: string) => void): (play: Tournament) => boolean {
  let lastPhase: Pace['phase'] | undefined;
  let printed: { identity: unknown; rounds: number } | undefined;
  const print = (lines: Iterable<string>): void => printLines(Array.from(lines, printable));

  return ({ phase, roster, identity, rounds }) => {
    const news = phase === lastPhase ? undefined : PHASE_REPORTS[phase];
    lastPhase = phase;
    if (news) report(news);
    // Until the start, the roster may change.
    if (phase === 'ready') return false;

    // The same roster plays the same way again, so a restart with it needs no second beginning.
    if (!printed || !isDeepStrictEqual(printed.identity, identity)) {
      if (printed) report('The host has started again with another roster.');
      printed = { identity, rounds: 0 };
      print(openingLines(roster));
    }
    for (const round of rounds.slice(printed.rounds)) print(roundLines(roster, ++printed.rounds, round));
    if (phase === 'finished') print(closingLines(standingsAfter(roster, rounds)));
    return phase === 'finished';
  };
}
