import { bystander, cluster } from './cluster.js';
import { CONTENDERS, OURS, PEERS, STREAMED } from './contenders.js';
import { disk } from './disk.js';
import { duels } from './duels.js';
import { manyGames, oneGame, smallCrowd } from './games.js';
import { hall } from './hall.js';
import { start } from './start.js';
import { openRooms, storedGames } from './stored-games.js';

const CLUSTERS = [1, 2, 4, 8];
const STORES = ['duelhall', 'postgres'];

/** One repeat's runs, as `{work, who, run}`. `watchers` scales every load but the halls: 900 is the full size. */
export function runsOf({ watchers, seconds, halls }) {
  const names = Object.keys(CONTENDERS);
  const scaled = (size) => Math.ceil((size * watchers) / 900);
  const one = (work, who, run, settings) => ({ work, who, run: () => run({ seconds, ...settings }) });
  const each = (work, who, run, settings) =>
    who.map((name) => one(work, name, (all) => run(CONTENDERS[name], all), settings));
  return [
    one('disk', 'disk', disk),
    one('start', 'duelhall', start),
    ...each('first', names, oneGame, { watchers, playersFirst: true }),
    ...each('last', names, oneGame, { watchers, playersFirst: false }),
    one('stream', 'duelhall', (all) => oneGame(STREAMED, all), { watchers, playersFirst: true }),
    ...each('class-first', [...OURS, ...PEERS], smallCrowd, { playersFirst: true }),
    ...each('class-last', [...OURS, ...PEERS], smallCrowd, { playersFirst: false }),
    ...each('many', names, manyGames, { games: scaled(300) }),
    ...each('fewer', names, manyGames, { games: scaled(100) }),
    ...CLUSTERS.map((servers) =>
      one(`cluster-${servers}`, 'postgres', cluster, { servers, games: scaled(40) }),
    ),
    one('bystander', 'postgres', bystander, { games: scaled(300) }),
    ...each('rooms', STORES, openRooms, { rooms: scaled(20_000) }),
    ...each('stored', STORES, storedGames, { sizes: { small: scaled(10_000), large: scaled(100_000) } }),
    ...each('small-duel', STORES, duels, { duelers: 50 }),
    ...each('large-duel', STORES, duels, { duelers: 500 }),
    ...[watchers, ...halls].flatMap((size) =>
      each(`hall-${size}`, ['duelhall'], hall, { watchers: size, seconds: 2 * seconds }),
    ),
  ];
}
