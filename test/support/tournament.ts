import { liveGameOf } from '../../games/protocol.js';
import { SCORES } from '../../games/tournament/games.js';
import { range } from '../../shared/lists.js';
import { GAMES } from './events.js';
import { HOST, openTable } from './table.js';

export const personNumbered = (number: number) => `entrant-${number}`.padEnd(22, '_');

/** A tournament with no server, whose games' rooms are made, and end, when the test says. */
export function openTournament(request, entrants: number, seed = 1) {
  const table = openTable({ game: 'tournament', breakMs: 1000, ...request }, seed);
  const referee = GAMES.get('tournament');
  const enter = (number: number) =>
    table.send(personNumbered(number), 'enter', { name: `Entrant ${number}` });
  for (const number of range(entrants, 1)) enter(number);

  return Object.assign(table, {
    enter,
    start: () => table.must(HOST, 'start'),
    effects: () => referee.effects(table.play),
    /** Lets the break run out, and makes the round's rooms. */
    nextRound() {
      table.fireDeadline();
      for (const { key } of referee.effects(table.play))
        table.append([{ type: 'effect_done', key, room: `ROOM-${key}` }]);
    },
    live: () => table.play.games.flatMap((match, index) => (match.result ? [] : index)),
    gameOf: (number: number) => table.play.games.indexOf(liveGameOf(table.play, personNumbered(number))),
    /** `isNoShow`: whoever doesn't score never came. */
    report(game: number, result: string, isNoShow = false) {
      const { red, blue } = table.play.games[game];
      const sides = [red, blue].map((number, side) => ({
        person: personNumbered(number),
        score: SCORES[result][side],
      }));
      const calledOff = result === 'none' ? [] : undefined;
      const absent = isNoShow ? sides.flatMap(({ person, score }) => (score ? [] : person)) : calledOff;
      const message = {
        type: 'outcome',
        key: `make:${game}`,
        outcome: { reason: isNoShow ? 'no_show' : 'test', sides, absent },
      };
      table.append(referee.hear(table.play, message, `ROOM-make:${game}`));
    },
  });
}
