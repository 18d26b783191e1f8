import { CONTENDERS, OURS, PEERS, STREAMED } from './contenders.js';
import { disk } from './disk.js';
import { duels } from './duels.js';
import { manyGames, oneGame, restart, smallCrowd } from './games.js';
import { storedGames } from './stored-games.js';

export const WORKS = [
  'disk',
  'first',
  'last',
  'alone',
  'few',
  'stream',
  'class-first',
  'class-last',
  'many',
  'restart',
  'stored',
  'small-duel',
  'large-duel',
];

/** One repeat's runs, as `{work, who, run}`. `watchers` scales every load: 900 is the full size. */
export function runsOf({ watchers, seconds }) {
  const names = Object.keys(CONTENDERS);
  const each = (work, who, run, settings) =>
    who.map((name) => ({ work, who: name, run: () => run(CONTENDERS[name], { seconds, ...settings }) }));
  const games = Math.round((10_000 * watchers) / 900);
  return [
    { work: 'disk', who: 'disk', run: disk },
    ...each('first', names, oneGame, { watchers, playersFirst: true }),
    ...each('alone', OURS, oneGame, { watchers: 0, playersFirst: true }),
    ...each('last', names, oneGame, { watchers, playersFirst: false }),
    ...each('few', OURS, oneGame, { watchers: Math.round(watchers / 9), playersFirst: true }),
    {
      work: 'stream',
      who: 'duelhall',
      run: () => oneGame(STREAMED, { seconds, watchers, playersFirst: true }),
    },
    ...each('class-first', ['duelhall', ...PEERS], smallCrowd, { playersFirst: true }),
    ...each('class-last', ['duelhall', ...PEERS], smallCrowd, { playersFirst: false }),
    ...each('many', names, manyGames, { games: Math.floor(watchers / 3) }),
    ...each('restart', OURS, restart, { watchers }),
    ...each('stored', OURS, storedGames, { sizes: { small: games, large: 10 * games } }),
    ...each('small-duel', OURS, duels, { duelers: 50 }),
    ...each('large-duel', OURS, duels, { duelers: 500 }),
  ];
}
