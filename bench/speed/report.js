import { cpus } from 'node:os';
import { printHeader, printRow } from '../support/tables.js';
import { CONTENDERS, OURS, PEERS } from './contenders.js';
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

/** Each is `[what, against what, our figure, the other, 'at most' or 'at least', the ratio to meet]`. */
function targetsOf(results, shared, us) {
  const own = (work, name) => figureOf(results, work, us, name);
  const peers = ({ of }) =>
    PEERS.flatMap((who) => of(who) ?? []).sort((one, other) => one.median - other.median);
  const against = (figure, what, other, ...bound) => [figure.title, what, figure.of(us), other, ...bound];
  const fullStore = (what, name) => [
    `full store: ${what}`,
    'a tenth of the games',
    own('stored', `large${name}`),
    own('stored', `small${name}`),
    'at most',
    1.2,
  ];
  const { opponent, quiet, cpu, lastWatcher, flatOut, many, heap, classroom } = shared;
  const commitMs = figureOf(results, 'disk', 'disk', 'commitP50')?.median;
  const inClass = classroom.of(us);
  const lessCommit =
    inClass &&
    commitMs &&
    Object.fromEntries(Object.entries(inClass).map(([name, ms]) => [name, ms - commitMs]));
  const streamed = (figure, name) => [
    `plain HTTP: ${figure.title}`,
    'best peer',
    own('stream', name),
    peers(figure)[0],
    'at most',
    1,
  ];
  return [
    against(opponent, 'no watchers', own('alone', 'opponentP99'), 'at most', 2),
    against(opponent, 'best peer', peers(opponent)[0], 'at most', us === 'postgres' ? 0.33 : 0.22),
    [`${classroom.title}, less the commit`, 'best peer', lessCommit, peers(classroom)[0], 'at most', 1.25],
    against(quiet, 'best peer', peers(quiet)[0], 'at most', 1 / 3),
    against(cpu, 'best peer', peers(cpu)[0], 'at most', 1),
    against(cpu, 'the floor', cpu.of('floor'), 'at most', 1.25),
    against(cpu, 'a ninth of the crowd', own('few', 'cpuMicrosADelivery'), 'at most', 1),
    against(lastWatcher, 'best peer', peers(lastWatcher)[0], 'at most', 1.1),
    against(flatOut, 'best peer', peers(flatOut).at(-1), 'at least', 5),
    against(many, 'boardgame.io', many.of('boardgame.io'), 'at least', 3),
    against(many, 'plain socket.io', many.of('socket.io'), 'at least', 0.8),
    against(heap, 'plain socket.io', heap.of('socket.io'), 'at most', 0.8),
    streamed(heap, 'heapKbAWatcher'),
    streamed(cpu, 'cpuMicrosADelivery'),
    [
      'resuming after a restart, ms',
      'first connecting',
      own('restart', 'resumeMs'),
      own('restart', 'connectMs'),
      'at most',
      1.5,
    ],
    fullStore('start-up, ms', 'StartMs'),
    fullStore('joining, ms', 'JoinMs'),
    fullStore('resident MB', 'ResidentMb'),
    [
      '500 duelers: CPU a move or duel, µs',
      '50 duelers',
      own('large-duel', 'cpuMicrosAStep'),
      own('small-duel', 'cpuMicrosAStep'),
      'at most',
      1,
    ],
  ];
}

function printTargets(targets) {
  printHeader('figure', 'ours', 'against', 'theirs', 'ratio', 'target', 'met');
  for (const [what, otherName, ours, other, bound, limit] of targets) {
    if (!ours || !other) continue;
    const ratio = ours.median / other.median;
    const isMet = bound === 'at most' ? ratio <= limit : ratio >= limit;
    const target = `${bound} ${Number(limit.toFixed(2))}`;
    printRow(
      what,
      withSpread(ours),
      otherName,
      withSpread(other),
      ratio.toFixed(2),
      target,
      isMet ? 'yes' : '**no**',
    );
  }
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
  for (const us of OURS) {
    console.log(`\n${CONTENDERS[us].title}\n`);
    printTargets(targetsOf(results, shared, us));
  }
}
