import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { connect, newSecret } from '../dist/client/index.js';
import { randomRoster } from '../dist/games/duel/random-roster.js';
import { writeRoster } from '../dist/games/duel/roster-file.js';
import { serve } from '../dist/server/index.js';
import { seededRandom } from '../dist/shared/random.js';

// The time between frames of the projector view, in the first rounds, while the grid is fullest.
const TICK_MS = 4000;
const ROUNDS = 3;

const data = mkdtempSync(join(tmpdir(), 'duelhall-frames-'));
const server = await serve({ host: '127.0.0.1', port: 0, data });
const hall = connect(server.url, { token: newSecret() });
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM_PATH ?? '/usr/bin/chromium',
  args: ['--disable-gpu', '--disable-background-networking'],
});

console.log('| duelers | frames a second | median gap | 95th percentile | longest |');
for (const size of [12, 96, 500]) {
  const roster = writeRoster(randomRoster(size, seededRandom(1)));
  const room = await hall.join(await hall.create({ game: 'duel', roster, tickMs: TICK_MS }));
  const page = await browser.newPage({ viewport: { width: 1920, height: 1080 } });
  await page.goto(`${server.url}/r/${room.code}?view=projector`);
  await page.locator('.token').first().waitFor();
  await room.send({ type: 'start' });
  await room.until(({ play }) => play.rounds.length > 0);
  const gaps = await page.evaluate(async (ms) => {
    const times = [await new Promise(requestAnimationFrame)];
    while (times.at(-1) - times[0] < ms) times.push(await new Promise(requestAnimationFrame));
    return times.slice(1).map((time, index) => time - times[index]);
  }, ROUNDS * TICK_MS);
  gaps.sort((a, b) => a - b);
  const at = (share) => `${Math.round(gaps[Math.floor(share * (gaps.length - 1))])} ms`;
  console.log(
    `| ${size} | ${Math.round((1000 * gaps.length) / (ROUNDS * TICK_MS))} | ${at(0.5)} | ${at(0.95)} | ${at(1)} |`,
  );
  await page.close();
}

hall.close();
await Promise.all([browser.close(), server.close()]);
rmSync(data, { recursive: true });
