import { isDeepStrictEqual } from 'node:util';
import { hasPlayed, SCORES } from '../../dist/games/tournament/games.js';
import { applyEvent } from './legality.js';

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

const SEASON_POINTS = [10, 8, 6, 5, 4, 3, 2];

/** Each of its tournaments is in it once, and gives the members who played the points of their final places. */
function* seasonProblems(season, rooms) {
  const stateOf = ({ entries }) => entries.reduce((state, { event }) => applyEvent(state, event), null).play;
  const codes = new Map(season.entries.flatMap(({ seal = [] }) => seal).map(({ key, data }) => [key, data]));
  for (const tournament of rooms.filter(
    (room) => eventsOf(room, 'created')[0].setup.season === season.code,
  )) {
    const what = `${tournament.code} in the season ${season.code}`;
    const counted = stateOf(season).events.filter(({ room }) => room === tournament.code);
    yield* countProblems(counted.length, `${what} was counted`);
    const entries = tournament.entries.filter(({ event }) => event.type === 'member_entered');
    if (entries.some(({ event, seal }) => codes.get(`code:${event.member}`) !== seal.data))
      yield ['illegal', `somebody entered ${what} by another's code`];
    const { standings = [], games } = stateOf(tournament);
    const due = standings.flatMap(({ entrant, rank }) => {
      const member = entries.find(({ event }) => event.entrant === entrant)?.event.member;
      const own = games.filter(({ red, blue }) => red === entrant || blue === entrant);
      return member && hasPlayed(own, entrant) ? { member, rank, points: SEASON_POINTS[rank - 1] ?? 1 } : [];
    });
    if (counted[0] && !isDeepStrictEqual(counted[0].places, due))
      yield ['illegal', `${what} gave points that its standings don't`];
  }
}

/** Once nothing is owed: each challenge has one room, and each ending was heard once and told to the app. */
export function* effectProblems(rooms, results) {
  for (const room of rooms)
    if (eventsOf(room, 'created')[0].game === 'tournament') yield* tournamentProblems(room, rooms);
  for (const room of rooms)
    if (eventsOf(room, 'created')[0].game === 'season') yield* seasonProblems(room, rooms);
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
