import { Option } from 'commander';
import { startPostgres } from '../scripts/local-postgres.js';
import { runChaos } from './chaos/run.js';
import { boundedCommand, numberFrom } from './support/options.js';
import { sum } from './support/statistics.js';

const PROBLEMS_SHOWN = 10;

const options = boundedCommand(
  'Plays both games through random faults, then checks all that was told against the log.',
  600,
)
  .option('--postgres', 'two servers on a throwaway PostgreSQL, instead of one on SQLite')
  .addOption(new Option('--careless', 'a server that acknowledges before it writes').conflicts('postgres'))
  .addOption(
    new Option('--workers', 'two workers on SQLite, which are killed too').conflicts([
      'postgres',
      'careless',
    ]),
  )
  .option('--kills <n>', 'servers to kill', numberFrom(1), 50)
  .option('--seed <n>', 'the same seed gives the same order of faults', numberFrom(0), 1)
  .parse()
  .opts();

const postgres = options.postgres ? await startPostgres() : undefined;
const { faults, records, rooms, output, problems } = await runChaos({ ...options, postgres }).finally(() =>
  postgres?.remove(),
);

const answers = records.flatMap(({ commands }) => commands.map((sent) => sent.answers));
const messages = records.flatMap((record) => record.messages);
const figures = {
  ...faults,
  rooms: rooms.length,
  tournaments: rooms.filter(({ entries }) => entries[0].event.game === 'tournament').length,
  seasonReports: rooms.flatMap(({ entries }) => entries.filter(({ event }) => event.places?.length)).length,
  eventsStored: sum(rooms.map(({ entries }) => entries.length)),
  commandsAcknowledged: answers.filter(([seq]) => seq).length,
  commandsRepeated: sum(answers.map((each) => Math.max(0, each.length - 1))),
  eventsSeen: sum(messages.map(({ events = [] }) => events.length)),
  joins: messages.filter(({ isJoin }) => isJoin).length,
  unexpectedErrors: output.split('A task failed').length - 1,
  problems: problems.length,
};
console.log(figures);
for (const { kind, detail } of problems.slice(0, PROBLEMS_SHOWN)) console.log(`${kind}: ${detail}`);
process.exitCode = problems.length + figures.unexpectedErrors > 0 ? 1 : 0;
