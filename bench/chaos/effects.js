import { isDeepStrictEqual } from 'node:util';
import { SCORES } from '../../dist/games/tournament/games.js';

const eventsOf = ({ entries }, wanted) =>
  entries.map(({ event }) => event).filter(({ type }) => type === wanted);
const resultOf = ({ winner, reason }) =>
  winner ?? (['no_show', 'called_off'].includes(reason) ? 'none' : 'draw');
const scoresOf = (ending) => SCORES[resultOf(ending)];

function* countProblems(count, what) {
  if (count !== 1) yield [count === 0 ? 'missing' : 'doubled', `${what} ${count} times`];
}

/** It has ended. Each of its games has one room, which has ended too, and one result: that room's, or a ruling. */
function* tournamentProblems(tournament, rooms) {
  const { code } = tournament;
  const made = rooms.filter((room) => eventsOf(room, 'created')[0].parent === code);
  const pairings = eventsOf(tournament, 'paired').flatMap((event) => event.pairings);
  yield* countProblems(eventsOf(tournament, 'finished').length, `the tournament ${code} finished`);
  for (const [index, { blue, walkover }] of pairings.entries()) {
    if (blue === null || walkover) continue;
    const what = `game ${index} of ${code}`;
    const own = made.filter((room) => eventsOf(room, 'created')[0].parentKey === `make:${index}`);
    yield* countProblems(own.length, `${what} was made`);
    const endings = own.flatMap((room) => eventsOf(room, 'ended'));
    yield* countProblems(endings.length, `${what} ended`);
    const [reports, rulings] = ['reported', 'ruled'].map((type) =>
      eventsOf(tournament, type).filter(({ game }) => game === index),
    );
    if (rulings.length === 0 || reports.length > 0)
      yield* countProblems(reports.length, `${what} was counted`);
    if (reports.some(({ result }) => !endings[0] || result !== resultOf(endings[0])))
      yield ['illegal', `${what} was counted with a result that it didn't have`];
  }
}

/** Once nothing is owed: each challenge has one room, and each ending was heard once and told to the app. */
export function* effectProblems(rooms, results) {
  for (const room of rooms)
    if (eventsOf(room, 'created')[0].game === 'tournament') yield* tournamentProblems(room, rooms);
  for (const league of rooms.filter((room) => eventsOf(room, 'created')[0].game === 'league')) {
    const made = rooms.filter((room) => eventsOf(room, 'created')[0].parent === league.code);
    const confirmed = eventsOf(league, 'effect_done');
    for (const number of eventsOf(league, 'challenged').keys()) {
      const isThere = ({ key, room }) => key === String(number) && made.some(({ code }) => code === room);
      yield* countProblems(
        confirmed.filter(isThere).length,
        `challenge ${number} of ${league.code} got a room`,
      );
    }
    for (const game of made) {
      if (!confirmed.some(({ room }) => room === game.code))
        yield ['doubled', `room ${game.code} is one more than ${league.code} asked for`];
      const heard = eventsOf(league, 'scored').filter(({ room }) => room === game.code);
      const [ending] = eventsOf(game, 'ended');
      if (ending) yield* countProblems(heard.length, `the end of ${game.code} was heard`);
      if (heard.some(({ scores }) => !ending || !isDeepStrictEqual(scores, scoresOf(ending))))
        yield ['illegal', `${league.code} heard an outcome that ${game.code} didn't have`];
    }
  }

  const endings = new Map(
    rooms.flatMap((room) =>
      eventsOf(room, 'ended').map((ending, index) => [`${room.code} ${index + 1}`, ending]),
    ),
  );
  const keys = new Map();
  for (const { key, room, gameNumber, players } of results) {
    const game = `${room} ${gameNumber}`;
    if ((keys.get(game) ?? key) !== key) yield ['doubled', `the result of ${game} came under two keys`];
    keys.set(game, key);
    const scores = players.map(({ score }) => score);
    if (!endings.has(game) || !isDeepStrictEqual(scores, scoresOf(endings.get(game))))
      yield ['illegal', `the app was told a result that ${game} didn't have`];
  }
  for (const game of endings.keys())
    if (!keys.has(game)) yield ['missing', `the app was never told of ${game}`];
}
