// Records the README's animation from the built product: npm run build && node scripts/record-animation.js
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import gifenc from 'gifenc';
import { chromium } from 'playwright-core';
import { PNG } from 'pngjs';
import { connect, newSecret } from '../dist/client/index.js';
import { serve } from '../dist/server/index.js';

const FRAME_MS = 160;
const FRAMES = 70;
const GAP = 12;
const PROJECTOR = { viewport: { width: 1280, height: 720 }, deviceScaleFactor: 0.5 };
const PHONE = { viewport: { width: 390, height: 720 }, deviceScaleFactor: 0.5, hasTouch: true };
/** Each move's lane. The first few are made before the recording begins. */
const [OPENING, MOVES] = ['6242626446', '4747426'].map((lanes) => [...lanes].map(Number));
const FRAMES_A_MOVE = 8;

const data = mkdtempSync(join(tmpdir(), 'duelhall-animation-'));
const server = await serve({ host: '127.0.0.1', port: 0, data, publicUrl: 'https://games.example.org' });
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM_PATH ?? '/usr/bin/chromium' });

async function open(path, device, token) {
  const page = await browser.newPage({ ...device, colorScheme: 'dark' });
  if (token)
    await page.addInitScript((json) => localStorage.setItem('duelhall:token', json), JSON.stringify(token));
  await page.goto(server.url + path);
  await page.locator('.board-frame').waitFor();
  return page;
}

const tokens = [newSecret(), newSecret()];
const [ada, bram] = ['Ada', 'Bram'].map((name, seat) => connect(server.url, { token: tokens[seat], name }));
const roster = readFileSync('examples/rosters/game3.txt', 'utf8');
const duel = await ada.join(await ada.create({ game: 'duel', roster, tickMs: 2500 }));
const code = await ada.create({ game: 'labyrinth', opponent: 'human', clock: { baseMs: 180_000 } });
const players = [await ada.join(code), await bram.join(code)];
await players[1].send({ type: 'sit' });
let ply = 0;
const push = (lane) => players[ply % 2].send({ type: 'push', ply, lane, tile: '|-'[ply++ % 2] });

const pages = [
  await open(`/r/${duel.code}?view=projector`, PROJECTOR),
  await open(`/r/${code}`, PHONE, tokens[0]),
  await open(`/r/${code}`, PHONE, tokens[1]),
];
for (const lane of OPENING) await push(lane);
await duel.send({ type: 'step' });
await duel.send({ type: 'start' });

const shots = [];
for (let frame = 0; frame < FRAMES; frame++) {
  const startedAt = Date.now();
  if (frame % FRAMES_A_MOVE === FRAMES_A_MOVE / 2 && MOVES.length > 0) await push(MOVES.shift());
  const screens = await Promise.all(pages.map((page) => page.screenshot()));
  await pages[0].waitForTimeout(Math.max(0, startedAt + FRAME_MS - Date.now()));
  shots.push({ screens, ms: Date.now() - startedAt });
}
await browser.close();
for (const hall of [ada, bram]) hall.close();
await server.close();
rmSync(data, { recursive: true });

function sideBySide(files) {
  const screens = files.map((file) => PNG.sync.read(file));
  const width = screens.reduce((sum, screen) => sum + screen.width + GAP, GAP);
  const frame = new PNG({ width, height: screens[0].height + 2 * GAP });
  frame.data.fill(Buffer.from([61, 47, 60, 255]));
  let left = GAP;
  for (const screen of screens) {
    PNG.bitblt(screen, frame, 0, 0, screen.width, screen.height, left, GAP);
    left += screen.width + GAP;
  }
  return frame;
}

const frames = shots.map(({ screens }) => sideBySide(screens));
const palette = gifenc.quantize(new Uint8Array(Buffer.concat([frames[0].data, frames.at(-1).data])), 255);
const gif = gifenc.GIFEncoder();
const UNCHANGED = palette.length;
let before;
for (const [index, { data: pixels, width, height }] of frames.entries()) {
  const colours = gifenc.applyPalette(new Uint8Array(pixels), palette);
  // A pixel that hasn't changed is left transparent, which compresses to almost nothing.
  gif.writeFrame(
    colours.map((colour, pixel) => (colour === before?.[pixel] ? UNCHANGED : colour)),
    width,
    height,
    {
      ...(index === 0 && { palette: [...palette, [0, 0, 0]] }),
      delay: shots[index].ms,
      transparent: true,
      transparentIndex: UNCHANGED,
      dispose: 1,
    },
  );
  before = colours;
}
gif.finish();
writeFileSync('docs/images/live.gif', gif.bytes());
