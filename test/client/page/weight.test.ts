import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { button, describeInBrowser } from '../../support/browser.js';
import { sampleRoster } from '../../support/samples.js';
import { hostRoom } from './rooms.js';

const MOST_BYTES = 60_000;

describeInBrowser("a room's page", () => {
  test.each([
    { game: 'duel', roster: sampleRoster('game3') },
    { game: 'club', naming: 'typed', twists: true },
    { game: 'tournament', format: 'swiss', naming: 'typed' },
    { game: 'labyrinth', opponent: 'random' },
  ])('loads at most 60 KB of gzipped JavaScript: $game', async (request) => {
    const scripts = [];
    const prepare = async (page) =>
      page.on('response', (response) => response.url().endsWith('.js') && scripts.push(response.body()));
    const { host } = await hostRoom(request, { prepare });
    await button(host, 'Rules').waitFor();
    const sizes = (await Promise.all(scripts)).map((script) => gzipSync(script).length);
    expect(sizes.length).toBeGreaterThan(1);
    const bytes = sizes.reduce((sum, size) => sum + size);
    console.log(`${request.game}: ${bytes} bytes`);
    expect(bytes).toBeLessThanOrEqual(MOST_BYTES);
  });
});
