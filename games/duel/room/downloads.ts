import type { Download, Names } from 'duelhall/game';
import type { Roster } from '../dueler.js';
import { careersCsv, careersOf, totalsByRound } from '../results.js';
import { writeRoster } from '../roster-file.js';
import type { Round } from '../rules.js';
import { statisticsOf } from '../statistics.js';
import { transcriptText } from '../transcript.js';
import type { Pace } from './pace.js';

/** The files of any room that plays a tournament. `rosterOf` gives null while there is no roster to show. */
export function tournamentDownloads<State extends Pace>(
  rosterOf: (state: State, names: Names) => Roster | null,
): Record<string, Download<State>> {
  const file = (
    contentType: string,
    write: (roster: Roster, rounds: Round[]) => string,
  ): Download<State> => ({
    contentType,
    render(state, names): string | null {
      const roster = rosterOf(state, names);
      return roster && write(roster, state.rounds);
    },
  });
  return {
    transcript: file('text/plain', transcriptText),
    'roster.txt': file('text/plain', writeRoster),
    'results.csv': file('text/csv', (roster, rounds) => careersCsv(careersOf(roster, rounds))),
    'results.json': file('application/json', (roster, rounds) =>
      JSON.stringify({
        duelers: careersOf(roster, rounds),
        byRound: totalsByRound(roster, rounds),
        statistics: statisticsOf(roster, rounds),
      }),
    ),
  };
}
