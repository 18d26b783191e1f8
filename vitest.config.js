import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { PUBLIC_MODULES } from './scripts/direct-imports.js';

export default defineConfig({
  resolve: { alias: PUBLIC_MODULES },
  test: {
    include: ['test/**/*.test.ts'],
    // These need the registry: `npm run test:package`.
    exclude: ['test/package/**'],
    // Many tests wait for a real timer, so two share two cores well. Each may start a browser.
    maxWorkers: Math.min(2, availableParallelism()),
    // No test mocks a module, and loading them all again for each file would take a minute.
    isolate: false,
    setupFiles: ['test/support/setup.ts'],
    // Generous limits: they only end a test that hangs, and never measure speed.
    testTimeout: 90_000,
    hookTimeout: 90_000,
    expect: { poll: { timeout: 30_000, interval: 20 } },
  },
});
