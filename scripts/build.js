import { execSync } from 'node:child_process';
import { chmodSync, existsSync, rmSync } from 'node:fs';
import { build } from 'esbuild';

rmSync('dist', { recursive: true, force: true });
execSync('tsc -p tsconfig.build.json', { stdio: 'inherit' });
if (existsSync('dist/server/cli/main.js')) chmodSync('dist/server/cli/main.js', 0o755);
if (existsSync('client/page/main.tsx'))
  await build({
    entryPoints: ['client/page/main.tsx', 'client/page/icon.svg'],
    outdir: 'dist/page',
    chunkNames: 'chunks/[name]-[hash]',
    loader: { '.svg': 'copy' },
    bundle: true,
    splitting: true,
    minify: true,
    format: 'esm',
    target: ['es2022', 'safari16', 'chrome105', 'firefox110'],
  });
