import { sendMalformed } from './malformed/run.js';
import { boundedCommand, numberFrom } from './support/options.js';

const options = boundedCommand(
  'Sends malformed requests to a server of its own, and checks that they change nothing.',
  300,
)
  .option('--requests <n>', 'how many', numberFrom(1), 100_000)
  .option('--seed <n>', 'the same seed gives the same requests', numberFrom(0), 1)
  .parse()
  .opts();

const result = await sendMalformed(options);
console.log(result);
const wereAllRefused = Object.keys(result.outcomes).every(
  (outcome) => !/^(accepted|internal|HTTP [25])/.test(outcome),
);
process.exitCode =
  wereAllRefused && result.roomsUnchanged && result.health === 200 && result.errorsLogged === 0 ? 0 : 1;
