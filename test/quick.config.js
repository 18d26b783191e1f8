import { defineConfig } from 'vitest/config';
import all from '../vitest.config.js';

export default defineConfig({
  ...all,
  test: {
    ...all.test,
    include: [
      'test/{shared,games}/**/*.test.ts',
      'test/server/{commands,routes,added-games,authentication,audience,labyrinth-room}.test.ts',
    ],
    // Searches take seconds each.
    exclude: ['test/games/labyrinth/computer/**'],
  },
});
