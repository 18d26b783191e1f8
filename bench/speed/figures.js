import { median } from '../support/statistics.js';
import { OURS } from './contenders.js';

/** A figure over the repeats, or undefined if it wasn't run. */
export function figureOf(results, work, who, name) {
  const values = results
    .filter((run) => run.work === work && run.who === who)
    .map(({ figures }) => figures[name]);
  return values.length === 0
    ? undefined
    : { work, median: median(values), least: Math.min(...values), most: Math.max(...values) };
}

/** The players join before the crowd in one run and after it in another. The worse median counts. */
export function worseOf(results, who, name) {
  const orders = ['first', 'last'].flatMap((work) => figureOf(results, work, who, name) ?? []);
  return orders.sort((one, other) => one.median - other.median).at(name === 'movesASecond' ? 0 : -1);
}

/** The figures that every server has, each with a function that reads it. */
export function sharedFigures(results, { watchers }) {
  const crowd = (title, name) => ({ title, of: (who) => worseOf(results, who, name) });
  return {
    opponentP50: crowd('move to opponent, median, ms', 'opponentP50'),
    opponent: crowd('move to opponent, p99, ms', 'opponentP99'),
    quiet: crowd('the same in a quiet room, p99, ms', 'quietP99'),
    lastWrite: crowd('move to last watcher, as written, p99, ms', 'lastWriteP99'),
    lastWatcher: crowd('the same as received, ms', 'lastWatcherP99'),
    cpu: crowd('server CPU a delivery, µs', 'cpuMicrosADelivery'),
    flatOut: crowd('flat out, moves a second to all', 'movesASecond'),
    many: {
      title: `${Math.ceil(watchers / 3)} games, moves a second`,
      of: (who) => figureOf(results, 'many', who, 'movesASecond'),
    },
    manyCpu: {
      title: 'the same: server CPU a move, µs',
      of: (who) => figureOf(results, 'many', who, 'cpuMicrosAMove'),
    },
    fewer: {
      title: `${Math.ceil(watchers / 9)} games, moves a second`,
      of: (who) => figureOf(results, 'fewer', who, 'movesASecond'),
    },
    classroom: {
      title: 'with 30 watchers, to opponent, median, ms',
      // Our worse join order, and a peer's better.
      of: (who) =>
        ['class-first', 'class-last']
          .flatMap((work) => figureOf(results, work, who, 'opponentP50') ?? [])
          .sort((one, other) => one.median - other.median)
          .at(OURS.includes(who) ? -1 : 0),
    },
    heap: crowd('heap an idle watcher, KB', 'heapKbAWatcher'),
  };
}

export function shortNumber(value) {
  return Math.abs(value) >= 100
    ? Math.round(value).toLocaleString('en')
    : value.toPrecision(Math.abs(value) >= 10 ? 3 : 2);
}
