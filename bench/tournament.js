// A large tournament with a crowd on its wall: node bench/tournament.js --help
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { connect, newSecret } from '../dist/client/index.js';
import { isTurnOf, liveGameOf, pushCommand } from '../dist/games/protocol.js';
import { range } from '../dist/shared/lists.js';
import { pick, seededRandom } from '../dist/shared/random.js';
import { startPostgres } from '../scripts/local-postgres.js';
import { serverProcess } from '../scripts/server-process.js';
import { boundedCommand, numberFrom } from './support/options.js';
import { quantile } from './support/statistics.js';
import { NO_RATE_LIMITS, temporaryFolder } from './support/stores.js';
import { printHeader, printRow } from './support/tables.js';

const options = boundedCommand(
  'Times a Swiss with and without watchers, and the pairing of a full field.',
  400,
)
  .option('--entrants <n>', 'an even number', numberFrom(16, 256), 128)
  .option('--watchers <n>', 'on the wall, in every second round', numberFrom(1, 700), 500)
  .option('--seconds <n>', 'of play in each round', numberFrom(3, 30), 15)
  .option('--rounds <n>', 'after one that warms up', numberFrom(2, 10), 6)
  .option('--rolling', 'time the waits in a rolling tournament instead, for seconds × rounds')
  .option('--postgres', 'use a throwaway PostgreSQL')
  .parse()
  .opts();

const FULL_FIELD = 256;
const MOVE_EVERY_MS = 1000;
const random = seededRandom(1);

const postgres = options.postgres && (await startPostgres());
const storeFlags = postgres
  ? ['--database-url', postgres.url()]
  : ['--data', join(temporaryFolder().path, 'data')];
const server = serverProcess({ flags: [...storeFlags, ...NO_RATE_LIMITS] });
await server.start();
const newPerson = () => connect(server.url, { token: newSecret(), socket: { transports: ['websocket'] } });
const host = newPerson();

/** Paused, so that each round begins when `beginRound` says. */
async function hostSwiss(rounds) {
  const each = { game: 'labyrinth', clock: { baseMs: 600_000 } };
  return host.join(
    await host.create({ game: 'tournament', format: 'swiss', each, rounds, breakMs: 3_600_000 }),
  );
}

async function enter(code) {
  const hall = newPerson();
  const room = await hall.join(code);
  await room.send({ type: 'enter', name: `Entrant ${room.state.play.entrants.length + 1}` });
  return { hall, room };
}

function beginRound(room) {
  const { stage, games } = room.state.play;
  return room.send(stage === 'entry' ? { type: 'start' } : { type: 'skip_break', games: games.length });
}

/** Two people move in turn while `goesOn`. Gives each wait, from a move to the opponent's hearing of it. */
async function play(sides, pauseMs, goesOn) {
  const waits = [];
  await sleep(random() * pauseMs);
  while (goesOn() && !sides[0].state.play.result) {
    const [mover, opponent] = isTurnOf(sides[0].state.play, sides[0].you) ? sides : sides.toReversed();
    const ply = mover.state.play.moves.length;
    const sentAt = performance.now();
    const sent = mover.send(
      pushCommand(mover.state.play, { lane: 1 + ((ply * 3) % 7), tile: ply % 2 ? '|' : '-' }),
    );
    await opponent.until(({ play: { moves } }) => moves.length > ply);
    waits.push(performance.now() - sentAt);
    await Promise.all([sent, sleep(Math.max(0, sentAt + pauseMs - performance.now()))]);
  }
  return waits;
}

async function playRound(tournament, entrants) {
  const begunAt = performance.now();
  await beginRound(tournament);
  const boards = await Promise.all(
    entrants.map(async ({ hall, room }) => {
      await room.until(({ play: state }) => liveGameOf(state, room.you)?.room);
      return hall.join(liveGameOf(room.state.play, room.you).room);
    }),
  );
  const readyMs = performance.now() - begunAt;
  const games = [...new Set(boards.map(({ code }) => code))].map((code) =>
    boards.filter((board) => board.code === code),
  );
  const endsAt = performance.now() + options.seconds * 1000;
  const waits = await Promise.all(
    games.map((sides) => play(sides, MOVE_EVERY_MS / 2, () => performance.now() < endsAt)),
  );
  await Promise.all(
    games.map((sides) => sides[0].state.play.result ?? pick(sides, random).send({ type: 'surrender' })),
  );
  for (const { room } of entrants) await room.until(({ play: { stage } }) => stage !== 'round');
  for (const board of boards) board.leave();
  return { readyMs, waits: waits.flat() };
}

