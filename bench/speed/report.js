import { cpus } from 'node:os';
import { printHeader, printRow } from '../support/tables.js';
import { CONTENDERS, PEERS } from './contenders.js';
import { figureOf, sharedFigures, shortNumber, worseOf } from './figures.js';

/** A server that was this busy was the limit. */
const BUSY_CORES = 0.85;

const withSpread = (figure) =>
  figure ? `${shortNumber(figure.median)} (${shortNumber(figure.least)}–${shortNumber(figure.most)})` : '-';

function printSideBySide(results, shared) {
  const names = Object.keys(CONTENDERS);
  printHeader('', ...names.map((name) => CONTENDERS[name].title));
  for (const { title, of } of Object.values(shared))
    printRow(title, ...names.map((who) => withSpread(of(who))));
  const cores = (work) => (who) => {
    const [server, load] = ['serverCores', 'loadCores'].map(
      (name) => figureOf(results, work(who), who, name)?.median,
    );
    if (server === undefined) return '-';
    return `${server.toFixed(2)} / ${load.toFixed(2)}${server < BUSY_CORES && load > server ? ', load-bound' : ''}`;
  };
  printRow(
    'cores used flat out, server / load',
    ...names.map(cores((who) => worseOf(results, who, 'movesASecond')?.work)),
  );
  printRow('cores used in many games', ...names.map(cores(() => 'many')));
}

/** The runs that only duelhall does, with each figure under its name in the code. */
function printOwn(results) {
  const shared = /^(disk|first|last|class-\w+|many|fewer)$/;
  const runs = new Map(
    results.filter(({ work }) => !shared.test(work)).map((run) => [`${run.work} ${run.who}`, run]),
  );
  printHeader('work', 'on', 'figures');
  for (const { work, who, figures } of runs.values()) {
    const all = Object.keys(figures).map(
      (name) => `${name} ${withSpread(figureOf(results, work, who, name))}`,
    );
    printRow(work, who, all.join('; '));
  }
}

/** Each is `[what, against what, our figure, the other]`. */
function comparisonsOf(results, shared, { watchers, halls }) {
  const own = (work, name, who = 'duelhall') => figureOf(results, work, who, name);
  const peers = ({ of }) =>
    PEERS.flatMap((who) => of(who) ?? []).sort((one, other) => one.median - other.median);
  const best = (figure, place, ours = figure.of('duelhall'), title = figure.title) => [
    title,
    'the best peer',
    ours,
    peers(figure).at(place),
  ];
  const { opponent, cpu, lastWrite, many, manyCpu, fewer, classroom } = shared;
  const commitMs = figureOf(results, 'disk', 'disk', 'commitP50')?.median;
  const inClass = classroom.of('duelhall');
  const lessCommit =
    inClass &&
    commitMs &&
    Object.fromEntries(Object.entries(inClass).map(([name, ms]) => [name, ms - commitMs]));
  const inCluster = (name) => [
    `8 servers: ${name}`,
    '1 server',
    ...[8, 1].map((count) => own(`cluster-${count}`, name, 'postgres')),
  ];
  const inHall = (size, name) => [
    `${size} watchers: ${name}`,
    `${watchers}`,
    own(`hall-${size}`, name),
    own(`hall-${watchers}`, name),
  ];
  return [
    best(many, -1),
    best(fewer, -1),
    ['on PostgreSQL, server CPU a move, µs', 'SQLite', manyCpu.of('postgres'), manyCpu.of('duelhall')],
    ...['allMicrosAMove', 'flatOutMicrosAMove'].map(inCluster),
    best(classroom, 0, lessCommit || null, `${classroom.title}, less the commit`),
    ...[opponent, lastWrite, cpu].map((figure) => best(figure, 0)),
    ...halls.flatMap((size) =>
      ['cpuMicrosADelivery', 'heapKbAWatcher', 'opponentP99'].map((name) => inHall(size, name)),
    ),
    ...['Ms', 'Mb'].map((unit) => [
      `start, ${unit}`,
      'express and socket.io',
      own('start', `ours${unit}`),
      own('start', `bare${unit}`),
    ]),
  ];
}

function printComparisons(comparisons) {
  printHeader('figure', 'ours', 'against', 'theirs', 'ratio');
  for (const [what, otherName, ours, other] of comparisons)
    if (ours && other)
      printRow(what, withSpread(ours), otherName, withSpread(other), (ours.median / other.median).toFixed(2));
}

export function printReport(results, options) {
  const shared = sharedFigures(results, options);
  const commit = (name) => withSpread(figureOf(results, 'disk', 'disk', name));
  console.log(
    `Node ${process.version} on ${cpus().length} × ${cpus()[0].model}; ${options.watchers} watchers.`,
  );
  console.log(`A commit on this disk: median ${commit('commitP50')} ms, p99 ${commit('commitP99')} ms.`);
  console.log('Each figure is the median of the repeats, with their range.\n');
  printSideBySide(results, shared);
  console.log();
  printOwn(results);
  console.log();
  printComparisons(comparisonsOf(results, shared, options));
}
