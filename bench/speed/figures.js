import { median } from '../support/statistics.js';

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
    lastWatcher: crowd('move to last watcher, p99, ms', 'lastWatcherP99'),
    cpu: crowd('server CPU a delivery, µs', 'cpuMicrosADelivery'),
    flatOut: crowd('flat out, moves a second to all', 'movesASecond'),
    many: {
      title: `${Math.floor(watchers / 3)} games, moves a second`,
      of: (who) => figureOf(results, 'many', who, 'movesASecond'),
    },
    manyCpu: {
      title: 'the same: server CPU a move, µs',
      of: (who) => figureOf(results, 'many', who, 'cpuMicrosAMove'),
    },
    classroom: {
      title: 'move to opponent with 30 watchers, median, ms',
      // Our worse join order, and a peer's better.
      of: (who) =>
        ['class-first', 'class-last']
          .flatMap((work) => figureOf(results, work, who, 'opponentP50') ?? [])
          .sort((one, other) => one.median - other.median)
          .at(who === 'duelhall' ? -1 : 0),
    },
    heap: crowd('heap an idle watcher, KB', 'heapKbAWatcher'),
    resident: crowd('resident memory an idle watcher, KB', 'residentKbAWatcher'),
  };
}

export function shortNumber(value) {
  return Math.abs(value) >= 100
    ? Math.round(value).toLocaleString('en')
    : value.toPrecision(Math.abs(value) >= 10 ? 3 : 2);
}
