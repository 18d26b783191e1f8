import { execSync } from 'node:child_process';
import { chmodSync, rmSync } from 'node:fs';
import { build } from 'esbuild';

rmSync('dist', { recursive: true, force: true });
execSync('tsc -p tsconfig.build.json', { stdio: 'inherit' });
chmodSync('dist/server/cli/main.js', 0o755);

const page = {
  outdir: 'dist/page',
  entryNames: '[name]',
  chunkNames: 'chunks/[name]-[hash]',
  loader: { '.svg': 'copy' },
  bundle: true,
  minify: true,
  format: 'esm',
  target: ['es2022', 'safari16.4', 'chrome111', 'firefox121'],
};
await Promise.all([
  build({ ...page, entryPoints: ['client/page/main.tsx'], splitting: true }),
  build({
    ...page,
    entryPoints: [
      'client/page/styles/main.css',
      'client/page/icon.svg',
      'client/page/labyrinth/analysis-worker.ts',
    ],
  }),
]);