async function measureCrowd() {
  const tournament = await hostSwiss(options.rounds + 1);
  const entrants = [];
  for (const _ of range(options.entrants)) entrants.push(await enter(tournament.code));
  const crowd = fork(new URL('tournament/crowd.js', import.meta.url), [
    server.url,
    tournament.code,
    options.watchers,
  ]);
  const tell = async (order) => crowd.send(order) && (await once(crowd, 'message'))[0];
  await once(crowd, 'message');
  printHeader(
    'round',
    'watchers',
    'all at their boards ms',
    'moves',
    'wait median ms',
    'p99 ms',
    'wall behind p99 ms',
    'longest ms',
    'most messages in 1 s',
  );
  const allWaits = [[], []];
  for (const round of range(options.rounds + 1)) {
    const isWatched = round % 2 === 1;
    if (isWatched) await tell('watch');
    const { readyMs, waits } = await playRound(tournament, entrants);
    const wall = isWatched ? await tell('leave') : ['-', '-', '-'];
    const figures = [0.5, 0.99].map((share) => quantile(waits, share).toFixed(1));
    printRow(
      round + 1,
      isWatched ? options.watchers : 0,
      Math.round(readyMs),
      waits.length,
      ...figures,
      ...wall,
    );
    if (round > 0) allWaits[Number(isWatched)].push(...waits);
  }
  const [alone, watched] = allWaits.map((waits) => quantile(waits, 0.99));
  console.log(
    `\nThe wait at p99 after round 1: ${alone.toFixed(1)} ms alone, ${watched.toFixed(1)} ms watched (${(watched / alone).toFixed(2)}×).\n`,
  );
  crowd.disconnect();
  for (const { hall } of entrants) hall.close();
}

/** The host rules on every game, so that the later rounds are paired from a real spread of points. */
async function measurePairing() {
  const tournament = await hostSwiss(Math.log2(FULL_FIELD));
  for (const _ of range(FULL_FIELD)) (await enter(tournament.code)).hall.close();
  const neighbours = [newPerson(), newPerson()];
  printHeader(
    `round of ${FULL_FIELD}`,
    'paired ms',
    'games made ms',
    'moves next door',
    'median ms',
    'longest ms',
  );
  while (tournament.summary.status !== 'finished') {
    const code = await neighbours[0].create({ game: 'labyrinth', opponent: 'human' });
    const sides = await Promise.all(neighbours.map((hall) => hall.join(code)));
    await sides[1].send({ type: 'sit', side: 'blue' });
    await sides[0].until(({ play: { seats } }) => seats.blue.kind === 'person');
    let isMade = false;
    const playing = play(sides, 20, () => !isMade);
    const times = {};
    const stop = tournament.on('event', ({ type, at }) => Object.assign(times, { [type]: at }));
    await beginRound(tournament);
    const { play: state } = await tournament.until(
      ({ play: { stage, games } }) => stage === 'round' && games.every(({ room }) => room),
    );
    isMade = true;
    stop();
    const [waits, begunAt] = [await playing, times.started ?? times.break_set];
    printRow(
      state.round,
      times.paired - begunAt,
      times.effect_done - begunAt,
      waits.length,
      ...[0.5, 1].map((share) => quantile(waits, share).toFixed(1)),
    );
    for (const game of range(FULL_FIELD / 2, state.latestFrom))
      await tournament.send({
        type: 'rule',
        game,
        result: pick(['red', 'red', 'blue', 'blue', 'draw'], random),
      });
    await tournament.until(({ play: { games } }) => !games.some(({ toStop }) => toStop));
  }
}

/** The host ends each game by a ruling. A wait runs from when both of a pair were free, by the server's clock. */
async function measureRolling() {
  const durationMs = 1000 * options.seconds * options.rounds;
  const tournament = await host.join(
    await host.create({ game: 'tournament', format: 'rolling', durationMs }),
  );
  for (const _ of range(options.entrants)) (await enter(tournament.code)).hall.close();
  const [freeAt, sides, waits] = [new Map(), [], []];
  async function settle(game) {
    await tournament.until(({ play: { games } }) => games[game].room);
    await sleep(1000 + 5000 * random());
    await tournament.send({ type: 'rule', game, result: pick(['red', 'blue', 'draw'], random) });
  }
  tournament.on('event', ({ type, at, lineup, game, pairings = [] }) => {
    if (type === 'started' || type === 'ruled')
      for (const each of lineup ?? sides[game]) freeAt.set(each, at);
    for (const { red, blue } of pairings) {
      waits.push(at - Math.max(freeAt.get(red), freeAt.get(blue)));
      void settle(sides.push([red, blue]) - 1);
    }
  });
  await beginRound(tournament);
  await tournament.until(({ play: { ending } }) => ending);
  printHeader('entrants', 'games', 'wait median ms', 'longest ms');
  printRow(options.entrants, sides.length, ...[0.5, 1].map((share) => quantile(waits, share)));
}

for (const measure of options.rolling ? [measureRolling] : [measureCrowd, measurePairing]) await measure();
await server.kill();
if (postgres) await postgres.remove();
process.exit(0);
