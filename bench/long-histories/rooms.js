import { range } from '../../dist/shared/lists.js';
import { ask, command, openSocket } from '../support/sockets.js';

const REMATCHES = 200;
const PLIES = 40;
const CUPS = 20;
const TOURNAMENTS = 3;
const ENTRANTS = 35;
const RUNS = 100;
const HOUR_MS = 60 * 60_000;

/** 125 of each house, on the edges where they start. */
const ROSTER = range(500)
  .map((number) => {
    const lane = Math.floor(number / 4) % 10;
    const square = [`G # 0 ${lane}`, `S # 9 ${lane}`, `R # ${lane} 0`, `H # ${lane} 9`][number % 4];
    return `Dueler${number} ${square.replace('#', 1 + ((number * 7) % 9))}`;
  })
  .join('\n');

/** Steps until it is refused, which is when the tournament is over. */
async function playTournament(host, room) {
  while (await command(host, room, { type: 'step' }).catch(() => null));
}

async function playMatch(players) {
  const { room } = await ask(players[0], 'room:create', { game: 'labyrinth', opponent: 'human' });
  await command(players[1], room, { type: 'sit', side: 'blue' });
  for (const game of range(REMATCHES)) {
    const send = (ply, fields) => command(players[(game + ply) % 2], room, fields).catch(() => null);
    for (const ply of range(PLIES))
      await send(ply, { type: 'push', ply, lane: 1 + ((ply * 3 + game) % 7), tile: ply % 2 ? '|' : '-' });
    await send(0, { type: 'surrender' });
    for (const player of players) await command(player, room, { type: 'offer', offer: 'rematch' });
  }
  return { room, games: REMATCHES + 1, file: 'board.csv' };
}

async function playClub(host, entrants) {
  const { room } = await ask(host, 'room:create', {
    game: 'club',
    twists: false,
    tickMs: HOUR_MS,
    deployMs: HOUR_MS,
  });
  for (const [number, entrant] of entrants.entries())
    await command(entrant, room, { type: 'enter', name: `Entrant ${number}` });
  for (const _cup of range(CUPS)) {
    for (const tournament of range(TOURNAMENTS)) {
      await command(host, room, { type: 'open_deployment' });
      for (const ready of [false, false, true])
        for (const [number, entrant] of entrants.entries()) {
          const squad = [10, 6, 4].map((energy) => ({ energy, lane: (number + energy + tournament) % 10 }));
          await command(entrant, room, { type: 'deploy', squad, ready });
        }
      await playTournament(host, room);
    }
    for (const type of ['finish_cup', 'new_cup']) await command(host, room, { type });
  }
  return { room, games: CUPS * TOURNAMENTS + 1, file: 'results.csv' };
}

async function playDuels(host) {
  const { room } = await ask(host, 'room:create', { game: 'duel', roster: ROSTER, tickMs: HOUR_MS });
  for (const run of range(RUNS)) {
    if (run > 0) await command(host, room, { type: 'restart' });
    await playTournament(host, room);
  }
  return { room, games: RUNS, file: 'transcript' };
}

/** One room of each kind, at ten times its usual length. */
export async function playLongRooms(url) {
  const sockets = [];
  for (const _person of range(1 + ENTRANTS)) sockets.push(await openSocket(url));
  const [host, ...entrants] = sockets;
  const rooms = await Promise.all([
    playMatch([host, entrants[0]]),
    playClub(host, entrants),
    playDuels(host),
  ]);
  for (const socket of sockets) socket.close();
  return rooms;
}
