import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    // These need the registry: `npm run test:package`.
    exclude: ['test/package/**'],
    setupFiles: ['test/support/setup.ts'],
    // Generous limits: they only end a test that hangs, and never measure speed.
    testTimeout: 90_000,
    hookTimeout: 90_000,
    expect: { poll: { timeout: 30_000, interval: 20 } },
  },
});
