import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { seek } from '../../../client/person.js';
import fourInARow from '../../../examples/four-in-a-row/game.js';
import * as english from '../../../games/duel/words/en/duel.js';
import { LANGUAGES } from '../../../shared/words/catalogue.js';
import { button, describeInBrowser, openPerson } from '../../support/browser.js';
import { openHall } from '../../support/hall.js';
import { sampleRoster } from '../../support/samples.js';
import { startService } from '../../support/service.js';
import { hostRoom } from './rooms.js';

const MOST_BYTES = 60_000;

const gzippedSize = async (url) => gzipSync(await (await fetch(url)).arrayBuffer()).length;

async function pairedRoom() {
  const { url } = await startService();
  const host = await openPerson(url);
  await button(host, '3+2').click();
  const clock = { baseMs: 180_000, incrementMs: 2000 };
  const code = await seek(openHall(url), { game: 'labyrinth', clock }).found;
  await host.locator('.rated').waitFor();
  return { host, link: `${url}/r/${code}` };
}

const ROOMS = {
  duel: () => hostRoom({ game: 'duel', roster: sampleRoster('game3') }),
  club: () => hostRoom({ game: 'club', naming: 'typed', twists: true }),
  tournament: () => hostRoom({ game: 'tournament', format: 'swiss', naming: 'typed' }),
  labyrinth: () => hostRoom({ game: 'labyrinth', opponent: 'random' }),
  ladder: () => hostRoom({ game: 'labyrinth', opponent: 'easy' }),
  paired: pairedRoom,
  seated: () => hostRoom({ game: 'four_in_a_row' }, { start: () => startService({ games: [fourInARow] }) }),
};

describeInBrowser("a room's page", () => {
  test.each(Object.keys(ROOMS))(
    'loads at most 60 KB of gzipped JavaScript in each language: %s',
    async (kind) => {
      const { host, link } = await ROOMS[kind]();
      const bytes = {};
      for (const language of LANGUAGES) {
        await host.goto(`${link}?lang=${language}`);
        const { duelWords } =
          language === 'en' ? english : await import(`../../../games/duel/words/${language}.ts`);
        await host.locator('main:is(.room, .contest)').waitFor();
        await (kind === 'seated'
          ? host.locator('.game-board button').first()
          : button(host, duelWords.rules.open)
        ).waitFor();
        const loaded = await host.evaluate(() =>
          performance.getEntriesByType('resource').map(({ name }) => name),
        );
        const sizes = await Promise.all(
          [...new Set(loaded)].filter((url) => url.endsWith('.js')).map(gzippedSize),
        );
        expect(sizes.length).toBeGreaterThan(1);
        bytes[language] = sizes.reduce((sum, size) => sum + size);
      }
      console.log(kind, bytes);
      expect(Math.max(...Object.values(bytes))).toBeLessThanOrEqual(MOST_BYTES);
    },
  );
});
