// How soon the home page is usable on a phone, and whether the channel's memory stays level: node bench/watching.js
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { connect, newSecret } from '../dist/client/index.js';
import { serve } from '../dist/server/index.js';
import { range } from '../dist/shared/lists.js';

/** Chrome's own "Fast 4G", and its slowdown for a mid-range phone. */
const NETWORK = { offline: false, latency: 165, downloadThroughput: 1_012_500, uploadThroughput: 168_750 };
const CPU_SLOWDOWN = 4;
const VISITS = 7;
const WAVES = 40;

const data = mkdtempSync(join(tmpdir(), 'duelhall-watching-'));
const server = await serve({ host: '127.0.0.1', port: 0, data });
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM_PATH ?? '/usr/bin/chromium',
  args: ['--disable-gpu', '--disable-background-networking'],
});

/** Milliseconds from the request until the main buttons are there, with an empty cache. */
async function firstVisit(slowdown) {
  const page = await browser.newPage({ viewport: { width: 360, height: 740 }, isMobile: true });
  const tools = await page.context().newCDPSession(page);
  await tools.send('Network.emulateNetworkConditions', NETWORK);
  await tools.send('Emulation.setCPUThrottlingRate', { rate: slowdown });
  await page.addInitScript(() =>
    new MutationObserver(() => {
      if (document.querySelector('.jobs button')) window.usableAt ??= performance.now();
    }).observe(document, { childList: true, subtree: true }),
  );
  await page.goto(server.url);
  const ms = await (await page.waitForFunction(() => window.usableAt)).jsonValue();
  await page.close();
  return Math.round(ms);
}

for (const slowdown of [1, CPU_SLOWDOWN]) {
  const times = [];
  for (const _visit of range(VISITS)) times.push(await firstVisit(slowdown));
  times.sort((a, b) => a - b);
  console.log(
    `Home page, CPU slowed ${slowdown} times: median ${times[VISITS >> 1]} ms (${times[0]} to ${times.at(-1)})`,
  );
}

const page = await browser.newPage();
await page.goto(`${server.url}/watch`);
const tools = await page.context().newCDPSession(page);
const hosts = range(3).map(() => connect(server.url, { token: newSecret() }));
const REQUESTS = [
  [
    { game: 'labyrinth', opponent: 'random' },
    { type: 'push', ply: 0, lane: 2, tile: '|' },
  ],
  [{ game: 'duel', roster: 'Ada G 9 0 5\nBram S 8 9 5', tickMs: 1000 }, { type: 'start' }],
];

console.log('| rooms shown | heap, MB | nodes | listeners |');
for (const wave of range(WAVES, 1)) {
  const rooms = [];
  for (const hall of hosts)
    for (const [request, command] of REQUESTS) {
      rooms.push(await hall.join(await hall.create({ ...request, listed: true })));
      await rooms.at(-1).send(command);
    }
  await page.waitForFunction(
    (codes) => codes.every((code) => document.body.textContent.includes(code)),
    rooms.map(({ code }) => code),
  );
  if (wave % 10 === 0) {
    await tools.send('HeapProfiler.collectGarbage');
    const { usedSize } = await tools.send('Runtime.getHeapUsage');
    const { nodes, jsEventListeners } = await tools.send('Memory.getDOMCounters');
    console.log(
      `| ${wave * rooms.length} | ${(usedSize / 1e6).toFixed(2)} | ${nodes} | ${jsEventListeners} |`,
    );
  }
  for (const room of rooms) await room.delete();
}

await browser.close();
for (const hall of hosts) hall.close();
await server.close();
rmSync(data, { recursive: true });
