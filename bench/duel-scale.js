// Shows how the time and memory of `duelhall duel` grow with its output. Run `npm run build` first.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpus } from 'node:os';
import { fileURLToPath } from 'node:url';

const CLI = fileURLToPath(new URL('../dist/cli/main.js', import.meta.url));
const SIZES = [1_000, 10_000, 100_000];
const TIMEOUT_MS = 60_000;
const REPORT_PEAK_MEMORY = `data:text/javascript,${encodeURIComponent(
  "process.on('exit', () => console.error(process.resourceUsage().maxRSS))",
)}`;

// Rivals with equal energies would all tie with each other, and the output would grow as the square.
const ROSTERS = {
  'four houses, spread out': (n) =>
    `Dueler${n} ${'GRHS'[Math.floor(n / 100) % 4]} ${(n * 2_654_435_761) % 1_000_000_007} ${n % 10} ${Math.floor(n / 10) % 10}`,
  'housemates on one square': (n) => `Dueler${n} G 10 0 5`,
};

async function measure(lineFor, size) {
  const roster = Array.from({ length: size }, (_, n) => lineFor(n)).join('\n');
  const started = performance.now();
  const child = spawn(
    process.execPath,
    ['--max-old-space-size=1024', '--import', REPORT_PEAK_MEMORY, CLI, 'duel', '-', '--stats'],
    { timeout: TIMEOUT_MS },
  );
  let outputBytes = 0;
  let stderr = '';
  child.stdout.on('data', (chunk) => {
    outputBytes += chunk.length;
  });
  child.stderr.on('data', (chunk) => {
    stderr += chunk;
  });
  child.stdin.end(roster);
  const [code, signal] = await once(child, 'close');
  if (code !== 0) throw new Error(`${size} duelers ended with ${signal ?? code}: ${stderr}`);
  return { seconds: (performance.now() - started) / 1000, peakKilobytes: Number(stderr), outputBytes };
}

console.log(`Node ${process.version}, ${cpus().length} cores of ${cpus()[0].model}\n`);
console.log('| roster | duelers | output | time | peak memory |\n| --- | --: | --: | --: | --: |');
for (const [name, lineFor] of Object.entries(ROSTERS))
  for (const size of SIZES) {
    const { seconds, peakKilobytes, outputBytes } = await measure(lineFor, size);
    const figures = [
      size.toLocaleString('en-US'),
      `${(outputBytes / 2 ** 20).toFixed(1)} MB`,
      `${seconds.toFixed(2)} s`,
      `${Math.round(peakKilobytes / 2 ** 10)} MB`,
    ];
    console.log(`| ${name} | ${figures.join(' | ')} |`);
  }
