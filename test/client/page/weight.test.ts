import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import * as english from '../../../shared/words/en/duel.js';
import { LANGUAGES, TRANSLATIONS } from '../../../shared/words/languages.js';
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
  ])('loads at most 60 KB of gzipped JavaScript in each language: $game', async (request) => {
    const { host, link } = await hostRoom(request);
    let scripts = [];
    host.on('response', (response) => response.url().endsWith('.js') && scripts.push(response.body()));
    // Any route turns the browser's cache off, so that each script comes with its body.
    await host.route('**/*.js', (route) => route.continue());
    const bytes = {};
    for (const language of LANGUAGES) {
      await host.goto('about:blank');
      scripts = [];
      await host.goto(`${link}?lang=${language}`);
      const { duelWords } = (await TRANSLATIONS[language]?.()) ?? english;
      await host.locator('main:is(.room, .contest)').waitFor();
      await button(host, duelWords.rules.open).waitFor();
      const sizes = (await Promise.all(scripts)).map((script) => gzipSync(script).length);
      expect(sizes.length).toBeGreaterThan(1);
      bytes[language] = sizes.reduce((sum, size) => sum + size);
    }
    console.log(request.game, bytes);
    expect(Math.max(...Object.values(bytes))).toBeLessThanOrEqual(MOST_BYTES);
  });
});
