import { setTimeout as sleep } from 'node:timers/promises';
import { HOUSES } from '../../dist/games/duel/dueler.js';
import { randomRoster } from '../../dist/games/duel/random-roster.js';
import { writeRoster } from '../../dist/games/duel/roster-file.js';
import { lanesOf, TILES } from '../../dist/games/labyrinth/board.js';
import { pushCommand } from '../../dist/games/labyrinth/room/fold.js';
import { RESULTS, ROUND_FORMATS } from '../../dist/games/tournament/games.js';
import { entrantOf, liveGameOf } from '../../dist/games/tournament/room/state.js';
import { range } from '../../dist/shared/lists.js';
import { pick } from '../../dist/shared/random.js';
import { isTurnOf, sideOf } from '../../dist/shared/table/state.js';

const STEPS_IN_A_ROOM = 300;
/** With no event, once the faults have stopped: about 15 s. */
const STALLED_AFTER_STEPS = 500;
const LONGEST_PAUSE_MS = 60;
const REPEAT_CHANCE = 0.1;
const ENTRANTS = 5;

/** Renaming has no ply to guard it, so only its id keeps it from happening twice. */
function labyrinthCommand({ state: { play }, you }, random) {
  const side = sideOf(play, you);
  const chance = random();
  if (side === null) return { type: 'sit', side: 'blue' };
  if (play.offer && play.offer.side !== side)
    return { type: chance < 0.7 ? 'accept' : 'decline', offer: play.offer.offer };
  if (play.result) return { type: 'offer', offer: 'rematch' };
  if (chance < 0.01) return { type: 'surrender' };
  if (chance < 0.04) return { type: 'offer', offer: pick(['takeback', 'takeback', 'draw'], random) };
  if (chance < 0.12) return { type: 'rename', name: `Player ${Math.floor(random() * 100)}` };
  const move = { lane: pick(lanesOf(play.board), random), tile: pick(TILES, random) };
  return isTurnOf(play, you) ? pushCommand(play, move) : null;
}

function duelCommand({ state: { play, host }, you }, random) {
  if (you !== host) return play.phase === 'ready' ? { type: 'predict', house: pick(HOUSES, random) } : null;
  if (play.phase === 'finished') return { type: 'restart' };
  if (play.phase !== 'running') return { type: pick(['start', 'step'], random) };
  const change = pick(
    [{ type: 'pause' }, { type: 'set_speed', tickMs: pick([40, 150, 400], random) }],
    random,
  );
  return random() < 0.15 ? change : null;
}

/** Ends each game that the league makes, by a command to that game's room. */
function leagueCommand({ state: { play }, you }, random) {
  if (!play.players.includes(you)) return { type: 'enter' };
  const unscored = play.rooms.filter((room) => !play.scores.some((score) => score.room === room));
  if (unscored.length < 3 && random() < 0.3) return { type: 'challenge' };
  const room = unscored.length > 0 && pick(unscored, random);
  return room && random() < 0.3 ? { type: 'surrender', room } : null;
}

/** Games end by surrender, by ruling or because nobody moves in time. */
function tournamentCommand({ state: { play, host }, you }, random, code) {
  const entrant = entrantOf(play, you);
  const game = liveGameOf(play, you);
  const chance = random();
  if (!entrant)
    return { type: 'enter', ...(code ? { code } : { name: `Entrant ${Math.floor(chance * 10)}` }) };
  if (play.stage === 'entry')
    return you === host && play.entrants.length >= ENTRANTS ? { type: 'start' } : null;
  if (entrant.status === 'absent') return { type: 'come_back' };
  if (!game?.room || chance > 0.4) return null;
  if (you === host && chance < 0.08)
    return { type: 'rule', game: play.games.indexOf(game), result: pick(RESULTS, random) };
  return { type: 'surrender', room: game.room };
}

/** By a tournament's host, their season. */
const seasons = new Map();

async function seasonOf(host) {
  if (!seasons.has(host)) {
    const room = await host.create({ game: 'season' });
    await host.follow(room);
    await host.command({
      type: 'add_members',
      names: range(ENTRANTS, 1).map((number) => `Member ${number}`),
    });
    await host.room.until(() => Object.keys(host.room.sealed).length === ENTRANTS);
    seasons.set(host, { room, codes: Object.values(host.room.sealed).slice(0, -1) });
  }
  return seasons.get(host);
}

const tournamentRequest = (random) => ({
  game: 'tournament',
  format: pick(ROUND_FORMATS, random),
  breakMs: 30,
  firstMoveMs: 800,
});

/** A ruling on a game that is long over, which the season's table must follow. */
async function ruleLate(host, random) {
  const game = host.room.state.play.games.findLastIndex(({ room }) => room);
  if (game !== -1) await host.command({ type: 'rule', game, result: pick(RESULTS, random) });
}

const labyrinth = (players, request) => ({
  players,
  request: () => ({ game: 'labyrinth', ...request }),
  nextCommand: labyrinthCommand,
});
const duel = (duelers) => ({
  players: 2,
  request: (random) => ({ game: 'duel', roster: writeRoster(randomRoster(duelers, random)), tickMs: 150 }),
  nextCommand: duelCommand,
});

/** What is played. Each table has its players and one watcher. */
export const TABLES = [
  labyrinth(2, { opponent: 'human' }),
  labyrinth(2, { opponent: 'human', clock: { baseMs: 2000 } }),
  labyrinth(1, { opponent: 'easy' }),
  duel(8),
  duel(40),
  { players: 2, request: () => ({ game: 'league' }), nextCommand: leagueCommand },
  {
    players: ENTRANTS,
    // Each counts for a season, and its last entrant is a guest.
    request: async (random, host) => ({ ...tournamentRequest(random), season: (await seasonOf(host)).room }),
    afterwards: ruleLate,
    nextCommand: tournamentCommand,
    // One that is left unfinished has stalled.
    isDone: ({ summary }) => summary.status === 'finished',
  },
];

/** Plays in one new room after another until `isOver`. The first person hosts. */
export async function playTable(
  { players, request, nextCommand, isDone, afterwards },
  people,
  random,
  isOver,
  stalledAfterSteps = STALLED_AFTER_STEPS,
) {
  async function play(witness, seat) {
    let progress = { seq: 0, step: 0 };
    function goesOn(step) {
      if (!isDone) return !isOver() && step < STEPS_IN_A_ROOM;
      const { seq } = witness.room;
      if (seq > progress.seq || !isOver()) progress = { seq: Math.max(seq, progress.seq), step };
      return !isDone(witness.room) && step <= progress.step + stalledAfterSteps;
    }
    for (let step = 0; goesOn(step); step++) {
      await sleep(random() * LONGEST_PAUSE_MS);
      const command = nextCommand(witness.room, random, seasons.get(people[0])?.codes[seat]);
      if (command) await witness.command(command);
      if (random() < REPEAT_CHANCE) await witness.repeat(random);
    }
  }
  while (!isOver()) {
    const code = await people[0].create(await request(random, people[0]));
    await Promise.all(people.map((witness) => witness.follow(code)));
    await Promise.all(people.slice(0, players).map(play));
    await afterwards?.(people[0], random);
  }
}
