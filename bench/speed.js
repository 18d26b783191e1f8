import { appendFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { Command, Option } from 'commander';
import { CONTENDERS } from './speed/contenders.js';
import { runsOf } from './speed/plan.js';
import { plotOf } from './speed/plot.js';
import { printReport } from './speed/report.js';
import { removeFilledStores } from './speed/stored-games.js';
import { giveUpAfter, numberFrom } from './support/options.js';

const LONGEST_RUN_SECONDS = 400;
const LARGEST_HALL = 10_000;

const program = new Command('npm run bench --')
  .description('Plays the same games through duelhall and other game servers, on loopback. Linux only.')
  .option(
    '--watchers <n>',
    'the size of the crowd, to which the other loads are scaled',
    numberFrom(9, 900),
    900,
  )
  .option('--repeats <n>', 'runs of everything', numberFrom(0), 3)
  .option('--seconds <n>', 'the length of the longest part of a run', numberFrom(2, 60), 10)
  .option(
    '--halls <sizes...>',
    'also gather crowds of these sizes, which each need as many open files',
    (text, sizes) => [...sizes, numberFrom(1000, LARGEST_HALL)(text)],
    [],
  )
  .option('--works <names...>', 'only these')
  .addOption(new Option('--without <names...>', 'servers to leave out').choices(Object.keys(CONTENDERS)))
  .option('--results <file>', 'keep each run here, and skip those that it has already')
  .option('--plot <file>', 'draw the main figures as SVG')
  .option('--max-seconds <n>', 'begin no run after this, and report what there is', numberFrom(0), 7200)
  .parse();
const options = program.opts();
giveUpAfter(options.maxSeconds + LONGEST_RUN_SECONDS);

const { watchers, seconds } = options;
const kept =
  options.results && existsSync(options.results)
    ? readFileSync(options.results, 'utf8').trim().split('\n')
    : [];
const results = kept
  .map((line) => JSON.parse(line))
  .filter((run) => run.watchers === watchers && run.seconds === seconds);
const all = runsOf(options);
const works = [...new Set(all.map(({ work }) => work))];
if (options.works?.some((work) => !works.includes(work))) program.error(`The works are ${works.join(', ')}.`);
const runs = all.filter(
  ({ work, who }) => (options.works ?? works).includes(work) && !options.without?.includes(who),
);

// Each repeat takes every server in turn, so that a slow spell of the machine falls on them all.
for (let repeat = 1; repeat <= options.repeats; repeat++)
  for (const { work, who, run } of runs) {
    const isDone = results.some((done) => done.repeat === repeat && done.work === work && done.who === who);
    if (isDone || process.uptime() > options.maxSeconds) continue;
    console.error(`Repeat ${repeat} of ${options.repeats}: ${work}, ${who}`);
    results.push({ watchers, seconds, repeat, work, who, figures: await run() });
    if (options.results) appendFileSync(options.results, `${JSON.stringify(results.at(-1))}\n`);
  }

await removeFilledStores();
printReport(results, options);
if (options.plot) writeFileSync(options.plot, plotOf(results, options));
